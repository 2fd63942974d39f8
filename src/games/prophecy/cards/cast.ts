import {
  addMark,
  type Card,
  type CardEffect,
  cardKind,
  type CardRules,
  hasConceded,
  t,
  withPower,
  type World,
} from "../../../core/engine/index.ts";
import { isSameJson, Refusal } from "../../../core/rules/index.ts";
import { MARKS } from "../rules/turns.ts";
import { ACTOR } from "./actor.ts";
import {
  awaitedLuckOffers,
  awaitsLuck,
  baseTestCorrections,
  baseTestEffects,
  baseTestOffers,
  baseTestStaleMoves,
  baseTestView,
  checkBaseTest,
  outcomeOf,
  testOf,
} from "./base-test.ts";
import { testDice } from "./dice.ts";
import { powers } from "./effects.ts";
import { sphereLabel } from "./labels.ts";
import { paymentBy, paymentChanges, paymentNotes } from "./payment.ts";
import { CAST, type CastData } from "./types.ts";

/** Where failures are free, the cost comes back only once the failure is known. */
function isOwed(card: Card<CastData>): boolean {
  return card.data.failurePays || card.veil !== "" || outcomeOf(card)?.success !== false;
}

/** The reserves may have moved between the declaration and its writing. */
function requirePaymentDue(world: World, { actor, data }: Card<CastData>): void {
  const { sphere, general, wounds } = data.payment;
  const due = paymentBy(ACTOR.require(world, actor), data.sphere, sphere + general + wounds.length);
  if (!isSameJson(due, data.payment)) throw new Refusal("PROPHECY.refuse.reservesMoved");
}

/** The first action is charged as any roll's is. */
function castEffects(card: Card<CastData>): CardEffect[] {
  const { name: label, sphere, payment, action, actions } = card.data;
  const further = Array.from({ length: action ? actions - 1 : 0 }, () => addMark(card, MARKS.action));
  return [
    { key: "magic", label, changes: isOwed(card) ? paymentChanges(sphere, payment) : [], paid: true },
    { key: "time", label, changes: further.flat(), paid: true },
  ];
}

function costNotes(card: Card<CastData>): string[] {
  return isOwed(card) ? paymentNotes(card.data.sphere, card.data.payment) : [t("PROPHECY.cast.free")];
}

const rules: CardRules<CastData> = {
  dice: (data) => testDice(testOf(data), data),
  check(card, world) {
    checkBaseTest(card, world);
    requirePaymentDue(world, card);
  },
  view: (card, world, viewer) => ({
    ...baseTestView(card, world, viewer, [], viewer.seesScores(card.actor) || !card.npc ? costNotes(card) : []),
    subtitle: t("PROPHECY.cast.subtitle", { sphere: sphereLabel(card.data.sphere) }),
  }),
  offers(card, world) {
    if (card.targets.length > 0 && awaitsLuck(world, card)) return awaitedLuckOffers(card, world);
    return baseTestOffers(card, world, !hasConceded(card, card.actor));
  },
  effects: (card) => [...baseTestEffects(card), ...castEffects(card)],
  corrections: baseTestCorrections,
  canRetarget: true,
  staleMoves: baseTestStaleMoves,
};

function levelOf(card: Card<CastData>): number | undefined {
  const outcome = outcomeOf(card);
  return outcome?.success ? outcome.levels : undefined;
}

/** A d10 + discipline + sphere against the spell's ND. What the spell does grows with the NR. */
export const castCard = cardKind(CAST, withPower(rules, { rulesOf: () => powers, levelOf }));
