import type { GameModels } from "../../data/game.ts";
import { SYSTEM } from "../../engine/system.ts";
import type { JsonObject } from "../../rules/json.ts";
import { client } from "../client.ts";
import { askHouse } from "./house-form.ts";

export async function saveHouse({ house }: GameModels, rules: object): Promise<void> {
  house.check(rules);
  await game.settings.set(SYSTEM, house.setting, rules as JsonObject);
}

export async function editHouse(played: GameModels): Promise<void> {
  const rules = await askHouse(client, played);
  if (rules) await saveHouse(played, rules);
}
