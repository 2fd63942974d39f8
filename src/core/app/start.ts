import { cardModel } from "../data/card-model.ts";
import type { ModelClass } from "../data/model.ts";
import { PARTY } from "../data/party-model.ts";
import { allKinds, langRoot, playedGame } from "../data/registry.ts";
import { PARTY_TYPE } from "../engine/party/party.ts";
import { SYSTEM } from "../engine/system.ts";
import { useDictionary, useTermsOf } from "../engine/text.ts";
import { enforceNo3dDice } from "../foundry/dice-so-nice.ts";
import { trackFocus } from "../foundry/focus.ts";
import { keepEffectsOnItems } from "../foundry/generation.ts";
import { attempt } from "../foundry/notifications.ts";
import { registerHelpers, templatesLoaded } from "../foundry/templates.ts";
import { onWorldChange } from "../foundry/watch.ts";
import { followConditions } from "../sync/conditions.ts";
import { guardFormat } from "../sync/format-guard.ts";
import { migrateWorld } from "../sync/migration.ts";
import { followSummons } from "../sync/summons.ts";
import { keepTokenNumbers } from "../sync/token-numbers.ts";
import { syncTurnMarkers } from "../sync/turn-marker.ts";
import { startWriter } from "../sync/writer.ts";
import { watchCards } from "../ui/chat/changes.ts";
import { nameBlocks } from "../ui/chat/draw.ts";
import { keepCardsFresh } from "../ui/chat/mount.ts";
import { enrichRollLinks } from "../ui/chat/roll-links.ts";
import { translateCompendia } from "../ui/compendia.ts";
import { refreshDialogs } from "../ui/dialogs/dialog.ts";
import type { Game } from "../ui/game.ts";
import { addGames } from "../ui/games.ts";
import { loadGmWindows, refreshPanel } from "../ui/gm/on-demand.ts";
import { dressSidebar } from "../ui/gm/sidebar.ts";
import { acceptHotbarDrops, renewMacros } from "../ui/hotbar.ts";
import { numberNameplates } from "../ui/nameplates.ts";
import { followParty } from "../ui/party/on-demand.ts";
import { QuatuorActorSheet } from "../ui/sheets/actor-sheet.ts";
import { QuatuorItemSheet } from "../ui/sheets/item-sheet.ts";
import { listStatuses } from "../ui/statuses.ts";
import { showStrip } from "../ui/strip/strip.ts";
import { QuatuorTracker } from "../ui/tracker/tracker.ts";
import { QuatuorActor } from "./actor.ts";
import { createApi } from "./api.ts";
import { QuatuorCombat } from "./combat.ts";
import { QuatuorCombatant } from "./combatant.ts";
import { QuatuorEffect } from "./effect.ts";
import { QuatuorItem } from "./item.ts";
import { placeCardsBeforeModules, QuatuorMessage } from "./message.ts";
import { registerSettings } from "./settings.ts";
import { QuatuorToken } from "./token.ts";

function registerModel(config: { dataModels: object }, type: string, Model: ModelClass<object>): void {
  // One model may serve several sub-types, and a migration needs to know which.
  class Registered extends Model {
    static subType = type;
  }
  Object.assign(config.dataModels, { [type]: Registered });
}

function registerModels({ actors, items, roll }: Game): void {
  for (const [type, { model }] of Object.entries(actors)) {
    registerModel(CONFIG.Actor, type, model);
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ["health"], value: [] } });
  }
  for (const [type, { model }] of Object.entries(items)) registerModel(CONFIG.Item, type, model);
  if (roll) CONFIG.Dice.rolls.push(roll as unknown as (typeof CONFIG.Dice.rolls)[number]);
}

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: QuatuorActor });
  Object.assign(CONFIG.Item, { documentClass: QuatuorItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: QuatuorEffect });
  keepEffectsOnItems();
  Object.assign(CONFIG.ChatMessage, { documentClass: QuatuorMessage });
  Object.assign(CONFIG.Combat, { documentClass: QuatuorCombat });
  Object.assign(CONFIG.Combatant, { documentClass: QuatuorCombatant });
  Object.assign(CONFIG.Token, { documentClass: QuatuorToken });
  Object.assign(CONFIG.ui, { combat: QuatuorTracker });
  registerModel(CONFIG.Actor, PARTY_TYPE, PARTY.model);
  Object.assign(CONFIG.Actor.trackableAttributes, { [PARTY_TYPE]: { bar: [], value: [] } });
  for (const { type } of allKinds()) registerModel(CONFIG.ChatMessage, type.name, cardModel(type));
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "QUATUOR.name" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, QuatuorActorSheet, options);
  DocumentSheetConfig.registerSheet(Item, SYSTEM, QuatuorItemSheet, options);
}

function refreshFights(): void {
  if (game.combats.size === 0) return;
  void ui.combat.render();
  void syncTurnMarkers();
}

function onInit(games: readonly Game[]): void {
  useDictionary(game.i18n);
  useTermsOf(() => langRoot(playedGame()));
  guardFormat();
  games.forEach(registerModels);
  registerDocuments();
  registerSettings();
  listStatuses();
  placeCardsBeforeModules();
  nameBlocks();
  acceptHotbarDrops();
  enforceNo3dDice();
  enrichRollLinks();
  dressSidebar();
  trackFocus();
  Object.assign(game.system, { api: createApi() });
  registerHelpers();
  void templatesLoaded();
}

function onReady(): void {
  startWriter();
  watchCards();
  keepCardsFresh();
  showStrip();
  onWorldChange(refreshFights);
  onWorldChange(refreshPanel);
  onWorldChange(refreshDialogs);
  Hooks.on("updateChatMessage", refreshDialogs);
  Hooks.on("deleteChatMessage", refreshDialogs);
  followConditions();
  followSummons();
  followParty();
  keepTokenNumbers();
  numberNameplates();
  // So that the first roll does not wait for it.
  void attempt(() => playedGame()?.loadUi());
  void attempt(migrateWorld);
  void attempt(renewMacros);
  if (game.user.isActiveGM && !playedGame()) void attempt(async () => (await loadGmWindows()).welcome());
}

/** Every game's sub-types are always registered, so that switching a world's game loses nothing. */
export function start(games: readonly Game[]): void {
  addGames(games);
  Hooks.once("init", () => onInit(games));
  Hooks.once("setup", translateCompendia);
  Hooks.once("ready", onReady);
}
