import { allGames, langRoot, requirePlayedGame } from "../data/registry.ts";
import { SYSTEM } from "../engine/system.ts";
import { tokenActorsInUse } from "../foundry/map.ts";
import { registerMenu } from "../foundry/menu.ts";
import { TABLE_TOPICS, tableSetting } from "../rules/house.ts";
import { syncConditions } from "../sync/conditions.ts";
import { refreshDialogs } from "../ui/dialogs/dialog.ts";
import { dropPanel, loadGmWindows, openPanel, refreshPanel } from "../ui/gm/on-demand.ts";
import { openImport } from "../ui/import/on-demand.ts";
import { listStatuses } from "../ui/statuses.ts";
import { outdateTokenActors } from "./token.ts";

function onGameChange(): void {
  listStatuses();
  dropPanel();
  void ui.combat.render();
  void ui.compendium.render();
}

/** Derived numbers follow the house rules, so the actors in use are prepared and drawn again. */
function onHouseChange(): void {
  for (const actor of game.actors) {
    actor.reset();
    syncConditions(actor);
  }
  outdateTokenActors();
  for (const actor of [...game.actors, ...tokenActorsInUse()]) actor.render();
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
  refreshDialogs();
  void ui.combat.render();
}

export function registerSettings(): void {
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
  game.settings.register(SYSTEM, "autoNpcs", {
    name: "QUATUOR.setting.autoNpcs.name",
    hint: "QUATUOR.setting.autoNpcs.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });

  const unlisted = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM, "absent", { ...unlisted, type: Array, default: [], onChange: refreshPanel });
  game.settings.register(SYSTEM, "skillLists", { ...unlisted, type: Object, default: {} });
  game.settings.register(SYSTEM, "skillDetails", { ...unlisted, type: Object, default: {} });
  for (const { id, house } of allGames()) {
    for (const setting of [house.setting, ...TABLE_TOPICS.map((topic) => tableSetting(id, topic))]) {
      game.settings.register(SYSTEM, setting, { ...unlisted, type: Object, default: {}, onChange: onHouseChange });
    }
  }

  registerMenu("panel", "fa-users", openPanel);
  registerMenu("import", "fa-file-import", openImport);
  registerMenu("house", "fa-scale-balanced", async () => (await loadGmWindows()).editHouse(requirePlayedGame()));
}
