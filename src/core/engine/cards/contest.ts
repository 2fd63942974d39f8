import { text } from "../../rules/fields.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import type { ActorRef } from "../actors/actor.ts";
import { displayText, t } from "../text.ts";
import { type Card, type CardType, moveType } from "./card.ts";
import { exchangeOpener } from "./exchange.ts";
import { type AnswerOffer, ANYONE, type Decision, type MoveOffer, moveOffer, type Offer } from "./offer.ts";
import { asCard, hasMove, lastMove, movesOf } from "./queries.ts";
import type { CardRow } from "./view.ts";
import type { Viewer } from "./viewer.ts";

/** A target chooses not to answer. `name` is stored when the card had no target and someone stepped in. */
export const PASS = moveType("pass", { name: text() });
/** The loser ends a contest without spending. `against` tells several foes apart. */
const CONCEDE = moveType("concede", { against: text() });

const ANSWER_SLOT = "answer:";

/** One target of an opening card, and what it has done about it. */
export interface Respondent<Answer extends object> extends ActorRef {
  answer: Card<Answer> | undefined;
  /** It chose not to answer. */
  passed: boolean;
}

/** One way to answer: a parry, a dodge, a test of one's own. */
export type AnswerChoice = Pick<AnswerOffer, "id" | "label" | "hint" | "icon" | "blocked" | "needsToAct" | "answer">;

export function isWaiting(respondent: Respondent<object>): boolean {
  return !respondent.answer && !respondent.passed;
}

/** With no target, whoever answered or passed first stands as the only one. */
function firstVolunteer(card: Card, answers: readonly Card[]): ActorRef[] {
  const [answer] = answers;
  if (answer) return [{ uuid: answer.actor, name: answer.name }];
  const pass = lastMove(card, PASS);
  return pass ? [{ uuid: pass.by, name: pass.data.name }] : [];
}

/** The card's targets with their answers. */
export function respondentsOf<Answer extends object>(card: Card, type: CardType<Answer>): Respondent<Answer>[] {
  const answers = card.children.filter((child) => child.slot.startsWith(ANSWER_SLOT));
  const targets = card.targets.length > 0 ? card.targets : firstVolunteer(card, answers);
  return targets.map(({ uuid, name }) => {
    const answer = answers.find((candidate) => candidate.actor === uuid);
    return { uuid, name, answer: asCard(answer, type), passed: hasMove(card, PASS, uuid) };
  });
}

/**
 * The buttons of every target that has yet to answer: its choices, and a pass.
 * `choicesOf` gets the target's UUID, or `ANYONE` when the card has no target and anyone may step in.
 */
export function respondentOffers(
  card: Card,
  type: CardType,
  passLabel: Phrase,
  choicesOf: (uuid: string) => AnswerChoice[],
): Offer[] {
  const respondents = respondentsOf(card, type);
  const waiting = respondents.length > 0 ? respondents.filter(isWaiting).map(({ uuid }) => uuid) : [ANYONE];
  const awaited: Decision = exchangeOpener(card)?.id === card.id ? "defence" : "answer";
  const pass = { label: passLabel, icon: "fa-forward", outlivesActor: true, awaited, declines: true };
  return waiting.flatMap((by) => [
    ...choicesOf(by).map((choice) => ({ ...choice, id: `${ANSWER_SLOT}${choice.id}:${by}`, by, awaited })),
    moveOffer(PASS, { ...pass, variant: by, by }),
  ]);
}

export function concedeOffer(by: string, against = ""): MoveOffer {
  return moveOffer(CONCEDE, {
    variant: `${by}:${against}`,
    by,
    label: phrase("QUATUOR.contest.concede"),
    icon: "fa-flag",
    data: { against },
    outlivesActor: true,
    awaited: "spend",
    declines: true,
  });
}

export function hasConceded(card: Card, by: string, against = ""): boolean {
  return movesOf(card, CONCEDE).some((move) => move.by === by && move.data.against === against);
}

/** A line for each respondent. `resultOf` is asked only once it has acted and the viewer may know how it went. */
export function respondentRows<Target extends Respondent<object>>(
  respondents: readonly Target[],
  viewer: Viewer,
  resultOf: (respondent: Target) => Omit<CardRow, "name">,
): CardRow[] {
  return respondents.map((respondent) => {
    const name = displayText(respondent.name);
    const { uuid, answer } = respondent;
    if (isWaiting(respondent)) return { uuid, name, text: t("QUATUOR.contest.waiting") };
    if (answer && !viewer.knowsOutcome(answer)) return { uuid, name, text: t("QUATUOR.contest.secret") };
    return { uuid, name, ...resultOf(respondent) };
  });
}
