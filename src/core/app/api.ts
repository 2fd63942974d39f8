import { allGames } from "../data/registry.ts";
import type { ActorState } from "../engine/actors/actor.ts";
import { ADJUST } from "../engine/actors/common-commands.ts";
import { cardAsRead } from "../engine/cards/as-read.ts";
import { offersFor } from "../engine/cards/eligibility.ts";
import type { RollOptions } from "../engine/forms/roll-options.ts";
import { poolPathFor } from "../engine/gauges/pools.ts";
import { onDemand } from "../engine/on-demand.ts";
import { sendCommand } from "../engine/play/post.ts";
import { pickToken } from "../engine/play/prompts.ts";
import { makeRoll } from "../engine/play/roll.ts";
import { takeOffer, type TakeOptions } from "../engine/play/take.ts";
import { phraseText } from "../engine/text.ts";
import { requireActor } from "../engine/world.ts";
import { idOf } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";
import { client } from "../ui/client.ts";
import { openPanel } from "../ui/gm/on-demand.ts";
import type { Amount, Gift } from "../ui/goods/macros.ts";
import { runShortcut, type Shortcut } from "../ui/hotbar.ts";
import { loadImporter } from "../ui/import/on-demand.ts";

export interface OfferSummary {
  id: string;
  label: string;
  /** Why it cannot be taken; blank when it can. */
  blocked: string;
}

/** `game.system.api`. A call that is refused tells the user why and resolves with undefined or false. */
export interface Api {
  rules: Record<string, object>;
  roll(actor: Actor | string, ref: string, options?: RollOptions): Promise<ChatMessage | undefined>;
  rollItem(shortcut: Shortcut, event?: Event): Promise<ChatMessage | undefined>;
  offers(message: ChatMessage): OfferSummary[];
  take(message: ChatMessage, offer: string, options?: TakeOptions): Promise<boolean>;
  openPanel(): Promise<void>;
  adjust(actor: Actor | string, path: string, by: number, note?: string): Promise<boolean>;
  pay(actor: Actor | string, amount: Amount, note?: string): Promise<boolean>;
  receive(actor: Actor | string, amount: Amount, note?: string): Promise<boolean>;
  give(from: Actor | string, to: Actor | string, gift: Gift): Promise<ChatMessage | undefined>;
  importText(text: string, options: { as: string }): Promise<(Actor | Item)[] | undefined>;
}

const loadGoods = onDemand(() => import("../ui/goods/macros.ts"));

function actorFrom(given: Actor | string): ActorState {
  return requireActor(client.world, given instanceof Actor ? given.uuid : given);
}

async function succeeds(action: () => Promise<unknown>): Promise<boolean> {
  const result = await attempt(async () => {
    await action();
    return true;
  });
  return result ?? false;
}

function moneyCall(way: "pay" | "receive"): Api["pay"] {
  return (actor, amount, note) =>
    succeeds(async () => (await loadGoods()).moveMoney(client, actorFrom(actor), way, amount, note));
}

export function createApi(): Api {
  return {
    rules: Object.fromEntries(allGames().map(({ id, rules }) => [id, rules])),
    async roll(actor, ref, options) {
      const cardId = await attempt(async () => {
        // A macro that skips the dialog must never wait on the user, not even to be told which token is meant.
        const roller = await pickToken(client, actorFrom(actor), options?.skipDialog);
        return roller && makeRoll(client, roller, ref, options);
      });
      return cardId === undefined ? undefined : game.messages.get(cardId);
    },
    async rollItem(shortcut, event) {
      const cardId = await attempt(() => runShortcut(shortcut, event));
      return cardId === undefined ? undefined : game.messages.get(cardId);
    },
    offers(message) {
      const card = cardAsRead(client.world, idOf(message));
      const offers = card ? offersFor(client.world, card, client.user) : [];
      return offers.map(({ id, label, blocked }) => ({
        id,
        label: phraseText(label),
        blocked: blocked ? phraseText(blocked) : "",
      }));
    },
    take: (message, offer, options) => succeeds(() => takeOffer(client, idOf(message), offer, options)),
    pay: moneyCall("pay"),
    receive: moneyCall("receive"),
    async give(from, to, gift) {
      const cardId = await attempt(async () => (await loadGoods()).give(client, actorFrom(from), actorFrom(to), gift));
      return cardId === undefined ? undefined : game.messages.get(cardId);
    },
    importText: (text, options) => attempt(async () => (await loadImporter()).importText(text, options)),
    openPanel: () => attempt(openPanel),
    adjust(actor, path, by, note) {
      return succeeds(() => {
        const adjusted = actorFrom(actor);
        return sendCommand(client, adjusted, ADJUST, { path: poolPathFor(adjusted, path), by, note: note ?? "" });
      });
    },
  };
}
