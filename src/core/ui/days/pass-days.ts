import type { GameModels } from "../../data/game.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { type RestRates, restRules } from "../../engine/days/rates.ts";
import type { Client } from "../../engine/play/client.ts";
import { followWorld } from "../../engine/play/follow-world.ts";
import { postCard } from "../../engine/play/post.ts";
import { askDays } from "./dialog.ts";

/** What it needs of the GM's panel. */
export interface DaysTable {
  /** The characters present, as they are now. */
  party(): ActorState[];
  save(setting: `${string}Rules`, rates: RestRates): Promise<unknown>;
}

/** Asks the GM, keeps the rates that they typed, and posts the card. Gives the card's id. */
export async function passDays(client: Client, played: GameModels, table: DaysTable): Promise<string | undefined> {
  const gameUi = await played.loadUi();
  const rules = (await gameUi.loadDays?.())?.days;
  const answer = await followWorld(client, (live) => askDays(live, played, table.party(), rules));
  if (!answer) return undefined;
  if (answer.rates) await table.save(restRules(played.id).setting, answer.rates);
  return postCard(client, undefined, answer.draft);
}
