import { type Card, initiativeKind, lastMove, t, type World } from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import { DEFAULT_HOUSE } from "../rules/house.ts";
import { initiative, MARKS } from "../rules/initiative.ts";
import { allParts, aspectEffects, aspectNotes, aspectOffers } from "./aspect.ts";
import { modifierInput } from "./inputs.ts";
import { ASPECT, INITIATIVE, type InitiativeData } from "./types.ts";

function totalOf(card: Card<InitiativeData>): number {
  const { agilite, acuite, dice, parts } = card.data;
  const modifier = sumOf(parts) - agilite - acuite + card.data.modifier;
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
  dice: (data) => (data.dice > 0 ? { count: data.dice, sides: 6, bonus: sumOf(data.parts) } : undefined),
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
  effects: aspectEffects,
  corrections: () => [modifierInput()],
});
