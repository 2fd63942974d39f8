/** What effects do to the rank of action, which is seldom rolled. */
import { type Bonuses, bonusesFor, effectParts, type RollSubject } from "../../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../../core/rules/index.ts";
import { rankParts } from "../../rules/round.ts";
import type { NadirActor } from "../actor.ts";

export const RANK_SUBJECT: RollSubject = { kind: "initiative" };

/** Its terms: Décision, what is held or worn with the effects of wielding it, and the effects that count. */
export function rankTerms(actor: NadirActor, ticked: readonly string[] = []): Part[] {
  const held = actor.equipment.filter(({ equipped, isAvailable }) => equipped && isAvailable);
  const wielded = actor.effects
    .filter(({ occasion, disabled, item }) => occasion === "wielded" && !disabled && held.some(({ id }) => id === item))
    .map((effect) => ({ ...effect, isInForce: true }));
  return [
    ...rankParts(actor.totals.decision, held),
    ...effectParts({ effects: wielded }, "initiative"),
    ...bonusesFor(actor, RANK_SUBJECT, ticked).parts,
  ];
}

/** The effects that count once, on the d10 or on a declaration: those that are ticked, and those that it uses up. */
export interface RankBonuses extends Bonuses {
  /** What the mark must hold for them to go on counting. */
  kept: number;
}

export function rankBonuses(actor: NadirActor, ticked: readonly string[]): RankBonuses {
  const bonuses = bonusesFor(actor, RANK_SUBJECT, ticked);
  const lasting = actor.effects.filter(({ id }) => !bonuses.used.includes(id));
  return { ...bonuses, kept: sumOf(bonuses.parts) - sumOf(effectParts({ effects: lasting }, "initiative")) };
}
