import {
  type ActorRef,
  type AnswerOffer,
  type Card,
  cardKind,
  type CardRow,
  childIn,
  dialogCall,
  displayText,
  draftOf,
  effectTicks,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { phrase, Refusal } from "../../../core/rules/index.ts";
import { ACTOR } from "./actor.ts";
import { assembleChance } from "./assemble/stars.ts";
import { CHANCE_SUBJECT } from "./subjects.ts";
import { outcomeOf, verdictOf } from "./test.ts";
import { CHANCE_CALL, CHANCE_DIALOG, type ChanceCallData, TEST, type TestData } from "./types.ts";

function slotOf({ uuid }: ActorRef): string {
  return `chance:${uuid}`;
}

function answerOf(call: Card, target: ActorRef): Card<TestData> | undefined {
  return childIn(call, slotOf(target), TEST);
}

function rowOf(call: Card, target: ActorRef, viewer: Viewer): CardRow {
  const name = displayText(target.name);
  const answer = answerOf(call, target);
  if (!answer) return { name, text: t("QUATUOR.contest.waiting") };
  if (!viewer.knowsOutcome(answer)) return { name, text: t("QUATUOR.contest.secret") };
  return { name, ...verdictOf(outcomeOf(answer).success === true) };
}

function rollOffer(world: World, call: Card<ChanceCallData>, target: ActorRef): AnswerOffer {
  const actor = ACTOR.find(world, target.uuid);
  const { difficulty } = call.data;
  const hasChoice = actor && effectTicks(actor, CHANCE_SUBJECT);
  return {
    id: slotOf(target),
    by: target.uuid,
    icon: "fa-clover",
    needsToAct: false,
    awaited: "test",
    label: phrase("CHIAROSCURO.chance.roll"),
    answer: hasChoice
      ? dialogCall(CHANCE_DIALOG, { difficulty })
      : draftOf(TEST, assembleChance(actor, { difficulty, modifier: 0, effects: [] })),
  };
}

export function requireSomeone(called: readonly unknown[]): void {
  if (called.length === 0) throw new Refusal("CHIAROSCURO.refuse.nobody");
}

export const chanceCallCard = cardKind(CHANCE_CALL, {
  check(card) {
    requireSomeone(card.targets);
  },
  view: (card, _world, viewer) => ({
    title: t("CHIAROSCURO.chance.title"),
    subtitle: card.data.event,
    target: { label: t("CHIAROSCURO.difficulty.title"), value: card.data.difficulty },
    rows: card.targets.map((target) => rowOf(card, target, viewer)),
  }),
  offers(card, world) {
    const awaited = card.targets.filter((target) => !answerOf(card, target));
    return awaited.map((target) => rollOffer(world, card, target));
  },
});
