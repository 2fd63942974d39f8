import { type Detail, type ItemSource, t } from "../../../../../core/engine/index.ts";
import { type JsonObject, phrase } from "../../../../../core/rules/index.ts";
import { characteristicLabel } from "../../../cards/labels.ts";
import { HANDS, SHIELD_SKILL } from "../../../rules/arms.ts";
import { CHARACTERISTICS } from "../../../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../../../rules/test.ts";
import { ARMOUR_EFFECT_KEYS, CHARACTERISTIC_KEYS, DISCIPLINE_KEYS, idFor, SPHERE_KEYS, WEAPON_KEYS } from "./names.ts";
import type { Part } from "./part.ts";
import type { Characteristics } from "./scores.ts";
import { diceIn, priceIn, rangeIn, timeIn } from "./typed-values.ts";

/** One of their items on its way to one of ours. */
interface Draft {
  name: string;
  data: Part;
  /** Those of its owner. */
  scores: Characteristics;
  /** What has no field, for its description. */
  details: Detail[];
}

/** A sub-type, its data, and a name where it is not the item's. */
type Made = [type: string, system: JsonObject, name?: string];

/** With this many scores too low, that system counts nothing of an armour. */
const TOO_MANY_UNMET = 2;

/** Undefined for a text that `read` does not understand, which the description then keeps. */
function typed<Value>(
  draft: Draft,
  path: string,
  label: string,
  read: (text: string) => Value | undefined,
): Value | undefined {
  const text = draft.data.at(path).text();
  const value = read(text);
  if (value === undefined) draft.details.push([label, text]);
  return value;
}

/** The same for a value without which the item rolls differently. */
function needed<Value>(
  draft: Draft,
  path: string,
  label: string,
  read: (text: string) => Value | undefined,
): Value | undefined {
  const value = typed(draft, path, label, read);
  const words = { name: draft.name, field: label };
  if (value === undefined) draft.data.conversion.guess(phrase("PROPHECY.convert.toCheck", words));
  return value;
}

function goodsOf(draft: Draft): JsonObject {
  const { data, details } = draft;
  const price = typed(draft, "cout", "PROPHECY.convert.label.price", priceIn) ?? {};
  details.push(
    ["PROPHECY.convert.label.weight", data.at("poids").text()],
    ["PROPHECY.convert.label.material", data.at("matiere").text()],
    ["PROPHECY.convert.label.craftDifficulty", data.at("artisanat.dc").text()],
    ["PROPHECY.convert.label.craftTime", data.at("artisanat.tc").text()],
  );
  return { price };
}

/** Keeps its prerequisites, and counts those that its owner misses. */
function unmetOf({ data, details, scores }: Draft): number {
  const least = CHARACTERISTICS.map((id) => ({ id, score: data.at(`prerequis.${CHARACTERISTIC_KEYS[id]}`).number() }));
  const asked = least.filter(({ score }) => score > 0);
  const words = asked.map(({ id, score }) => `${t(characteristicLabel(id))} ${score}`);
  details.push(["PROPHECY.convert.label.prerequisites", words.join(", ")]);
  return asked.filter(({ id, score }) => scores[id] < score).length;
}

/** Quatuor's damage follows Force alone, so another Caractéristique goes into the bonus. */
function damageOf(draft: Draft): JsonObject {
  const { name, data, scores } = draft;
  const formula = data.at("dommages.data");
  const times = formula.at("caracteristique.multi").optionalNumber() ?? 1;
  const bonus = formula.at("bonus").number();
  const dice = needed(draft, "dommages.data.dice", "PROPHECY.convert.label.dice", diceIn) ?? 1;
  const base = typed(draft, "dommages.data.caracteristique.base", "PROPHECY.convert.label.damage", (key) =>
    idFor(CHARACTERISTIC_KEYS, key),
  );
  if (base === "strength") return { strength: times, bonus, dice };
  if (base === undefined || times === 0) return { strength: 0, bonus, dice };
  data.conversion.guess(phrase("PROPHECY.convert.otherScore", { name, score: characteristicLabel(base) }));
  return { strength: 0, bonus: bonus + scores[base] * times, dice };
}

/** They have one for mêlée and one for corps à corps, each "NA" where it does not apply. */
function initiativeOf({ data, details }: Draft): number {
  const [melee, close] = ["m", "cc"].map((key) => {
    const modifier = data.at(`initiative.${key}`);
    return /^(n\.?\/?a\.?|[-–—])$/i.test(modifier.text()) ? undefined : modifier.optionalNumber();
  });
  if (melee !== undefined && close !== undefined && close !== melee) {
    details.push(["PROPHECY.convert.label.closeInitiative", close]);
  }
  return melee ?? close ?? 0;
}

function blowOf(draft: Draft): JsonObject {
  draft.data.skip("dommages.total", "dommages.label");
  const armourEffect = typed(draft, "dommages.howToApply", "PROPHECY.convert.label.armourEffect", (key) =>
    idFor(ARMOUR_EFFECT_KEYS, key),
  );
  return { damage: damageOf(draft), initiative: initiativeOf(draft), armourEffect: armourEffect ?? "normal" };
}

function isWorn({ data }: Draft): boolean {
  return ["wear", "wearP", "wearS"].filter((key) => data.at(key).isTicked()).length > 0;
}

function weapon(draft: Draft): Made[] {
  const skill = needed(draft, "type", "PROPHECY.convert.label.skill", (key) => idFor(WEAPON_KEYS, key));
  const range = typed(draft, "portee", "PROPHECY.convert.label.range", rangeIn);
  const hands = draft.data.at("mains").text().startsWith("2") ? HANDS : 1;
  const system = { ...goodsOf(draft), ...blowOf(draft), hands, equipped: isWorn(draft), range: { ...range } };
  unmetOf(draft);
  return [["prophecyWeapon", skill ? { ...system, skill } : system]];
}

function protection(draft: Draft): Made[] {
  const { name, data } = draft;
  const isTooHeavy = unmetOf(draft) >= TOO_MANY_UNMET;
  if (isWorn(draft) && isTooHeavy) data.conversion.guess(phrase("PROPHECY.convert.takenOff", { name }));
  const system = {
    ...goodsOf(draft),
    protection: data.at("protection").number(),
    wear: data.at("usure").number(),
    encumbrance: Math.abs(data.at("penalite").number()),
    equipped: isWorn(draft) && !isTooHeavy,
  };
  const parries = data.at("use").keyword() === "parade";
  data.skip("mains");
  if (data.at("type").keyword() !== "bouclier") {
    data.skip("dommages", "initiative");
    return [["prophecyArmour", system]];
  }
  const blow = { ...blowOf(draft), skill: SHIELD_SKILL, hands: 0, natural: true };
  return [
    ["prophecyShield", { ...system, parries }],
    ["prophecyWeapon", blow, t("PROPHECY.convert.shieldBlow", { name })],
  ];
}

function spell(draft: Draft): Made[] {
  const { name, data } = draft;
  const sphere = needed(draft, "sphere", "PROPHECY.field.sphere", (key) => idFor(SPHERE_KEYS, key));
  const discipline = needed(draft, "discipline", "PROPHECY.field.discipline", (key) => idFor(DISCIPLINE_KEYS, key));
  const difficulty = data.at("difficulte").number();
  if (difficulty === 0) {
    data.conversion.guess(phrase("PROPHECY.convert.toCheck", { name, field: "PROPHECY.field.difficulty" }));
  }
  const system = {
    sphere: sphere ?? "",
    discipline: discipline ?? "instinctive",
    difficulty: difficulty || USUAL_DIFFICULTY,
    cost: data.at("cout").number(),
    complexity: data.at("complexite").number(),
    time: { ...needed(draft, "temps", "PROPHECY.convert.label.time", timeIn) },
    keys: data.at("cles").text(),
  };
  return [["prophecySpell", system]];
}

function advantage({ data, details }: Draft, kind: string): Made[] {
  details.push(["PROPHECY.field.cost", data.at("cout").number() || ""]);
  return [["prophecyAdvantage", { kind }]];
}

const MAKERS = new Map<string, (draft: Draft) => Made[]>([
  ["armement", weapon],
  ["protection", protection],
  ["sortilege", spell],
  ["avantage", (draft) => advantage(draft, "advantage")],
  ["desavantage", (draft) => advantage(draft, "flaw")],
  ["materiel", (draft) => [["prophecyGear", goodsOf(draft)]]],
]);

/** Any item but a caste. One of a kind that Quatuor lacks, such as an Étoile's power, goes to the notes. */
export function itemsFrom(item: Part, scores: Characteristics): ItemSource[] {
  const { conversion } = item;
  const draft: Draft = { name: item.at("name").text(), data: item.at("system"), scores, details: [] };
  const { name, data, details } = draft;
  const made = MAKERS.get(item.at("type").keyword())?.(draft);
  const text = data.at("description").html() + data.at("effets").html();
  for (const part of data.unread()) details.push([part.path.replace(`${data.path}.`, ""), part.raw()]);
  const description = text + conversion.details(details);
  const img = item.at("img").text();
  if (!made) {
    const kind = item.at("type").text().slice(0, 30);
    conversion.ignore(phrase("PROPHECY.convert.otherItem", { name, kind }));
    conversion.keepHtml(name || item.path, description || conversion.prose(kind));
    return [];
  }
  return made.map(([type, system, otherName]) => {
    return { type, name: otherName ?? name, img, system: otherName ? system : { ...system, description } };
  });
}
