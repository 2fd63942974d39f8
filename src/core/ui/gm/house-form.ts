import type { GameModels } from "../../data/game.ts";
import { langRoot } from "../../data/registry.ts";
import type { Client } from "../../engine/play/client.ts";
import { confirm, showForm } from "../../engine/play/prompts.ts";
import { t } from "../../engine/text.ts";
import { houseControls } from "./house-controls.ts";

/** The rules to store, or undefined when the GM gives up. `typed` is what the page held before a reset was declined. */
export async function askHouse(client: Client, played: GameModels, typed?: object): Promise<object | undefined> {
  const { house } = played;
  const result = await showForm(client, {
    title: t("QUATUOR.house.title", { game: `${langRoot(played)}.name` }),
    text: "QUATUOR.house.text",
    submit: "QUATUOR.dialog.save",
    isPage: true,
    initial: typed ?? client.world.house(house),
    controls: (rules) => houseControls(played, rules),
    check: (rules) => house.check(rules),
    alternatives: () => [{ id: "reset", label: t("QUATUOR.house.reset"), always: true }],
  });
  if (!result?.alternative) return result?.values;
  const isSure = await confirm(client, "QUATUOR.house.reset", "QUATUOR.house.resetText");
  return isSure ? house.defaults : askHouse(client, played, result.values);
}
