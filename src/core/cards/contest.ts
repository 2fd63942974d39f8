import { label, t } from "../foundry/i18n.ts";
import { actorAt } from "../foundry/lookups.ts";
import { type Phrase, phrase } from "../rules/refusal.ts";
import { asKind, moveNamed } from "./queries.ts";
import {
  type AnswerOffer,
  ANYONE,
  type Card,
  type CardKind,
  type MoveOffer,
  type Offer,
  type Party,
  type Row,
} from "./types.ts";

/** One target of an opening card, and what it has done about it. */
export interface Side<Answer extends object> extends Party {
  answer: Card<Answer> | undefined;
  /** It chose not to answer. */
  passed: boolean;
}

/** One way to answer: a parry, a dodge, a test of one's own. */
export type Reply = Pick<AnswerOffer, "id" | "label" | "hint" | "icon" | "blocked" | "draft">;

export function isWaiting(side: Side<object>): boolean {
  return !side.answer && !side.passed;
}

/** The card's targets with their answers. With no target, whoever answered first stands as the only one. */
export function sidesOf<Answer extends object>(card: Card, kind: CardKind<Answer>): Side<Answer>[] {
  const answers = card.children.filter((child) => child.slot.startsWith("answer:"));
  const pass = moveNamed(card, "pass");
  const volunteers = [
    ...answers.map(({ actor, name }) => ({ uuid: actor, name })),
    ...(pass ? [{ uuid: pass.by, name: typeof pass.data.name === "string" ? pass.data.name : "" }] : []),
  ];
  return (card.targets.length > 0 ? card.targets : volunteers.slice(0, 1)).map((party) => ({
    ...party,
    answer: asKind(
      answers.find((answer) => answer.actor === party.uuid),
      kind,
    ),
    passed: moveNamed(card, "pass", party.uuid) !== undefined,
  }));
}

/**
 * The buttons of every target that has yet to answer: its replies, and a pass.
 * `repliesOf` gets no actor when the card has no target and anyone may step in.
 */
export function answerOffers<Answer extends object>(
  card: Card,
  kind: CardKind<Answer>,
  passLabel: Phrase,
  repliesOf: (actor: Actor | undefined) => Reply[],
): Offer[] {
  const sides = sidesOf(card, kind);
  const waiting = sides.length > 0 ? sides.filter(isWaiting).map((side) => side.uuid) : [ANYONE];
  return waiting.flatMap((by) => [
    ...repliesOf(actorAt(by)).map((reply) => ({ ...reply, id: `answer:${reply.id}:${by}`, by, answer: kind })),
    { id: `pass:${by}`, by, label: passLabel, icon: "fa-forward", outlivesActor: true },
  ]);
}

/** The losing side's way to end a contest without spending. `against` tells several foes apart. */
export function concedeOffer(by: string, against = ""): MoveOffer {
  const label = phrase("QUATUOR.contest.concede");
  return { id: `concede:${by}:${against}`, by, label, icon: "fa-flag", data: { against }, outlivesActor: true };
}

export function hasConceded(card: Card, by: string, against = ""): boolean {
  return card.moves.some((move) => move.name === "concede" && move.by === by && move.data.against === against);
}

/** A line for each side. `resultOf` is asked only once the side has acted and the viewer may know how it went. */
export function sideRows<Answer extends object>(
  sides: readonly Side<Answer>[],
  resultOf: (side: Side<Answer>) => Omit<Row, "name">,
): Row[] {
  return sides.map((side) => {
    const name = label(side.name);
    if (isWaiting(side)) return { name, text: t("QUATUOR.contest.waiting") };
    return side.answer?.readable === false ? { name, text: t("QUATUOR.contest.secret") } : { name, ...resultOf(side) };
  });
}
