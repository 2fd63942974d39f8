import { playedGame } from "../../data/registry.ts";
import { SYSTEM } from "../../engine/system.ts";
import { t } from "../../engine/text.ts";
import { attempt } from "../../foundry/notifications.ts";
import { openImport } from "../import/on-demand.ts";
import { openParty } from "../party/on-demand.ts";
import { loadGmWindows, openPanel } from "./on-demand.ts";

function addButton(directory: HTMLElement, className: string, label: string, open: () => Promise<void>): void {
  if (directory.querySelector(`.${className}`)) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = className;
  button.textContent = t(label);
  button.addEventListener("click", () => void attempt(open));
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

async function createNpc(): Promise<void> {
  await (await loadGmWindows()).createNpc();
}

function addImportButton(directory: HTMLElement): void {
  if (game.user.isGM) addButton(directory, "q-import-button", "QUATUOR.menu.import.name", openImport);
}

function addButtons(directory: HTMLElement): void {
  if (game.user.isGM) addButton(directory, "q-npc-button", "QUATUOR.npc.title", createNpc);
  if (game.user.isGM) addButton(directory, "q-panel-button", "QUATUOR.menu.panel.name", openPanel);
  addButton(directory, "q-party-button", "QUATUOR.party.name", openParty);
  addImportButton(directory);
}

function hideOtherGames(directory: HTMLElement): void {
  const played = playedGame();
  const isForeign = ({ dataset: { pack = "" } }: HTMLElement): boolean =>
    played !== undefined && pack.startsWith(`${SYSTEM}.`) && !pack.startsWith(`${SYSTEM}.${played.id}-`);
  for (const entry of directory.querySelectorAll<HTMLElement>("[data-pack], [data-folder-id]")) {
    const packs = entry.dataset.pack ? [entry] : [...entry.querySelectorAll<HTMLElement>("[data-pack]")];
    entry.classList.toggle("q-other-game", packs.length > 0 && packs.every(isForeign));
  }
}

/** Puts Quatuor's buttons above the actors and the items, and shows only the played game's compendia. */
export function dressSidebar(): void {
  Hooks.on("renderActorDirectory", (_app, element) => addButtons(element));
  Hooks.on("renderItemDirectory", (_app, element) => addImportButton(element));
  Hooks.on("renderCompendiumDirectory", (_app, element) => hideOtherGames(element));
}
