import { seesScores } from "../../../core/cards/queries.ts";
import type { Card, CardView, DieView, Effect } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { type Control, numberInput } from "../../../core/forms/controls.ts";
import { choice, count, flag, integer, optional, parts, type Schema, text } from "../../../core/foundry/fields.ts";
import { label, signed, t } from "../../../core/foundry/i18n.ts";
import { raise } from "../../../core/rules/changes.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { Person } from "../data/actor.ts";
import { termsOf, type Threshold } from "../data/thresholds.ts";
import { house } from "../house.ts";
import { costsDestiny, DESTINY_MODES, type DestinyMode } from "../rules/destiny.ts";
import { DICE, odds, type Outcome, resolve, type Test } from "../rules/test.ts";
import { modifierTexts } from "../words.ts";

/** What every card that rolls against a threshold stores. */
export interface Throw extends Omit<Threshold, "unskilled"> {
  /** The Argyle's modifier of circumstance. */
  difficulty: number;
  modifier: number;
  penalty: number;
  /** "off" when this roll has no Dé du Destin. */
  destiny: DestinyMode;
  manifestation: number;
  strict: boolean;
  cap: number | null;
}

export const throwSchema = (): Schema<Throw> => ({
  title: text(),
  dice: choice(["3d12", "d20", "d10"]),
  base: parts(),
  training: parts(),
  difficulty: integer(),
  modifier: integer(),
  penalty: count(0, LIMITS.experience),
  destiny: choice(DESTINY_MODES),
  manifestation: count(),
  strict: flag(),
  cap: optional(0),
});

/** A throw with nothing declared, as this character would make it now. */
export function plainThrow(
  person: Person,
  { unskilled = false, ...threshold }: Threshold,
  callsDestiny = false,
): Throw {
  const rules = house.current();
  const destiny = threshold.dice === "3d12" && (callsDestiny || rules.destiny === "always") ? rules.destiny : "off";
  return {
    ...threshold,
    difficulty: 0,
    modifier: 0,
    penalty: Math.max(0, person.penalty.value),
    destiny,
    manifestation: destiny === "mild" ? Math.max(1, person.totals.manifestation) : 0,
    strict: unskilled && rules.strictUnskilled,
    cap: null,
  };
}

export function testOf(data: Throw): Test {
  const { dice, penalty, manifestation, strict, cap } = data;
  const [score, modifier] = [sumOf(termsOf(data)), data.difficulty + data.modifier];
  return { dice, score, modifier, penalty, destiny: data.destiny !== "off", manifestation, strict, cap };
}

export function oddsOf(data: Throw): number {
  return odds(testOf(data));
}

export function outcomeOf({ data, faces }: Card<Throw>): Outcome {
  return resolve(testOf(data), faces);
}

export function circumstances({ difficulty, modifier }: Throw): Part[] {
  return [
    { label: "NADIR.field.difficulty", value: difficulty },
    { label: "NADIR.part.modifier", value: modifier },
  ];
}

export function targetOf(data: Throw): { label: string; value: number; parts: Part[] } {
  const terms = [...termsOf(data), ...circumstances(data)];
  return { label: t(data.strict ? "NADIR.card.above" : "NADIR.card.threshold"), value: sumOf(terms), parts: terms };
}

export function penaltyParts({ penalty }: Throw): Part[] {
  return penalty > 0 ? [{ label: "NADIR.wounds.title", value: -penalty }] : [];
}

export function checkThrow(actor: string, data: Throw): void {
  oddsOf(data);
  if (costsDestiny(data.destiny) && !modelAt(actor, Person)?.destinyLeft) throw new Refusal("NADIR.refuse.noDestiny");
}

export function destinyEffects({ destiny }: Throw): Effect[] {
  if (!costsDestiny(destiny)) return [];
  return [{ key: "destiny", label: "NADIR.destiny.die", changes: [raise("destiny.spent", 1)], paid: true }];
}

export function throwCorrections(): Control[] {
  return [
    numberInput("difficulty", "NADIR.field.difficulty", { hint: "NADIR.hint.difficulty" }),
    numberInput("modifier", "NADIR.field.modifier"),
    numberInput("penalty", "NADIR.wounds.penalty", { min: 0 }),
    numberInput("cap", "NADIR.field.cap", { min: 0, nullable: true }),
  ];
}

function diceView({ data, faces }: Card<Throw>, { destiny, affected }: Outcome): DieView[] {
  return faces.map((face, index) => {
    const die = { face, sides: DICE[data.dice].sides };
    if (index === 2 && data.destiny !== "off") return { ...die, look: "special", label: t("NADIR.destiny.title") };
    if (index !== affected) return die;
    return destiny === "dropped" ? { ...die, look: "dropped" } : { ...die, counted: 2 * face };
  });
}

/** `passiveTarget` is the actor whose Élusivité sets the threshold, if any. */
export function throwView(card: Card<Throw>, passiveTarget = ""): CardView {
  const { data } = card;
  const outcome = outcomeOf(card);
  // A margin gives the threshold away, so both go to the same viewers.
  const isKnown = (!card.npc || seesScores(card.actor)) && (!passiveTarget || seesScores(passiveTarget));
  const result = outcome.success ? "success" : "failure";
  const margin = isKnown ? [t("NADIR.card.margin", { margin: signed(outcome.margin) })] : [];
  return {
    title: label(data.title),
    subtitle: t(`NADIR.card.${data.dice}`),
    declared: costsDestiny(data.destiny) ? [t("NADIR.destiny.point")] : [],
    dice: diceView(card, outcome),
    parts: penaltyParts(data),
    total: outcome.total,
    target: isKnown ? targetOf(data) : undefined,
    verdict: { tone: result, text: [t(`NADIR.card.${result}`), ...margin].join(" · ") },
    outcome: [
      ...(outcome.destiny === "none" ? [] : [t(`NADIR.destiny.${outcome.destiny}`)]),
      ...(isKnown ? modifierTexts(circumstances(data)) : []),
      ...(isKnown && outcome.total - outcome.target > outcome.margin ? [t("NADIR.card.capped")] : []),
    ],
  };
}
