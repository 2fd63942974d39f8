import { GAME_IDS } from "../../support/games.ts";
import type { Seat } from "./seat.ts";

export const GAMES = GAME_IDS;
export type GameId = string;

export interface Cast {
  heroes: string[];
  foes: string[];
}

/** Imports a game's sample actors. Character n belongs to player n, and to whoever `alsoOwnedBy[n - 1]` names. */
export function importCast(gm: Seat, id: GameId, alsoOwnedBy: string[][] = []): Promise<Cast> {
  return gm.page.evaluate(
    async ({ pack, alsoOwnedBy }) => {
      const samples = (await game.packs.get(pack).getDocuments()).sort((a, b) => a.name.localeCompare(b.name));
      const cast: Cast = { heroes: [], foes: [] };
      for (const sample of samples) {
        const isHero = sample.type.endsWith("Character");
        const owners = isHero ? [`player${cast.heroes.length + 1}`, ...(alsoOwnedBy[cast.heroes.length] ?? [])] : [];
        const ownership = Object.fromEntries(owners.map((seat) => [seat.padEnd(16, "x"), 3]));
        const actor = await Actor.create({ ...game.actors.fromCompendium(sample), ownership });
        cast[isHero ? "heroes" : "foes"].push(actor.uuid);
      }
      return cast;
    },
    { pack: `quatuor.${id}-actors`, alsoOwnedBy },
  );
}

/** The id of the actor's first rollable item whose sub-type ends in one of these words. */
export function itemOf(seat: Seat, actor: string, ...kinds: string[]): Promise<string> {
  return seat.page.evaluate(
    ({ actor, kinds }) => {
      const { name, items } = fromUuidSync(actor);
      const item = items.find(({ system, type }) => system.isRollable && kinds.some((kind) => type.endsWith(kind)));
      if (!item) throw new Error(`${name} has no rollable item whose sub-type ends in ${kinds.join(" or ")}`);
      return item.id;
    },
    { actor, kinds },
  );
}

export const skillOf = (seat: Seat, actor: string) => itemOf(seat, actor, "Skill", "lossTalent");

/** Rolls through the macro API with no dialog, and gives the card's id, or null when it is refused. */
export function roll(seat: Seat, actor: string, ref: string, options: object = {}): Promise<string | null> {
  return seat.page.evaluate(
    async ({ actor, ref, options }) =>
      (await game.system.api.roll(actor, ref, { skipDialog: true, ...options }))?.id ?? null,
    { actor, ref, options },
  );
}

export async function offersOn(seat: Seat, card: string): Promise<{ id: string; label: string; blocked: string }[]> {
  await seat.page.waitForFunction((card) => game.messages.has(card), card, { polling: 20 });
  return seat.page.evaluate((card) => game.system.api.offers(game.messages.get(card)), card);
}

/** Takes the first offer whose id starts with `offer`. */
export async function take(seat: Seat, card: string, offer: string, declare: object = {}): Promise<boolean> {
  const id = (await offersOn(seat, card)).find(({ id }) => id.startsWith(offer))?.id ?? offer;
  return seat.page.evaluate(
    ({ card, id, declare }) => game.system.api.take(game.messages.get(card), id, { skipDialog: true, declare }),
    { card, id, declare },
  );
}

export function poolsOf(seat: Seat, actor: string): Promise<Record<string, number>> {
  return seat.page.evaluate(
    (actor) =>
      Object.fromEntries(
        fromUuidSync(actor)
          .system.pools()
          .map(({ path, value }) => [path, value]),
      ),
    actor,
  );
}

export const cardIn = (seat: Seat, card: string) => seat.page.locator(`.chat-log [data-message-id="${card}"]`);
