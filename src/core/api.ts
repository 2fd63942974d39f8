import { cardAt } from "./cards/chain.ts";
import { offersFor } from "./cards/offers.ts";
import { take, type TakeOptions } from "./cards/take.ts";
import { attempt, say } from "./foundry/i18n.ts";
import { idOf, requireActor } from "./foundry/lookups.ts";
import type { RollOptions } from "./game.ts";
import { perform, roll } from "./play.ts";
import { allGames } from "./registry.ts";
import { openPanel } from "./table/panel.ts";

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
  offers(message: ChatMessage): OfferSummary[];
  take(message: ChatMessage, offer: string, options?: TakeOptions): Promise<boolean>;
  openPanel(): Promise<void>;
  adjust(actor: Actor | string, path: string, by: number, note?: string): Promise<boolean>;
}

const actorFrom = (given: Actor | string): Actor => (given instanceof Actor ? given : requireActor(given));

async function succeeds(action: () => Promise<unknown>): Promise<boolean> {
  return (await attempt(() => action().then(() => true))) ?? false;
}

export function createApi(): Api {
  return {
    rules: Object.fromEntries(allGames().map(({ id, rules }) => [id, rules])),
    roll: (actor, ref, options) => attempt(() => roll(actorFrom(actor), ref, options)),
    offers(message) {
      const card = cardAt(idOf(message));
      const offers = card ? offersFor(card, game.user) : [];
      return offers.map(({ id, label, blocked }) => ({ id, label: say(label), blocked: blocked ? say(blocked) : "" }));
    },
    openPanel,
    take: (message, offer, options) => succeeds(() => take(idOf(message), offer, options)),
    adjust: (actor, path, by, note = "") => succeeds(() => perform(actorFrom(actor), "adjust", { path, by, note })),
  };
}
