/** The values that Prophecy's books write in one cell. */
import { type Compound, t } from "../../../../core/engine/index.ts";
import { type JsonObject, Refusal, valueAt } from "../../../../core/rules/index.ts";
import { timeText, unitLabel } from "../../cards/labels.ts";
import { TIME_UNITS } from "../../rules/magic.ts";

const STRENGTH = /^(?:(\d+)[x×*]?)?(?:force|for|fo|f|strength|str)\.?(?:[x×*](\d+))?$/;
const DICE = /^(\d*)d(?:10)?$/;

const UNITS = Object.fromEntries(TIME_UNITS.map((id) => [id, unitLabel(id)]));
const SHORT_UNITS: Record<string, string> = { h: "hours", mn: "minutes", a: "actions", t: "rounds" };

function numberAt(system: JsonObject, path: string): number {
  return Number(valueAt(system, path));
}

/** A formula that names no dice leaves them to their default, as books take the 1D10 for granted. */
function readDamage(text: string): JsonObject {
  const unreadable = new Refusal("PROPHECY.columns.fix.damage");
  // "(FOR + 3) x 2" and "1 2" would read as something else once brackets and spaces are gone.
  if (/[+-][^()]*\) ?[x×*]|[x×*] ?\(|\d \d/i.test(text)) throw unreadable;
  // "+10" may or may not count on Force.
  if (/^\+ ?\d+$/.test(text)) throw unreadable;
  const terms = text.toLowerCase().replace(/[ ()]/g, "");
  let [strength, bonus] = [0, 0];
  let dice: number | undefined;
  for (const term of terms.split(/(?=[+-])/)) {
    const unsigned = term.replace(/^\+/, "");
    const ofStrength = STRENGTH.exec(unsigned);
    const ofDice = DICE.exec(unsigned);
    if (ofStrength) strength += Number(ofStrength[1] ?? 1) * Number(ofStrength[2] ?? 1);
    else if (ofDice) dice = (dice ?? 0) + Number(ofDice[1] === "" ? 1 : ofDice[1]);
    else if (/^-?\d+$/.test(unsigned)) bonus += Number(unsigned);
    else throw unreadable;
  }
  return { "damage.strength": strength, "damage.bonus": bonus, ...(dice !== undefined && { "damage.dice": dice }) };
}

function writeDamage(system: JsonObject): string {
  const [strength, bonus] = [numberAt(system, "damage.strength"), numberAt(system, "damage.bonus")];
  const name = t("PROPHECY.columns.strength");
  const terms = strength === 0 ? [] : [strength === 1 ? name : `${name} x ${strength}`];
  if (bonus > 0) terms.push(String(bonus));
  terms.push(`${numberAt(system, "damage.dice")}D10`);
  return bonus < 0 ? `${terms.join(" + ")} - ${-bonus}` : terms.join(" + ");
}

export const DAMAGE: Compound = {
  id: "damage",
  label: "PROPHECY.columns.damage",
  paths: ["damage.strength", "damage.bonus", "damage.dice"],
  sign: /for|str|\dd|d10/i,
  read: readDamage,
  write: writeDamage,
};

export const RANGE: Compound = {
  id: "range",
  label: "PROPHECY.columns.range",
  paths: ["range.effective", "range.max"],
  sign: /\d ?m|\//,
  read(text) {
    if (/^(?:contact|c[aà]c|m[eê]l[eé]e)$/i.test(text)) return { "range.effective": 0, "range.max": 0 };
    const [, effective, max] = /^(\d+) ?m?(?: ?[/-] ?(\d+) ?m?)?$/i.exec(text) ?? [];
    if (effective === undefined) throw new Refusal("PROPHECY.columns.fix.range");
    return { "range.effective": Number(effective), ...(max !== undefined && { "range.max": Number(max) }) };
  },
  write(system) {
    const [effective, max] = [numberAt(system, "range.effective"), numberAt(system, "range.max")];
    // With no unit, a spreadsheet would make a date of it.
    return effective + max > 0 ? `${effective} m / ${max} m` : "";
  },
};

export const TIME: Compound = {
  id: "time",
  label: "PROPHECY.field.time.value",
  paths: ["time.value", "time.unit"],
  sign: /\d ?\p{L}/u,
  read(text, tools): JsonObject {
    const [, value, unit = ""] = /^(\d+) ?(\D*)$/.exec(text.toLowerCase()) ?? [];
    if (value === undefined) throw new Refusal("PROPHECY.columns.fix.time");
    if (unit === "") return { "time.value": Number(value) };
    const short = Object.hasOwn(SHORT_UNITS, unit) ? SHORT_UNITS[unit] : undefined;
    return { "time.value": Number(value), "time.unit": short ?? tools.choose(unit.replace("(s)", ""), UNITS) };
  },
  write: ({ time }) => timeText(time as { value: number; unit: string }),
};

/** Books give it as the penalty that it brings: "−2". */
export const ENCUMBRANCE: Compound = {
  id: "encumbrance",
  label: "PROPHECY.field.encumbrance",
  paths: ["encumbrance"],
  read(text) {
    const [, digits] = /^-? ?(\d+)(?:[.,]0{1,2})?$/.exec(text) ?? [];
    if (digits === undefined) throw new Refusal("PROPHECY.columns.fix.encumbrance");
    return { encumbrance: Number(digits) };
  },
  write: (system) => String(numberAt(system, "encumbrance")),
};
