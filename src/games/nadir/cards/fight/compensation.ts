/** The Endurance tests that a card offers for the wound levels that it dealt. */
import {
  asCard,
  type Card,
  dialogCall,
  isSlotTaken,
  lastMove,
  type Move,
  moveOffer,
  movesOf,
  type Offer,
  receiptKey,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { uncompensatedLevels, whyNoCompensation, woundPenalty } from "../../rules/wounds.ts";
import { ACTOR, type NadirActor } from "../actor.ts";
import { assembleCompensation, NOTHING_DECLARED } from "../assemble/test.ts";
import { sheetTestsAfter } from "./endurance.ts";
import { type AppliedBlow, APPLY, TEST_LATER } from "../moves.ts";
import { oddsOf, outcomeOf } from "../roll-data.ts";
import { ENDURANCE_DIALOG, TEST } from "../types.ts";

/** The chance of an Endurance test, once the actor has taken `moreLevels`. */
export function enduranceOdds(world: World, actor: NadirActor, moreLevels = 0): number {
  const { endurancePenalised, woundPenalties } = world.house(HOUSE);
  const test = assembleCompensation(world, actor, NOTHING_DECLARED);
  const open = uncompensatedLevels(actor.wounds);
  const added = woundPenalty(open + moreLevels, woundPenalties) - woundPenalty(open, woundPenalties);
  return oddsOf({ ...test, penalty: endurancePenalised ? Math.max(0, actor.penalty.value + added) : 0 });
}

/** The slot of the next level that was tested neither from the card nor from the sheet. */
function nextSlot(card: Card, actor: NadirActor, { id, by, value: levels }: Move<AppliedBlow>): string | undefined {
  const slots = Array.from({ length: levels }, (_, level) => `endure:${level}:${by}`);
  const freeSlots = slots.filter((slot) => !isSlotTaken(card, slot));
  return freeSlots.length > sheetTestsAfter(actor, receiptKey(card, id)) ? freeSlots[0] : undefined;
}

function wantsTestsNow(card: Card, { by, step, data }: Move<AppliedBlow>): boolean {
  const putOff = lastMove(card, TEST_LATER, by);
  return data.endures && (putOff === undefined || putOff.step < step);
}

function offersAfter(card: Card, world: World, wound: Move<AppliedBlow>): Offer[] {
  const { by } = wound;
  const actor = ACTOR.find(world, by);
  if (!actor || actor.incapacity() || whyNoCompensation(actor.wounds, world.house(HOUSE))) return [];
  const id = nextSlot(card, actor, wound);
  if (!id) return [];
  const answer = dialogCall(ENDURANCE_DIALOG, {});
  const test = { id, by, label: phrase("NADIR.card.endure"), icon: "fa-heart-pulse", answer };
  // A test that cannot succeed would only use up the level's one try.
  if (!wantsTestsNow(card, wound) || enduranceOdds(world, actor) === 0) return [test];
  const later = { variant: by, by, label: phrase("NADIR.card.testLater"), icon: "fa-forward", declines: true };
  return [{ ...test, awaited: "test", automatic: true }, moveOffer(TEST_LATER, { ...later, awaited: "test" })];
}

/** One test at a time, since each success eases the next. Those asked for with the wound follow by themselves. */
export function enduranceOffers(card: Card, world: World): Offer[] {
  return movesOf(card, APPLY).flatMap((wound) => offersAfter(card, world, wound));
}

/** The levels that a target has compensated from this card, as far as the viewer knows. */
export function levelsCompensated(card: Card, uuid: string, viewer: Viewer): number {
  return card.children
    .flatMap((child) => asCard(child, TEST) ?? [])
    .filter((test) => test.actor === uuid && test.data.wound !== "")
    .filter((test) => viewer.knowsOutcome(test) && outcomeOf(test).success).length;
}
