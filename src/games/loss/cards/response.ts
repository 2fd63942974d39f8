import { seesScores } from "../../../core/cards/queries.ts";
import type { Card, CardKind, CardView, Offer, Row } from "../../../core/cards/types.ts";
import { flag } from "../../../core/foundry/fields.ts";
import { label, numeral, percent, t } from "../../../core/foundry/i18n.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { type Call, oppositionOdds, otherSide, type Side, toRoll } from "../rules/opposition.ts";
import { BASE_DIFFICULTY, bonusOf, odds, RAISE } from "../rules/test.ts";
import { declareOpposition } from "../ui/declare.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "./betrayal.ts";
import { costOf, declarationSchema, declaredView, rolledView, testOf } from "./declaration.ts";
import { type Duel, duelOf, finalTest } from "./duel.ts";
import { type Exploit, exploitEffects, exploitNotes, exploitOffers, isTaken, menuOf, staleMoves } from "./exploit.ts";
import { oppositionCard } from "./opposition.ts";
import { type Stance, stance } from "./stance.ts";
import { testCard } from "./test.ts";

const SIDES = [0, 1] as const;

function exploitOf(card: Card<Stance>): Exploit | undefined {
  const duel = duelOf(card);
  if (typeof duel?.winner !== "number") return undefined;
  const { sides, winner, bids } = duel;
  const [{ actor: owner, data }, { actor: uuid, name }] = [sides[winner], sides[otherSide(winner)]];
  const stake = winner === 0 ? sides[0].data.stake : "";
  return { owner, foes: [{ uuid, name }], earned: bids.bids + data.asEffect, menu: menuOf(data), stake };
}

function bidOffers({ sides, bids }: Duel, side: Side): Offer[] {
  const target = BASE_DIFFICULTY + RAISE * (bids.bids + 1);
  const left = { raise: bids.raisesLeft[side], free: bids.freeLeft[side], pass: 1 };
  const calls = (Object.keys(left) as Call[]).filter((call) => left[call] > 0);
  return calls.map((call) => ({
    id: `bid:${call}`,
    by: sides[side].actor,
    label: phrase(`LOSS.opposition.call.${call}`, { target, left: left[call] }),
    icon: call === "pass" ? "fa-hand" : "fa-angles-up",
    data: { call },
    outlivesActor: true,
  }));
}

function duelOffers(card: Card<Stance>, duel: Duel): Offer[] {
  const { sides, bids, totals, winner } = duel;
  if (bids.speaker !== null) return bidOffers(duel, bids.speaker);
  if (winner === "draw" && !sides[0].data.stake && !isTaken(card, "replay")) {
    const again = { foe: { uuid: card.actor, name: card.name }, bidding: card.data.bidding };
    return [
      {
        id: "replay",
        by: sides[0].actor,
        label: phrase("LOSS.opposition.replay"),
        icon: "fa-repeat",
        answer: oppositionCard,
        draft: (actor, skipDialog) => declareOpposition(actor, { skipDialog }, again),
      },
    ];
  }
  const rollers = card.data.bidding ? toRoll(bids, totals).filter((side) => !isTaken(card, `roll:${side}`)) : [];
  return rollers.map((side) => ({
    id: `roll:${side}`,
    by: sides[side].actor,
    label: phrase("QUATUOR.dialog.roll"),
    icon: "fa-dice",
    answer: testCard,
    draft: () => ({ kind: testCard, data: finalTest(duel, side) }),
  }));
}

/** Each side's total once rolled and, until then, its odds at the present bid. */
function rowsOf(duel: Duel): Row[] {
  const { sides, bids, totals, winner } = duel;
  const tests = [testOf(finalTest(duel, 0)), testOf(finalTest(duel, 1))] as const;
  const isFresh = totals.every((total) => total === null) && sides.every(({ actor }) => seesScores(actor));
  const wins = isFresh ? oppositionOdds(bids, [bonusOf(tests[0]), bonusOf(tests[1])]) : undefined;
  return SIDES.map((side) => {
    const total = totals[side];
    const facts = [
      total !== null && numeral(total),
      total === null &&
        winner === null &&
        bids.target &&
        seesScores(sides[side].actor) &&
        t("LOSS.opposition.meets", { odds: percent(odds(tests[side])) }),
      wins && t("LOSS.opposition.wins", { odds: percent(wins[side]) }),
    ];
    return {
      name: label(sides[side].name),
      text: facts.filter(Boolean).join(" · "),
      ...(winner === side && { tone: "success" }),
    };
  });
}

function duelView(duel: Duel): Partial<CardView> {
  const { sides, bids, winner } = duel;
  const actor = bids.speaker ?? (duel.totals.every((total) => total === null) ? bids.first : null);
  const waiting =
    actor === null
      ? t("LOSS.opposition.rolls")
      : t(bids.speaker === null ? "LOSS.opposition.first" : "LOSS.opposition.turn", { name: sides[actor].name });
  const text =
    winner === null
      ? waiting
      : winner === "draw"
        ? t("LOSS.opposition.draw")
        : t("LOSS.opposition.winner", { name: sides[winner].name });
  return {
    rows: rowsOf(duel),
    verdict: { tone: typeof winner === "number" ? "success" : "neutral", text },
    ...(bids.target && { target: { label: t("LOSS.opposition.bids", { count: bids.bids }), value: bids.target } }),
  };
}

/** The answer to an opposition. The bids, the result and the winner's effects are all played here. */
export const responseCard: CardKind<Stance> = {
  ...stance,
  type: "lossResponse",
  schema: () => ({ ...declarationSchema(), bidding: flag() }),
  stale: (card) => staleMoves(card, exploitOf(card)),

  view(card) {
    const duel = duelOf(card);
    const own = card.data.bidding ? declaredView(card.data) : rolledView(card);
    if (!duel?.readable) return { ...own, outcome: betrayalNotes(card) };
    return {
      ...own,
      ...duelView(duel),
      subtitle: t("LOSS.opposition.versus", { name: duel.sides[0].name, title: duel.sides[0].data.title }),
      outcome: [...exploitNotes(card, exploitOf(card)), ...betrayalNotes(card)],
    };
  },

  offers(card) {
    const duel = duelOf(card);
    return [...(duel ? duelOffers(card, duel) : []), ...exploitOffers(card, exploitOf(card)), ...betrayalOffers(card)];
  },

  effects: (card) => [costOf(card), ...exploitEffects(card, exploitOf(card)), ...betrayalEffects(card)],
};
