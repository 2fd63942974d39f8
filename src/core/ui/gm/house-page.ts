import type { GameModels } from "../../data/game.ts";
import { langRoot } from "../../data/registry.ts";
import { type Control, controlFor, heading } from "../../engine/forms/controls.ts";
import { confirm, showForm } from "../../engine/play/prompts.ts";
import { SYSTEM } from "../../engine/system.ts";
import { t } from "../../engine/text.ts";
import type { AnyField } from "../../rules/fields.ts";
import type { JsonObject } from "../../rules/json.ts";
import { client } from "../client.ts";

type Section = "optional" | "defaults";

/** The inputs for a game's optional rules, or for its house defaults. */
export function houseControls(played: GameModels, section: Section): Control[] {
  const { fields, optional } = played.house;
  return Object.entries(fields as Record<string, AnyField>)
    .filter(([key]) => optional.includes(key) === (section === "optional"))
    .flatMap(([key, field]) => {
      const control = controlFor(field, key, field.label ?? key);
      return control ? { ...control, hint: `${langRoot(played)}.house.${key}.hint` } : [];
    });
}

function sectionOf(played: GameModels, section: Section): Control[] {
  const controls = houseControls(played, section);
  return controls.length > 0 ? [heading(`QUATUOR.house.${section}`), ...controls] : [];
}

export async function saveHouse({ house }: GameModels, rules: object): Promise<void> {
  house.check(rules);
  await game.settings.set(SYSTEM, house.setting, rules as JsonObject);
}

/** `typed` is what the page held when the GM thought better of resetting it. */
export async function editHouse(played: GameModels, typed?: object): Promise<void> {
  const { house } = played;
  const controls = [...sectionOf(played, "optional"), ...sectionOf(played, "defaults")];
  const result = await showForm(client, {
    title: t("QUATUOR.house.title", { game: `${langRoot(played)}.name` }),
    text: "QUATUOR.house.text",
    submit: "QUATUOR.dialog.save",
    initial: typed ?? client.world.house(house),
    controls: () => controls,
    check: (rules) => house.check(rules),
    alternatives: () => [{ id: "reset", label: t("QUATUOR.house.reset"), always: true }],
  });
  if (!result) return;
  if (!result.alternative) return saveHouse(played, result.values);
  const isSure = await confirm(client, "QUATUOR.house.reset", "QUATUOR.house.resetText");
  return isSure ? saveHouse(played, house.defaults) : editHouse(played, result.values);
}
