import { createApi } from "./api.ts";
import { itemCard } from "./cards/item-card.ts";
import { keepCardsFresh } from "./cards/mount.ts";
import { followFights, QuatuorCombat, QuatuorCombatant } from "./combat/combat.ts";
import { QuatuorTracker } from "./combat/tracker.ts";
import { cardModel } from "./data/card-model.ts";
import { QuatuorActor } from "./documents/actor.ts";
import { followConditions, listStatuses } from "./documents/conditions.ts";
import { QuatuorItem } from "./documents/item.ts";
import { QuatuorMessage } from "./documents/message.ts";
import { SYSTEM } from "./foundry/system.ts";
import { templatesLoaded } from "./foundry/templates.ts";
import type { Game } from "./game.ts";
import { addGame, addKinds, allKinds } from "./registry.ts";
import { registerSettings } from "./settings/register.ts";
import { QuatuorActorSheet } from "./sheets/actor-sheet.ts";
import { QuatuorItemSheet } from "./sheets/item-sheet.ts";
import { startWriter } from "./writer/index.ts";

function registerGame({ actors, items, rolls }: Game): void {
  for (const [type, { model }] of Object.entries(actors)) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: model });
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ["health"], value: [] } });
  }
  for (const [type, { model }] of Object.entries(items)) Object.assign(CONFIG.Item.dataModels, { [type]: model });
  CONFIG.Dice.rolls.push(...(rolls as unknown as typeof CONFIG.Dice.rolls));
}

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: QuatuorActor });
  Object.assign(CONFIG.Item, { documentClass: QuatuorItem });
  Object.assign(CONFIG.ChatMessage, { documentClass: QuatuorMessage });
  Object.assign(CONFIG.Combat, { documentClass: QuatuorCombat });
  Object.assign(CONFIG.Combatant, { documentClass: QuatuorCombatant });
  Object.assign(CONFIG.ui, { combat: QuatuorTracker });
  for (const kind of allKinds()) Object.assign(CONFIG.ChatMessage.dataModels, { [kind.type]: cardModel(kind) });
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
    games.forEach(registerGame);
    registerDocuments();
    registerSettings(() => {
      listStatuses();
      Hooks.callAll("quatuor.gameChanged");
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
  });
}
