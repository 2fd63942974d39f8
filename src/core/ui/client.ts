import { actorModelsOf } from "../data/actor-model.ts";
import { storedCard } from "../data/card-model.ts";
import { packContents } from "../data/compendia.ts";
import { answerDialogNamed, dialogsOf } from "../data/game-dialogs.ts";
import { itemModelOf } from "../data/item-model.ts";
import { nearbyActors, targetedActors } from "../data/nearby.ts";
import { gameOf } from "../data/registry.ts";
import { documentOf, foundryWorld } from "../data/world.ts";
import type { ActorState, ItemState } from "../engine/actors/actor.ts";
import { type Dice, withBonus } from "../engine/cards/dice.ts";
import { viewerOf } from "../engine/cards/viewer.ts";
import type { Client, RolledDice } from "../engine/play/client.ts";
import { writerFor } from "../engine/writes/writer.ts";
import { show3dDice } from "../foundry/dice-so-nice.ts";
import { followCard } from "../foundry/focus.ts";
import { chosenMode } from "../foundry/generation.ts";
import { userRef } from "../foundry/lookups.ts";
import { naturalFaces } from "../foundry/roll.ts";
import { createCard } from "../sync/cards.ts";
import { sendToWriter } from "../sync/relay.ts";
import { openDialog } from "./dialogs/dialog.ts";
import { showingWait } from "./waiting.ts";

async function catalogueOf({ type }: ActorState): Promise<ItemState[]> {
  const owner = gameOf(type);
  const compendium = owner ? await packContents<Item>(owner.id, "items") : [];
  return [...compendium, ...game.items].flatMap((item) => itemModelOf(item) ?? []);
}

function unevaluatedRoll({ count, sides, bonus = 0, test }: Dice, cardType: string): Roll {
  const GameRoll = gameOf(cardType)?.roll;
  return test && GameRoll ? GameRoll.of(test) : new Roll(withBonus(`${count}d${sides}`, bonus));
}

async function roll(dice: Dice, cardType: string, isBlind: boolean): Promise<RolledDice> {
  // Dice entered by hand would show a blind roll to its roller.
  const evaluated = await unevaluatedRoll(dice, cardType).evaluate({ allowInteractive: !isBlind });
  return { faces: naturalFaces(evaluated), json: JSON.stringify(evaluated) };
}

/** This browser tab, as the engine sees it. */
export const client: Client = {
  world: foundryWorld,
  get user() {
    return userRef(game.user);
  },
  get viewer() {
    return viewerOf(foundryWorld, client.user, ({ id }) => game.messages.get(id)?.isContentVisible ?? false);
  },
  targetedActors,
  nearbyActors,
  usualActors: () => actorModelsOf([canvas.tokens?.controlled[0]?.actor, game.user.character]),
  chosenMode,
  catalogueOf,
  dialogsOf,
  answerDialog: answerDialogNamed,
  openDialog,

  beforeRoll: (actor, { type, data }) => Hooks.call("quatuor.preRoll", actor && documentOf(actor), { type, data }),
  roll,
  afterPost(actor, cardId, rolled) {
    followCard(cardId);
    const message = game.messages.get(cardId);
    if (!message || !rolled) return;
    // The message of an unseen card throws no 3D dice by itself.
    if (storedCard(message)?.unseen) show3dDice(rolled.json, message);
    Hooks.callAll("quatuor.roll", actor && documentOf(actor), message);
  },
  afterMove(cardId, rolled) {
    const message = game.messages.get(cardId);
    if (message && rolled) show3dDice(rolled.json, message);
  },

  newId: () => foundry.utils.randomID(),
  now: Date.now,
  sendToWriter: (request) => showingWait(sendToWriter(request), () => writerFor(foundryWorld, request.actor)),
  createCard: (request, plan) => showingWait(createCard(request, plan), () => client.user),
};
