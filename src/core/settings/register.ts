import { syncConditions } from "../documents/conditions.ts";
import { allActors } from "../foundry/lookups.ts";
import { SYSTEM } from "../foundry/system.ts";
import { allGames, langRoot, requireGame } from "../registry.ts";
import { editHouse } from "./house-page.ts";
import { registerMenu } from "./menu.ts";

/** Derived numbers follow the house rules, so actors are prepared and drawn again. */
function redrawActors(): void {
  for (const actor of allActors()) {
    actor.reset();
    actor.render();
    syncConditions(actor);
  }
  void ui.combat.render();
}

export function registerSettings(onGameChange: () => void): void {
  const choices = Object.fromEntries(allGames().map((each) => [each.id, `${langRoot(each)}.name`]));
  game.settings.register(SYSTEM, "game", {
    name: "QUATUOR.setting.game.name",
    hint: "QUATUOR.setting.game.hint",
    scope: "world",
    config: true,
    type: String,
    choices: { "": "QUATUOR.setting.game.none", ...choices },
    default: "",
    onChange: onGameChange,
  });
  game.settings.register(SYSTEM, "showNpcScores", {
    name: "QUATUOR.setting.showNpcScores.name",
    hint: "QUATUOR.setting.showNpcScores.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  for (const { house } of allGames()) {
    const options = { scope: "world", config: false, type: Object, default: {}, onChange: redrawActors } as const;
    game.settings.register(SYSTEM, house.setting, options);
  }
  registerMenu("house", "fa-scale-balanced", () => editHouse(requireGame()));
}
