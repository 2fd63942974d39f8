import { type Card, initiativeKind, lastMove, t, type World } from "../../../../core/engine/index.ts";
import { DEFAULT_HOUSE } from "../../rules/house.ts";
import { initiative, MARKS } from "../../rules/initiative.ts";
import { allParts, aspectNotes, aspectOffers, declaredSum, rollEffects } from "../aspect.ts";
import { modifierInput } from "../inputs.ts";
import { ASPECT } from "../moves.ts";
import { INITIATIVE, type InitiativeData } from "../types.ts";

function totalOf(card: Card<InitiativeData>): number {
  const { agilite, acuite, dice } = card.data;
  const modifier = declaredSum(card.data) - agilite - acuite;
  const aspect = lastMove(card, ASPECT)?.data.side ?? null;
  return initiative({ agilite, acuite, modifier, aspect }, card.faces, { ...DEFAULT_HOUSE, initiativeDice: dice });
}

/** A point can move a fighter up the order until it has ended its first turn. */
function canStillMove(world: World, card: Card): boolean {
  if (!card.combat) return true;
  const place = world.fightOf(card.actor);
  return place?.fight.combat === card.combat && !place.fighter.marks.some(({ kind }) => kind === MARKS.done);
}

export const initiativeCard = initiativeKind(INITIATIVE, {
  lasts: "combat",
  markEffect: { key: "rank", label: "CHIAROSCURO.initiative" },
  ranks: (card) => [totalOf(card)],
  dice: (data) => (data.dice > 0 ? { count: data.dice, sides: 6, bonus: declaredSum(data) } : undefined),
  view: (card) => ({
    title: t("CHIAROSCURO.initiative"),
    parts: allParts(card),
    total: totalOf(card),
    outcome: aspectNotes(card),
  }),
  offers(card, world) {
    if (!canStillMove(world, card)) return [];
    return [
      ...aspectOffers(world, card, { side: "clair", gain: card.data.agilite, verdict: "raises" }),
      ...aspectOffers(world, card, { side: "obscur", gain: card.data.acuite, verdict: "raises" }),
    ];
  },
  effects: rollEffects,
  corrections: () => [modifierInput()],
});
