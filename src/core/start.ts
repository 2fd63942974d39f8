import { createApi } from "./api.ts";
import { itemCard } from "./cards/item-card.ts";
import { keepCardsFresh } from "./cards/mount.ts";
import { followFights, QuatuorCombat, QuatuorCombatant } from "./combat/combat.ts";
import { QuatuorTracker } from "./combat/tracker.ts";
import { cardModel } from "./data/card-model.ts";
import type { ModelClass } from "./data/model.ts";
import { QuatuorActor } from "./documents/actor.ts";
import { followConditions, listStatuses } from "./documents/conditions.ts";
import { QuatuorItem } from "./documents/item.ts";
import { QuatuorMessage } from "./documents/message.ts";
import { attempt } from "./foundry/i18n.ts";
import { SYSTEM } from "./foundry/system.ts";
import { templatesLoaded } from "./foundry/templates.ts";
import type { Game } from "./game.ts";
import { guardFormat } from "./migrations/guard.ts";
import { migrateWorld } from "./migrations/world.ts";
import { addGame, addKinds, allKinds } from "./registry.ts";
import { registerSettings } from "./settings/register.ts";
import { QuatuorActorSheet } from "./sheets/actor-sheet.ts";
import { QuatuorItemSheet } from "./sheets/item-sheet.ts";
import { openTable, registerTable } from "./table/index.ts";
import { dropPanel } from "./table/panel.ts";
import { startWriter } from "./writer/index.ts";

function registerModel(config: { dataModels: object }, type: string, Model: ModelClass<object>): void {
  // One model may serve several sub-types, and a migration needs to know which.
  class Registered extends Model {
    static subType = type;
  }
  Object.assign(config.dataModels, { [type]: Registered });
}

function registerGame({ actors, items, rolls }: Game): void {
  for (const [type, { model }] of Object.entries(actors)) {
    registerModel(CONFIG.Actor, type, model);
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ["health"], value: [] } });
  }
  for (const [type, { model }] of Object.entries(items)) registerModel(CONFIG.Item, type, model);
  CONFIG.Dice.rolls.push(...(rolls as unknown as typeof CONFIG.Dice.rolls));
}

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: QuatuorActor });
  Object.assign(CONFIG.Item, { documentClass: QuatuorItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: QuatuorMessage });
  Object.assign(CONFIG.Combat, { documentClass: QuatuorCombat });
  Object.assign(CONFIG.Combatant, { documentClass: QuatuorCombatant });
  Object.assign(CONFIG.ui, { combat: QuatuorTracker });
  for (const kind of allKinds()) registerModel(CONFIG.ChatMessage, kind.type, cardModel(kind));
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "QUATUOR.name" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, QuatuorActorSheet, options);
  DocumentSheetConfig.registerSheet(Item, SYSTEM, QuatuorItemSheet, options);
}

/** Every game's sub-types are always registered, so that switching a world's game loses nothing. */
export function start(games: readonly Game[]): void {
  games.forEach(addGame);
  addKinds([itemCard]);
  Hooks.once("init", () => {
    guardFormat();
    registerTable();
    games.forEach(registerGame);
    registerDocuments();
    registerSettings(() => {
      listStatuses();
      dropPanel();
      void ui.combat.render();
      void ui.compendium.render();
    });
    listStatuses();
    Object.assign(game.system, { api: createApi() });
    void templatesLoaded();
  });
  Hooks.once("ready", () => {
    startWriter();
    keepCardsFresh();
    followFights();
    followConditions();
    void attempt(migrateWorld);
    openTable();
  });
}
