import { type Control, controlFor, heading } from "../forms/controls.ts";
import { ask } from "../forms/dialog.ts";
import type { AnyField } from "../foundry/fields.ts";
import { t } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { Game } from "../game.ts";
import { langRoot } from "../registry.ts";
import type { Bag } from "../rules/changes.ts";

/** The inputs for a game's optional rules, or for its house defaults. */
export function houseControls(of: Game, optional: boolean): Control[] {
  const root = langRoot(of);
  return Object.entries(of.house.schema() as Record<string, AnyField>)
    .filter(([key]) => of.house.optional.includes(key) === optional)
    .flatMap(([key, field]) => {
      const control = controlFor(field, key, `${root}.house.${key}.name`);
      return control ? { ...control, hint: `${root}.house.${key}.hint` } : [];
    });
}

export async function saveHouse({ house }: Game, rules: object): Promise<void> {
  house.check(rules);
  await game.settings.set(SYSTEM, house.setting, rules as Bag);
}

export async function editHouse(of: Game): Promise<void> {
  const section = (title: string, optional: boolean): Control[] => {
    const controls = houseControls(of, optional);
    return controls.length > 0 ? [heading(title), ...controls] : [];
  };
  const controls = [...section("QUATUOR.house.optional", true), ...section("QUATUOR.house.defaults", false)];
  const answer = await ask({
    title: t("QUATUOR.house.title", { game: `${langRoot(of)}.name` }),
    text: "QUATUOR.house.text",
    submit: "QUATUOR.dialog.save",
    initial: of.house.current(),
    controls: () => controls,
    check: (rules) => of.house.check(rules),
    alternatives: () => [{ id: "reset", label: t("QUATUOR.house.reset"), always: true }],
  });
  if (answer) await saveHouse(of, answer.alternative ? of.house.defaults : answer.values);
}
