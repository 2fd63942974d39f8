import {
  type Card,
  type CardView,
  type DieView,
  displayText,
  signed,
  t,
  type Viewer,
} from "../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../core/rules/index.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { DICE, type Outcome } from "../rules/test.ts";
import { modifierTexts } from "./modifiers.ts";
import { outcomeOf } from "./roll-data.ts";
import { termsOf } from "./thresholds.ts";
import type { PlayedAction, RollData } from "./types.ts";

const DESTINY_DIE_INDEX = 2;

/** The two lists are always there, so that a test or an attack can add its own lines. */
export interface RollView extends CardView {
  declared: string[];
  outcome: string[];
}

export function circumstanceParts({ difficulty, modifier }: RollData): Part[] {
  return [
    { label: "NADIR.field.difficulty", value: difficulty },
    { label: "NADIR.part.modifier", value: modifier },
  ];
}

export function penaltyParts({ penalty, strains }: RollData): Part[] {
  const wounds = penalty > 0 ? [{ label: "NADIR.wounds.title", value: penalty }] : [];
  return [...wounds, ...strains].map(({ label, value }) => ({ label, value: -value }));
}

export function costTexts({ combat, data: { cost } }: Card<PlayedAction>): string[] {
  if (!combat) return [];
  return [cost > 0 ? t("NADIR.turn.cost", { count: cost }) : t("NADIR.card.overlapped")];
}

export function thresholdView(data: RollData): CardView["target"] {
  const parts = [...termsOf(data), ...data.bonuses.parts, ...circumstanceParts(data)];
  return { label: t(data.strict ? "NADIR.card.above" : "NADIR.card.threshold"), value: sumOf(parts), parts };
}

function diceView({ data, faces }: Card<RollData>, { destiny, affected }: Outcome): DieView[] {
  return faces.map((face, index) => {
    const die = { face, sides: DICE[data.dice].sides };
    const isDestinyDie = index === DESTINY_DIE_INDEX && data.destiny !== "off";
    if (isDestinyDie) return { ...die, look: "special", label: t("NADIR.destiny.title") };
    if (index !== affected) return die;
    return destiny === "dropped" ? { ...die, look: "dropped" } : { ...die, counted: 2 * face };
  });
}

function verdictView({ success, margin }: Outcome, showsMargin: boolean): CardView["verdict"] {
  const tone = success ? "success" : "failure";
  const texts = [t(`NADIR.card.${tone}`)];
  if (showsMargin) texts.push(t("NADIR.card.margin", { margin: signed(margin) }));
  return { tone, text: texts.join(" · ") };
}

function outcomeTexts(data: RollData, outcome: Outcome, knowsThreshold: boolean): string[] {
  const texts = outcome.destiny === "none" ? [] : [t(`NADIR.destiny.${outcome.destiny}`)];
  if (!knowsThreshold) return texts;
  texts.push(...modifierTexts([...data.bonuses.parts, ...circumstanceParts(data)]));
  const isCapped = outcome.total - outcome.target > outcome.margin;
  if (isCapped) texts.push(t("NADIR.card.capped"));
  return texts;
}

/** `passiveUuid` is the target whose Élusivité sets the threshold, if any. */
export function rollView(card: Card<RollData>, viewer: Viewer, passiveUuid?: string): RollView {
  const { data } = card;
  const outcome = outcomeOf(card);
  const seesRoller = !card.npc || viewer.seesScores(card.actor);
  const knowsThreshold = seesRoller && (!passiveUuid || viewer.seesScores(passiveUuid));
  return {
    title: displayText(data.title),
    subtitle: t(`NADIR.card.${data.dice}`),
    declared: costsDestiny(data.destiny) ? [t("NADIR.destiny.point")] : [],
    dice: diceView(card, outcome),
    parts: penaltyParts(data),
    total: outcome.total,
    target: knowsThreshold ? thresholdView(data) : undefined,
    // A margin gives the threshold away, so both go to the same viewers.
    verdict: verdictView(outcome, knowsThreshold),
    outcome: outcomeTexts(data, outcome, knowsThreshold),
  };
}
