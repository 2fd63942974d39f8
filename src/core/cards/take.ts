import { storedCard } from "../data/card-model.ts";
import { selectInput } from "../forms/controls.ts";
import { ask, confirm } from "../forms/dialog.ts";
import { targetsInput } from "../forms/form.ts";
import { throwDice } from "../foundry/dice-so-nice.ts";
import { say } from "../foundry/i18n.ts";
import { actorAt, requireActor } from "../foundry/lookups.ts";
import { post } from "../play.ts";
import { isActiveType } from "../registry.ts";
import { naturalFaces } from "../roll.ts";
import type { Bag } from "../rules/changes.ts";
import { Refusal } from "../rules/refusal.ts";
import { send } from "../writer/outbox.ts";
import { cardAt } from "./chain.ts";
import { actorFor, requireOffer } from "./offers.ts";
import { knownActors, publicName } from "./parties.ts";
import { ANYONE, type Card, type MoveOffer } from "./types.ts";

export interface TakeOptions {
  skipDialog?: boolean;
  /** Starting values for the move's inputs. */
  declare?: Bag;
}

/** The actor that this user plays: the only candidate, else the one they pick. */
export async function pickOwnActor(title: string, skipDialog = false, exclude = ""): Promise<Actor | undefined> {
  const own = new Map([...knownActors(), ...game.actors].map((actor) => [actor.uuid, actor]));
  const candidates = [...own.values()].filter(
    (actor) => actor.isOwner && isActiveType(actor.type) && actor.uuid !== exclude,
  );
  const [first] = candidates;
  if (!first) throw new Refusal("QUATUOR.refuse.noActor");
  if (candidates.length === 1) return first;
  const usual = [canvas.tokens?.controlled[0]?.actor, game.user.character].find(
    (actor) => actor && candidates.includes(actor),
  );
  const options = candidates.map((actor) => ({ value: actor.uuid, label: publicName(actor) }));
  const answer = await ask(
    {
      title,
      initial: { actor: (usual ?? first).uuid },
      controls: () => [selectInput("actor", "QUATUOR.field.actor", options)],
    },
    { skipDialog },
  );
  return answer ? requireActor(answer.values.actor) : undefined;
}

async function askCorrection(card: Card, options: TakeOptions): Promise<Bag | undefined> {
  const controls = card.kind.corrections?.(card) ?? [];
  const initial: Bag = Object.fromEntries(controls.map(({ name }) => [name, (card.data as Bag)[name] ?? null]));
  if (card.kind.aimed) {
    controls.push(targetsInput(card.actor, card.targets));
    initial.targets = card.targets.map(({ uuid }) => uuid);
  }
  const form = { title: "QUATUOR.card.correct", text: "QUATUOR.card.correctHint", initial, controls: () => controls };
  return (await ask(form, options))?.values;
}

async function inputFor(card: Card, offer: MoveOffer, options: TakeOptions): Promise<Bag | undefined> {
  if (offer.id === "correct") return askCorrection(card, options);
  const { inputs } = offer;
  if (!inputs) return {};
  return (await ask({ title: say(offer.label), initial: inputs.initial, controls: () => inputs.controls }, options))
    ?.values;
}

/** Does what a card's button does. */
export async function take(cardId: string, offerId: string, options: TakeOptions = {}): Promise<void> {
  const card = cardAt(cardId);
  if (!card) throw new Refusal("QUATUOR.refuse.cardGone");
  const revision = storedCard(game.messages.get(cardId))?.requests.length ?? 0;
  const offer = requireOffer(card, game.user, offerId);
  const title = say(offer.label);
  if (offer.confirm && !options.skipDialog && !(await confirm(title, say(offer.confirm)))) return;
  const by =
    offer.by === ANYONE ? (await pickOwnActor(title, options.skipDialog, card.actor))?.uuid : actorFor(card, offer);
  if (by === undefined) return;
  if ("answer" in offer) {
    const actor = actorAt(by);
    if (!actor) throw new Refusal("QUATUOR.refuse.gone");
    await post(actor, await offer.draft(actor, options.skipDialog ?? false), { answers: cardId, slot: offerId });
    return;
  }
  const input = await inputFor(card, offer, options);
  if (!input) return;
  const roll = offer.dice && (await new Roll(`${offer.dice.count}d${offer.dice.sides}`).evaluate());
  const faces = roll ? naturalFaces(roll) : [];
  await send({
    op: "move",
    id: foundry.utils.randomID(),
    actor: by,
    card: cardId,
    revision,
    offer: offerId,
    input,
    faces,
  });
  const message = game.messages.get(cardId);
  if (roll && message) throwDice(roll, message);
}
