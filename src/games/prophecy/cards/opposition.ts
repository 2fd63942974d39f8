import {
  type Card,
  cardKind,
  type CardRow,
  type CardView,
  childIn,
  concedeOffer,
  dialogCall,
  displayText,
  GM,
  hasConceded,
  hasMove,
  isSlotTaken,
  lastMove,
  moveOffer,
  numeral,
  type Offer,
  PASS,
  type Respondent,
  respondentOffers,
  respondentsOf,
  t,
  type Tone,
  type World,
} from "../../../core/engine/index.ts";
import { phrase, Refusal } from "../../../core/rules/index.ts";
import { oppose, type SideOutcome } from "../rules/opposition.ts";
import { rolledEffort } from "./dice.ts";
import { situationLabel } from "./labels.ts";
import { SETTLE } from "./moves.ts";
import {
  luckOffer,
  luckSpent,
  poolEffects,
  regainNotes,
  type RollResult,
  staleLuck,
  voidOffers,
  whyNoLuck,
} from "./pools.ts";
import { type EffortData, OPPOSITION, type OppositionData, OWN_SIDE_SLOT, SIDE, SIDE_DIALOG } from "./types.ts";

type SideResult = SideOutcome & RollResult;

function hasOpenerYielded(card: Card): boolean {
  return !isSlotTaken(card, OWN_SIDE_SLOT) && hasConceded(card, card.actor);
}

/** The opener, then the opponent if there is one yet. */
function sidesOf(card: Card): Respondent<EffortData>[] {
  const opener = {
    uuid: card.actor,
    name: card.name,
    answer: childIn(card, OWN_SIDE_SLOT, SIDE),
    passed: hasOpenerYielded(card),
  };
  return [opener, ...respondentsOf(card, SIDE)];
}

/** It is over once the GM has settled it and the loser can no longer spend Chance. */
function isOver(card: Card, results: readonly Omit<SideResult, "final">[]): boolean {
  const settle = lastMove(card, SETTLE);
  if (!settle) return false;
  const mayStillDraw = results.some(
    ({ success, shortfall, rollCard }) => success === false && shortfall > 0 && !hasConceded(card, rollCard.actor),
  );
  return !(settle.data.luck && mayStillDraw);
}

/** In the order of `sidesOf`. Empty until both sides have rolled and kept their dice. */
function resultsOf(card: Card): SideResult[] {
  const [firstCard, secondCard] = sidesOf(card).map(({ answer }) => answer);
  if (!firstCard || !secondCard) return [];
  const first = rolledEffort(firstCard);
  const second = rolledEffort(secondCard);
  if (!first || !second) return [];

  const house = firstCard.data;
  const [firstUnaided, secondUnaided] = oppose(first, second, house);
  const firstLuck = luckSpent(card, firstCard.actor, firstUnaided.shortfall);
  const secondLuck = luckSpent(card, secondCard.actor, secondUnaided.shortfall);
  const [firstOutcome, secondOutcome] = oppose({ ...first, luck: firstLuck }, { ...second, luck: secondLuck }, house);
  const results = [
    { ...firstOutcome, rollCard: firstCard, luck: firstLuck },
    { ...secondOutcome, rollCard: secondCard, luck: secondLuck },
  ];
  const final = isOver(card, results);
  return results.map((result) => ({ ...result, final }));
}

function toneOf({ success }: SideResult): Tone {
  if (success === null) return "neutral";
  return success ? "success" : "failure";
}

function rowOf(side: Respondent<EffortData>, result: SideResult | undefined): CardRow {
  const name = displayText(side.name);
  if (side.passed) return { name, text: t("PROPHECY.opposition.yields"), tone: "failure" };
  if (!result) return { name, text: t(side.answer ? "QUATUOR.contest.secret" : "QUATUOR.contest.waiting") };
  const { rollCard, total, luck } = result;
  const spent = luck > 0 ? ` (${t("PROPHECY.luck.spent", { count: luck })})` : "";
  return { name, text: `${displayText(rollCard.data.name)} ${numeral(total)}${spent}`, tone: toneOf(result) };
}

function verdictOf(card: Card, results: readonly SideResult[]): CardView["verdict"] {
  if (hasOpenerYielded(card)) return { tone: "failure", text: t("PROPHECY.opposition.givesUp", { name: card.name }) };
  if (hasMove(card, PASS)) return { tone: "success", text: t("PROPHECY.opposition.wins", { name: card.name }) };
  if (results.length === 0 || !hasMove(card, SETTLE)) return undefined;
  const winner = results.find(({ success }) => success);
  if (!winner) return { tone: "neutral", text: t("PROPHECY.opposition.draw") };
  const { name } = winner.rollCard;
  if (!winner.final) return { tone: "neutral", text: t("PROPHECY.opposition.leads", { name }) };
  const key = winner.levels > 0 ? "PROPHECY.opposition.winsBy" : "PROPHECY.opposition.wins";
  return { tone: "success", text: t(key, { name, levels: winner.levels }) };
}

function rollOffers(world: World, card: Card<OppositionData>): Offer[] {
  if (hasOpenerYielded(card)) return [];
  const roll = {
    id: "side",
    icon: "fa-dice-d20",
    label: phrase("PROPHECY.opposition.roll"),
    answer: dialogCall(SIDE_DIALOG, { skill: card.data.skill }),
  };
  const opponentOffers = respondentOffers(card, SIDE, phrase("PROPHECY.opposition.yield"), () => [roll]);
  if (isSlotTaken(card, OWN_SIDE_SLOT) || hasMove(card, PASS)) return opponentOffers;
  // An opener who can no longer roll must still be able to end it.
  const isHelpless = world.actor(card.actor)?.incapacity() !== undefined;
  const yielding: Offer = {
    ...concedeOffer(card.actor),
    label: phrase("PROPHECY.opposition.yield"),
    awaited: "answer",
  };
  return [{ ...roll, id: OWN_SIDE_SLOT, awaited: "answer" }, ...(isHelpless ? [yielding] : []), ...opponentOffers];
}

/** The GM is asked about Chance only when the loser could pay for it. */
function settleOffers(world: World, card: Card, loser: SideResult | undefined): Offer[] {
  const button = { by: GM, icon: "fa-gavel", awaited: "choice" } as const;
  if (!loser || whyNoLuck(world, card, loser)) {
    return [moveOffer(SETTLE, { ...button, label: phrase("PROPHECY.opposition.settle") })];
  }
  return [
    moveOffer(SETTLE, {
      ...button,
      variant: "luck",
      label: phrase("PROPHECY.opposition.settleLuck"),
      data: { luck: true },
    }),
    moveOffer(SETTLE, { ...button, label: phrase("PROPHECY.opposition.settleNoLuck") }),
  ];
}

/** An active opposition: it gathers two secret rolls, and shows them once the GM settles it. */
export const oppositionCard = cardKind(OPPOSITION, {
  check({ targets, actor }) {
    if (targets.length > 1 || targets[0]?.uuid === actor) throw new Refusal("PROPHECY.refuse.oneOpponent");
  },
  view(card, world, viewer) {
    const results = resultsOf(card);
    const isSettled = hasMove(card, SETTLE);
    const showsTotals = isSettled || results.every(({ rollCard }) => viewer.knowsOutcome(rollCard));
    const awaitsGm = results.length > 0 && !isSettled;
    return {
      title: t(situationLabel("active")),
      subtitle: displayText(card.data.name),
      rows: sidesOf(card).map((side, index) => rowOf(side, showsTotals ? results[index] : undefined)),
      verdict: verdictOf(card, results),
      outcome: awaitsGm
        ? [t("PROPHECY.opposition.due")]
        : results.flatMap((result) => regainNotes(world, card, result, viewer)),
    };
  },
  offers(card, world) {
    const results = resultsOf(card);
    if (results.length === 0) return rollOffers(world, card);
    const loser = results.find(({ success }) => success === false);
    if (!hasMove(card, SETTLE)) return settleOffers(world, card, loser);
    if (loser && !loser.final) {
      return [{ ...luckOffer(world, card, loser), awaited: "spend" }, concedeOffer(loser.rollCard.actor)];
    }
    return voidOffers(world, card, results);
  },
  effects: (card) => resultsOf(card).flatMap((result) => poolEffects(card, result)),
  staleMoves: (card) => staleLuck(card, resultsOf(card)),
});
