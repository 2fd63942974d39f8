import {
  type Card,
  cardKind,
  concedeOffer,
  dialogCall,
  draftOf,
  isSlotTaken,
  moveOffer,
  type Offer,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { CALLS, otherSide, type Side, targetAfter, toRoll } from "../rules/opposition.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "./betrayal.ts";
import { costEffect, usedEffects } from "./declaration.ts";
import { duelView } from "./duel-view.ts";
import { type Duel, duelOf, finalTest, knowsDuel, rollSlot } from "./duel.ts";
import { exploitOffers } from "./fight/exploit-offers.ts";
import { type Exploit, exploitEffects, exploitNotes, menuOf, staleExploitMoves } from "./fight/exploit.ts";
import { BID } from "./moves.ts";
import { sideRules, sideView } from "./opposition-side.ts";
import { OPPOSITION_DIALOG, RESPONSE, type SideData, TEST } from "./types.ts";

const REPLAY_SLOT = "replay";

/** The winner has every bid as an effect. Only the opener can win the stake. */
function exploitOf(card: Card<SideData>): Exploit | undefined {
  const duel = duelOf(card);
  if (!duel || duel.winner === null || duel.winner === "draw") return undefined;
  const winner = duel.sides[duel.winner];
  const loser = duel.sides[otherSide(duel.winner)];
  return {
    owner: winner.actor,
    foes: [{ uuid: loser.actor, name: loser.name }],
    earned: duel.bids.bids + winner.data.asEffect,
    menu: menuOf(winner.data),
    stake: duel.winner === 0 ? duel.sides[0].data.stake : "",
  };
}

function bidOffers({ sides, bids }: Duel, side: Side): Offer[] {
  const target = targetAfter(bids.bids + 1);
  const left = { raise: bids.raisesLeft[side], free: bids.freeLeft[side], pass: 1 };
  return CALLS.filter((call) => left[call] > 0).map((call) =>
    moveOffer(BID, {
      variant: call,
      by: sides[side].actor,
      label: phrase(`LOSS.opposition.call.${call}`, { target, left: left[call] }),
      icon: call === "pass" ? "fa-hand" : "fa-angles-up",
      data: { call },
      awaited: "choice",
      declines: call === "pass",
      needsToAct: call !== "pass",
      outlivesActor: true,
    }),
  );
}

/** A draw can be played again, unless a combat effect hung on it. */
function replayOffers({ sides: [opening, response] }: Duel): Offer[] {
  if (opening.data.stake || isSlotTaken(response, REPLAY_SLOT)) return [];
  const foe = { uuid: response.actor, name: response.name };
  const answer = dialogCall(OPPOSITION_DIALOG, { foe, stake: "", bidding: response.data.bidding });
  return [{ id: REPLAY_SLOT, by: opening.actor, label: phrase("LOSS.opposition.replay"), icon: "fa-repeat", answer }];
}

function rollOffer(duel: Duel, side: Side): Offer {
  return {
    id: rollSlot(side),
    by: duel.sides[side].actor,
    label: phrase("QUATUOR.dialog.roll"),
    icon: "fa-dice",
    awaited: "answer",
    answer: draftOf(TEST, finalTest(duel, side)),
  };
}

/** With no bidding, each side's die is already on its own card. A side that can no longer roll may give way. */
function rollOffers(duel: Duel, world: World): Offer[] {
  const [, response] = duel.sides;
  if (!response.data.bidding || duel.winner !== null) return [];
  const awaited = toRoll(duel.bids, duel.totals).filter((side) => !isSlotTaken(response, rollSlot(side)));
  return awaited.flatMap((side) => {
    const uuid = duel.sides[side].actor;
    const actor = world.actor(uuid);
    const canRoll = actor !== undefined && !actor.incapacity();
    return canRoll ? [rollOffer(duel, side)] : [rollOffer(duel, side), concedeOffer(uuid)];
  });
}

function duelOffers(duel: Duel | undefined, world: World): Offer[] {
  if (!duel) return [];
  if (duel.bids.speaker !== null) return bidOffers(duel, duel.bids.speaker);
  return duel.winner === "draw" ? replayOffers(duel) : rollOffers(duel, world);
}

/** The answer to an opposition. The bids, the result and the winner's effects are all played here. */
export const responseCard = cardKind(RESPONSE, {
  ...sideRules,
  staleMoves: (card) => staleExploitMoves(card, exploitOf(card)),

  view(card, _world, viewer) {
    const duel = duelOf(card);
    if (!duel || !knowsDuel(viewer, duel)) return { ...sideView(card), outcome: betrayalNotes(card) };
    const outcome = [...exploitNotes(card, exploitOf(card), viewer), ...betrayalNotes(card)];
    return { ...sideView(card), ...duelView(duel, viewer), outcome };
  },

  offers: (card, world) => [
    ...duelOffers(duelOf(card), world),
    ...exploitOffers(card, world, exploitOf(card)),
    ...betrayalOffers(card, world),
  ],

  effects: (card) => [
    costEffect(card),
    usedEffects(card.data),
    ...exploitEffects(card, exploitOf(card)),
    ...betrayalEffects(card),
  ],
});
