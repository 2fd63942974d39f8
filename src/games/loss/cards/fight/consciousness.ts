/** The test to stay conscious, whether a card calls for it or it is made from the sheet. */
import {
  type AnswerOffer,
  type Card,
  type CardEffect,
  dialogCall,
  isSlotTaken,
  whyCannotAct,
} from "../../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../../core/rules/index.ts";
import { change, type LossActor, type MajorActor } from "../actor.ts";
import { CONSCIOUS_DIALOG } from "../types.ts";

const LABEL = "LOSS.wound.conscious";
/** The key of the effect by which a test that no card called for shows in its actor's log. */
const FROM_SHEET = "consciousFromSheet";

/** The stunned and the neutralised still test to stay conscious. */
export function whyNoConsciousTest(actor: LossActor): Phrase | undefined {
  const { woundState, statuses } = actor;
  return woundState.dead || statuses.has("dead") || statuses.has("unconscious") ? whyCannotAct(actor) : undefined;
}

export function consciousSlot(uuid: string): string {
  return `conscious:${uuid}`;
}

/** The wounds that a test was made for cannot be undone before it, whatever its result. */
export function consciousReliance({ slot, actor }: Card): CardEffect {
  const key = slot === consciousSlot(actor) ? "consciousFromCard" : FROM_SHEET;
  return { key, label: LABEL, changes: [change.relyOn("wounds")], paid: true };
}

/** The keys of the receipts of the tests made from the sheet: all of them, or those since a card changed the actor. */
export function testsFromSheet({ receipts }: LossActor, since?: Card): string[] {
  const standing = receipts.filter(({ undoneBy }) => !undoneBy);
  const start = standing.findLastIndex(({ card }) => card === since?.id) + 1;
  const keys = standing.slice(start).map(({ key }) => key);
  return keys.filter((key) => key.endsWith(`:${FROM_SHEET}`));
}

/** The card's call for the test, for as long as the actor is at Fatal and awake. */
export function consciousOffers(card: Card, { uuid, isDying }: MajorActor): AnswerOffer[] {
  const id = consciousSlot(uuid);
  if (!isDying || isSlotTaken(card, id)) return [];
  const answer = dialogCall(CONSCIOUS_DIALOG, {});
  return [{ id, by: uuid, label: phrase(LABEL), icon: "fa-heart-pulse", needsToAct: false, answer, awaited: "test" }];
}
