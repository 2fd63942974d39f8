import type { GameModels } from "../../data/game.ts";
import { SYSTEM } from "../../engine/system.ts";
import type { JsonObject } from "../../rules/json.ts";
import { client } from "../client.ts";
import { askPrices } from "./price-form.ts";
import { loadShop } from "./shop.ts";

export async function editPrices(owner: GameModels | undefined): Promise<void> {
  const shop = await loadShop(owner);
  const rules = await askPrices(client, shop);
  if (rules) await game.settings.set(SYSTEM, shop.rules.prices.setting, { rules } as unknown as JsonObject);
}
