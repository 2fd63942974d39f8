import { type JsonObject, valueAt } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { CORRECT } from "../cards/built-in-moves.ts";
import { cardAt } from "../cards/chain.ts";
import { correctionControls } from "../cards/corrections.ts";
import { requireOffer } from "../cards/eligibility.ts";
import type { CardWithKind } from "../cards/kind.ts";
import { actorFor, type AnswerOffer, ANYONE, type MoveOffer } from "../cards/offer.ts";
import type { RollOptions } from "../forms/roll-options.ts";
import { targetsInput } from "../forms/targets.ts";
import { phraseText } from "../text.ts";
import { requireActor } from "../world.ts";
import type { AnswerContext, Client, Declared } from "./client.ts";
import { postCard } from "./post.ts";
import { confirm, pickOwnActor, showForm, showInputs } from "./prompts.ts";

/** `declare` holds starting values for the move's inputs. */
export type TakeOptions = Pick<RollOptions, "skipDialog" | "declare">;

async function askCorrection(client: Client, card: CardWithKind, options: TakeOptions): Promise<object | undefined> {
  const controls = correctionControls(card);
  const initial = Object.fromEntries<unknown>(controls.map(({ name }) => [name, valueAt(card.data, name) ?? null]));
  if (card.kind.canRetarget) {
    controls.push(targetsInput(client, card.actor, card.targets));
    initial.targets = card.targets.map(({ uuid }) => uuid);
  }
  const form = { title: "QUATUOR.card.correct", text: "QUATUOR.card.correctHint", initial, controls: () => controls };
  const result = await showForm(client, form, options);
  return result?.values;
}

async function askMoveInput(
  client: Client,
  card: CardWithKind,
  offer: MoveOffer,
  options: TakeOptions,
): Promise<object | undefined> {
  if (offer.move === CORRECT) return askCorrection(client, card, options);
  return offer.inputs ? showInputs(client, phraseText(offer.label), offer.inputs, options) : {};
}

function declareAnswer(context: AnswerContext, { answer }: AnswerOffer): Declared {
  if (!("dialog" in answer)) return answer;
  const dialog = context.client.answerDialog(answer.dialog);
  if (!dialog) throw new Error(`No dialog is named ${answer.dialog}`);
  return dialog.declare(context, answer.args);
}

/** Does what a card's button does. */
export async function takeOffer(
  client: Client,
  cardId: string,
  offerId: string,
  options: TakeOptions = {},
): Promise<void> {
  const { world, user } = client;
  const { skipDialog = false } = options;
  const card = cardAt(world, cardId);
  if (!card) throw new Refusal("QUATUOR.refuse.cardGone");
  // Read before any dialog opens, so that the writer can refuse a click on a card that has changed meanwhile.
  const revision = world.message(cardId)?.stored.requests.length ?? 0;
  const offer = requireOffer(world, card, user, offerId);
  const title = phraseText(offer.label);
  if (offer.confirm && !skipDialog && !(await confirm(client, title, phraseText(offer.confirm)))) return;

  let by = actorFor(card, offer);
  if (by === ANYONE) {
    const picked = await pickOwnActor(client, title, skipDialog, card.actor);
    if (!picked) return;
    by = picked.uuid;
  }

  if ("answer" in offer) {
    const actor = requireActor(world, by);
    const draft = await declareAnswer({ client, actor, card, skipDialog }, offer);
    await postCard(client, actor, draft, { answers: cardId, slot: offerId });
    return;
  }

  const input = await askMoveInput(client, card, offer, options);
  if (!input) return;
  const rolled = offer.dice && (await client.roll(offer.dice, card.type, false));
  await client.sendToWriter({
    op: "move",
    id: client.newId(),
    actor: by,
    card: cardId,
    revision,
    offer: offerId,
    input: input as JsonObject,
    faces: rolled?.faces ?? [],
  });
  client.afterMove(cardId, rolled);
}
