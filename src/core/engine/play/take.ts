import { type JsonObject, valueAt } from "../../rules/json.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { whyCannotAct } from "../actors/incapacity.ts";
import { cardAsRead } from "../cards/as-read.ts";
import { CORRECT } from "../cards/built-in-moves.ts";
import { correctionControls } from "../cards/corrections.ts";
import { requireOffer } from "../cards/eligibility.ts";
import { actorFor, ANYONE, type MoveOffer, needsToAct, type Offer } from "../cards/offer.ts";
import type { CardWithKind } from "../cards/stored.ts";
import type { RollOptions } from "../forms/roll-options.ts";
import { targetsInput } from "../forms/targets.ts";
import type { FullWorld } from "../game.ts";
import { phraseText } from "../text.ts";
import { worldOfCard } from "../turns/encounters.ts";
import { requireActor } from "../world.ts";
import type { Client, Declared } from "./client.ts";
import { clientWith, followWorld } from "./follow-world.ts";
import { type Peek, peekAtDialog } from "./peek.ts";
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
  by: string,
  options: TakeOptions,
): Promise<object | undefined> {
  if (offer.move === CORRECT) return askCorrection(clientWith(client, { acting: { uuid: card.actor } }), card, options);
  if (!offer.inputs) return {};
  const forActor = clientWith(client, { acting: { uuid: by, answers: card } });
  return showInputs(forActor, phraseText(offer.label), offer.inputs, options);
}

function requireCard(world: FullWorld, id: string): CardWithKind {
  const card = cardAsRead(world, id);
  if (!card) throw new Refusal("QUATUOR.refuse.cardGone");
  return card;
}

/** Reads the card and its offer afresh, since both may change while the dialog is open. */
function declareAnswer(client: Client, cardId: string, offerId: string, by: string, skipDialog: boolean): Declared {
  const { world, user } = client;
  const card = requireCard(world, cardId);
  const offer = requireOffer(world, card, user, offerId);
  if (!("answer" in offer)) throw new Refusal("QUATUOR.refuse.notOffered");
  const actor = requireActor(world, by);
  if (needsToAct(offer)) refuseIf(whyCannotAct(actor));
  const { answer } = offer;
  if (!("dialog" in answer)) return answer;
  const dialog = client.answerDialog(answer.dialog);
  if (!dialog) throw new Error(`No dialog is named ${answer.dialog}`);
  const inCardsRound = clientWith(client, { world: worldOfCard(world, card), acting: { uuid: by, answers: card } });
  return dialog.declare({ client: inCardsRound, actor, card, skipDialog }, answer.args);
}

/** What the dialog of an answer would show. Any other offer previews nothing. */
export function peekAtOffer(client: Client, card: CardWithKind, offer: Offer): Promise<Peek> {
  const by = actorFor(card, offer);
  if (!("answer" in offer) || offer.blocked || by === ANYONE) return Promise.resolve({});
  return peekAtDialog(client, (peeking) => declareAnswer(peeking, card.id, offer.id, by, false));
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
  const card = requireCard(world, cardId);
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
    const draft = await followWorld(client, (live) => declareAnswer(live, cardId, offerId, by, skipDialog));
    if (draft) await postCard(client, requireActor(world, by), draft, { answers: cardId, slot: offerId });
    return;
  }

  const input = await askMoveInput(client, card, offer, by, options);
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
