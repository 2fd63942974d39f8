import { answerOffers, concedeOffer, hasConceded, type Side, sidesOf } from "../../../core/cards/contest.ts";
import { childIn, moveNamed } from "../../../core/cards/queries.ts";
import { type Card, type CardKind, type CardView, GM, type Offer, type Row } from "../../../core/cards/types.ts";
import { text } from "../../../core/foundry/fields.ts";
import { label, numeral, t } from "../../../core/foundry/i18n.ts";
import { phrase, Refusal } from "../../../core/rules/refusal.ts";
import { oppose, type SideOutcome } from "../rules/opposition.ts";
import { declareSide } from "../ui/opposition-dialogs.ts";
import { type EffortData, rolled } from "./effort.ts";
import {
  canAffordLuck,
  type Ending,
  luckOffer,
  luckSpent,
  poolEffects,
  regainNotes,
  staleLuck,
  voidOffers,
} from "./pools.ts";
import { sideCard } from "./side.ts";

export interface OppositionData {
  name: string;
  /** The skill that the other side is first offered. */
  skill: string;
}

type Result = SideOutcome & Ending;

/** The slot of the opener's own roll. */
export const OWN = "own";

function bothSides(card: Card): Side<EffortData>[] {
  const own = { uuid: card.actor, name: card.name, answer: childIn(card, OWN, sideCard), passed: false };
  return [own, ...sidesOf(card, sideCard)];
}

/** Empty until both sides have rolled and kept their dice. */
function resultsOf(card: Card): Result[] {
  const [one, two] = bothSides(card).map(({ answer }) => answer);
  const [first, second] = [one && rolled(one), two && rolled(two)];
  if (!one || !two || !first || !second) return [];
  const [bareOne, bareTwo] = oppose(first, second, one.data);
  const luckOne = luckSpent(card, one.actor, bareOne.shortfall);
  const luckTwo = luckSpent(card, two.actor, bareTwo.shortfall);
  const [endOne, endTwo] = oppose({ ...first, luck: luckOne }, { ...second, luck: luckTwo }, one.data);
  const results = [
    { ...endOne, roller: one, luck: luckOne },
    { ...endTwo, roller: two, luck: luckTwo },
  ];
  const settled = moveNamed(card, "settle");
  const mayTurn = results.some(
    (end) => end.success === false && end.shortfall > 0 && !hasConceded(card, end.roller.actor),
  );
  return results.map((end) => ({ ...end, final: settled !== undefined && !(settled.data.luck === true && mayTurn) }));
}

function rowOf(side: Side<EffortData>, result: Result | undefined): Row {
  const name = label(side.name);
  if (side.passed) return { name, text: t("PROPHECY.opposition.yields"), tone: "failure" };
  if (!result) return { name, text: t(side.answer ? "QUATUOR.contest.secret" : "QUATUOR.contest.waiting") };
  const { roller, total, luck, success } = result;
  const spent = luck > 0 ? ` (${t("PROPHECY.luck.spent", { count: luck })})` : "";
  const tone = success === null ? "neutral" : success ? "success" : "failure";
  return { name, text: `${label(roller.data.name)} ${numeral(total)}${spent}`, tone };
}

function verdictOf(results: readonly Result[]): CardView["verdict"] {
  const winner = results.find(({ success }) => success);
  if (!winner) return { tone: "neutral", text: t("PROPHECY.opposition.draw") };
  const { roller, levels, final } = winner;
  if (!final) return { tone: "neutral", text: t("PROPHECY.opposition.leads", { name: roller.name }) };
  const key = levels > 0 ? "PROPHECY.opposition.winsBy" : "PROPHECY.opposition.wins";
  return { tone: "success", text: t(key, { name: roller.name, levels }) };
}

function rollOffers(card: Card<OppositionData>): Offer[] {
  const reply = {
    id: "side",
    icon: "fa-dice-d20",
    label: phrase("PROPHECY.opposition.roll"),
    draft: (actor: Actor, skipDialog: boolean) => declareSide(actor, card.data.skill, skipDialog),
  };
  const own = childIn(card, OWN, sideCard) || moveNamed(card, "pass") ? [] : [{ ...reply, id: OWN, answer: sideCard }];
  return [...own, ...answerOffers(card, sideCard, phrase("PROPHECY.opposition.yield"), () => [reply])];
}

function settleOffers(card: Card, loser: Result | undefined): Offer[] {
  const offer = { by: GM, icon: "fa-gavel" };
  const plain = { ...offer, id: "settle", label: phrase("PROPHECY.opposition.settle") };
  if (!loser || !canAffordLuck(card, loser.roller, loser.shortfall)) return [plain];
  return [
    { ...offer, id: "settle:luck", label: phrase("PROPHECY.opposition.settleLuck"), data: { luck: true } },
    { ...plain, label: phrase("PROPHECY.opposition.settleNoLuck") },
  ];
}

/** P12: gathers two secret rolls, and shows them once the GM settles it. */
export const oppositionCard: CardKind<OppositionData> = {
  type: "prophecyOpposition",
  schema: () => ({ name: text(), skill: text() }),
  check({ targets, actor }) {
    if (targets.length > 1 || targets[0]?.uuid === actor) throw new Refusal("PROPHECY.refuse.oneOpponent");
  },
  view(card) {
    const results = resultsOf(card);
    const isSettled = moveNamed(card, "settle") !== undefined;
    const shown = isSettled || results.every(({ roller }) => roller.readable) ? results : [];
    const walkover = { tone: "success", text: t("PROPHECY.opposition.wins", { name: card.name }) } as const;
    const verdict = isSettled && results.length > 0 ? verdictOf(results) : undefined;
    return {
      title: t("PROPHECY.situation.active"),
      subtitle: label(card.data.name),
      rows: bothSides(card).map((side, index) => rowOf(side, shown[index])),
      verdict: moveNamed(card, "pass") ? walkover : verdict,
      outcome:
        isSettled || results.length === 0
          ? results.flatMap((result) => regainNotes(card, result))
          : [t("PROPHECY.opposition.due")],
    };
  },
  offers(card) {
    const results = resultsOf(card);
    const loser = results.find(({ success }) => success === false);
    if (results.length === 0) return rollOffers(card);
    if (!moveNamed(card, "settle")) return settleOffers(card, loser);
    if (loser && !loser.final)
      return [luckOffer(card, loser.roller, loser.shortfall), concedeOffer(loser.roller.actor)];
    return voidOffers(
      card,
      results.map(({ roller }) => roller),
    );
  },
  effects: (card) => resultsOf(card).flatMap((result) => poolEffects(card, result)),
  stale: (card) => staleLuck(card, Math.max(0, ...resultsOf(card).map(({ luck }) => luck))),
};
