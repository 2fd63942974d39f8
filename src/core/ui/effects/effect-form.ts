/** The dialog in which an effect is made or changed. */
import { effectText, type Vocabulary } from "../../engine/active-effects/describe.ts";
import { type EffectRules, helps } from "../../engine/active-effects/rules.ts";
import {
  type EffectSpec,
  type Modifier,
  MODIFIER_KINDS,
  type ModifierKind,
  type Occasion,
  ROLL_KINDS,
} from "../../engine/active-effects/spec.ts";
import type { NamedScore } from "../../engine/actors/actor.ts";
import {
  type Control,
  numberInput,
  type Option,
  optionsOf,
  selectInput,
  textInput,
} from "../../engine/forms/controls.ts";
import type { Form } from "../../engine/forms/form.ts";
import type { ItemPowerRules } from "../../engine/powers/rules.ts";
import { displayText, t } from "../../engine/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { moreLabel, occasionLabel } from "./vocabulary.ts";

const LINES = 6;
const KINDS_WITH_REF = ["score", "skill", "tests", "maximum", "condition"] as const;
const PERIOD = "period:";

/** One line of the dialog. Each kind keeps its own choice, so that changing the kind back loses nothing. */
type Line = { kind: ModifierKind | ""; amount: number; more: number } & Record<KindWithRef, string>;
type KindWithRef = (typeof KINDS_WITH_REF)[number];

export interface EffectValues extends Pick<EffectSpec, "name" | "occasion" | "degree" | "rounds" | "moreRounds"> {
  lines: Record<string, Line>;
  /** An `Ending`, or "period:" and the id of a period. */
  ends: string;
}

/** Where the effect goes. */
export interface EffectSetting {
  vocabulary: Vocabulary;
  powers: ItemPowerRules | undefined;
  skills: Option[];
  /** The ways in which an item can carry it; none on an actor. */
  occasions: readonly Occasion[];
}

function named(scores: readonly NamedScore[] = []): Option[] {
  return scores.map(({ ref, label }) => ({ value: ref, label }));
}

function refOptions({ vocabulary: { rules }, skills }: EffectSetting): Record<KindWithRef, Option[]> {
  return {
    score: named(rules?.scores),
    skill: skills,
    tests: [{ value: "", label: "QUATUOR.effects.allTests" }, ...named(rules?.families)],
    maximum: named(rules?.maxima),
    condition: named(rules?.conditions),
  };
}

function hasRef(kind: string): kind is KindWithRef {
  return (KINDS_WITH_REF as readonly string[]).includes(kind);
}

function kindLabel(rules: EffectRules | undefined, kind: ModifierKind): string {
  if (hasRef(kind) || !rules) return `QUATUOR.effects.kind.${kind}`;
  const name = rules.labels[kind];
  return kind === "harm" || kind === "healing" ? t("QUATUOR.effects.kindEachRound", { name }) : name;
}

function lineOf(setting: EffectSetting, modifier: Modifier | undefined): Line {
  const options = refOptions(setting);
  const refs = KINDS_WITH_REF.map((kind) => [kind, kind === modifier?.kind ? modifier.ref : options[kind][0]?.value]);
  const { kind = "", amount = 1, more = 0 } = modifier ?? {};
  return { ...(Object.fromEntries(refs) as Record<KindWithRef, string>), kind, amount, more };
}

function valuesOf(setting: EffectSetting, spec: EffectSpec): EffectValues {
  const { name, occasion, degree, ends, period, rounds, moreRounds, modifiers } = spec;
  const count = Math.max(LINES, modifiers.length);
  const lines = Array.from(
    { length: count },
    (_, index) => [`line${index}`, lineOf(setting, modifiers[index])] as const,
  );
  const ending = ends === "clock" ? PERIOD + period : ends;
  return {
    name: displayText(name),
    occasion,
    degree,
    rounds,
    moreRounds,
    ends: ending,
    lines: Object.fromEntries(lines),
  };
}

/** Only what an actor has, or is given, comes to an end. */
function mayEnd({ occasions, powers }: EffectSetting, { occasion }: EffectValues): boolean {
  return occasions.length === 0 || (occasion === "given" && !powers?.isInscribed);
}

function isBarred({ powers }: EffectSetting, { occasion }: EffectValues, kind: ModifierKind): boolean {
  if (kind === "healing") return powers?.noHealing !== undefined;
  return kind === "condition" && occasion === "given" && powers?.isInscribed === true;
}

function growth({ powers }: EffectSetting, { occasion }: EffectValues): string | undefined {
  return occasion === "given" ? powers?.perLevel : undefined;
}

function modifierOf(line: Line, grows: boolean): Modifier[] {
  const { kind } = line;
  if (kind === "") return [];
  const isNumber = kind !== "condition";
  const ref = hasRef(kind) ? line[kind] : "";
  return [{ kind, ref, amount: isNumber ? line.amount : 0, more: isNumber && grows ? line.more : 0 }];
}

export function specFrom(setting: EffectSetting, values: EffectValues): EffectSpec {
  const { name, occasion, rounds } = values;
  const grows = growth(setting, values) !== undefined;
  const ends = mayEnd(setting, values) ? values.ends : "never";
  const isPeriod = ends.startsWith(PERIOD);
  return {
    name,
    modifiers: Object.values(values.lines).flatMap((line) => modifierOf(line, grows)),
    occasion,
    degree: occasion === "given" ? values.degree : 0,
    ends: isPeriod ? "clock" : (ends as EffectSpec["ends"]),
    rounds,
    moreRounds: grows && ends === "rounds" ? values.moreRounds : 0,
    period: isPeriod ? ends.slice(PERIOD.length) : "",
  };
}

function amountHint(rules: EffectRules | undefined, modifier: Modifier): string | undefined {
  if (modifier.amount === 0 && modifier.more === 0) return undefined;
  const verdict = t(helps(rules, modifier) ? "QUATUOR.effects.helps" : "QUATUOR.effects.hurts");
  return helps(rules, { ...modifier, amount: 1, more: 0 }) || modifier.kind === "harm"
    ? verdict
    : `${verdict} ${t("QUATUOR.effects.lowerIsBetter")}`;
}

function lineControls(setting: EffectSetting, values: EffectValues, id: string, line: Line): Control[] {
  const { rules } = setting.vocabulary;
  const options = refOptions(setting);
  const kinds = MODIFIER_KINDS.filter((kind) => !hasRef(kind) || options[kind].length > 0).filter(
    (kind) => kind === line.kind || !isBarred(setting, values, kind),
  );
  const choices = [
    { value: "", label: "QUATUOR.effects.kind.none" },
    ...optionsOf(kinds, (kind) => kindLabel(rules, kind)),
  ];
  const at = `lines.${id}`;
  const controls = [
    selectInput(`${at}.kind`, id === "line0" ? "QUATUOR.effects.changes" : "QUATUOR.effects.also", choices),
  ];
  const perLevel = growth(setting, values);
  const [modifier] = modifierOf(line, perLevel !== undefined);
  if (!modifier) return controls;

  const { kind } = modifier;
  if (hasRef(kind)) controls.push(selectInput(`${at}.${kind}`, `QUATUOR.effects.which.${kind}`, options[kind]));
  if (kind === "condition") return controls;
  const bounds = kind === "harm" || kind === "healing" ? { min: 0 } : {};
  controls.push(
    numberInput(`${at}.amount`, "QUATUOR.effects.amount", { ...bounds, hint: amountHint(rules, modifier) }),
  );
  if (perLevel) controls.push(numberInput(`${at}.more`, moreLabel(perLevel), bounds));
  return controls;
}

function endingControls(setting: EffectSetting, values: EffectValues): Control[] {
  if (!mayEnd(setting, values)) return [];
  const periods = setting.vocabulary.rules?.periods.map(({ id, label }) => ({ value: PERIOD + id, label })) ?? [];
  const endings = optionsOf(["never", "rounds", "roll"], (ending) => `QUATUOR.effects.ends.${ending}`);
  const controls = [selectInput("ends", "QUATUOR.effects.lasts", [...endings, ...periods])];
  if (values.ends !== "rounds") return controls;
  const perLevel = growth(setting, values);
  controls.push(numberInput("rounds", "QUATUOR.effects.roundCount", { min: 1, hint: "QUATUOR.effects.roundsHint" }));
  if (perLevel) controls.push(numberInput("moreRounds", moreLabel(perLevel), { min: 0 }));
  return controls;
}

function controlsOf(setting: EffectSetting, values: EffectValues): (Control | false)[] {
  const { occasions, powers } = setting;
  const lines = Object.entries(values.lines);
  const shown = lines.slice(0, lines.findLastIndex(([, { kind }]) => kind !== "") + 2);
  const degrees = values.occasion === "given" ? powers?.degrees : undefined;
  const placeholder = occasions.length > 0 ? "QUATUOR.effects.itemName" : undefined;
  return [
    textInput("name", "QUATUOR.field.name", { placeholder }),
    occasions.length > 0 &&
      selectInput(
        "occasion",
        "QUATUOR.effects.holds",
        optionsOf(occasions, (each) => occasionLabel(each, powers)),
      ),
    degrees !== undefined &&
      selectInput("degree", "QUATUOR.power.degree", [{ value: 0, label: "QUATUOR.power.anyDegree" }, ...degrees]),
    ...shown.flatMap(([id, line]) => lineControls(setting, values, id, line)),
    ...endingControls(setting, values),
  ];
}

/** What depends on one roll cannot change a number of the sheet, and only a roll can use an effect up. */
function checkSpec({ occasion, ends, modifiers }: EffectSpec): void {
  const isOnRolls = ({ kind }: Modifier): boolean => ROLL_KINDS.includes(kind);
  if ((occasion === "ticked" || occasion === "wielded") && !modifiers.every(isOnRolls)) {
    throw new Refusal("QUATUOR.effects.rollsOnly");
  }
  if (ends === "roll" && !modifiers.some((modifier) => isOnRolls(modifier) || modifier.kind === "score")) {
    throw new Refusal("QUATUOR.effects.touchesNoRoll");
  }
}

export function effectForm(setting: EffectSetting, title: string, initial: EffectSpec): Form<EffectValues> {
  return {
    title,
    submit: "QUATUOR.effects.save",
    initial: valuesOf(setting, initial),
    controls: (values) => controlsOf(setting, values),
    preview(values) {
      const spec = specFrom(setting, values);
      checkSpec(spec);
      const barred = spec.modifiers.find(({ kind }) => isBarred(setting, values, kind));
      if (barred?.kind === "condition") throw new Refusal("QUATUOR.effects.noConditionOnItem");
      if (barred && setting.powers?.noHealing) throw new Refusal(setting.powers.noHealing);
      return { notes: [effectText(setting.vocabulary, spec) || t("QUATUOR.effects.reminder")] };
    },
  };
}
