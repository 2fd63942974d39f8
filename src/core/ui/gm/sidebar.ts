import { playedGame } from "../../data/registry.ts";
import { SYSTEM } from "../../engine/system.ts";
import { t } from "../../engine/text.ts";
import { attempt } from "../../foundry/notifications.ts";
import { openPanel } from "./on-demand.ts";

function addPanelButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".q-panel-button")) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "q-panel-button";
  button.textContent = t("QUATUOR.menu.panel.name");
  button.addEventListener("click", () => void attempt(openPanel));
  (directory.querySelector(".header-actions") ?? directory).append(button);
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

/** Puts the GM's panel above the actors, and shows only the played game's compendia. */
export function dressSidebar(): void {
  Hooks.on("renderActorDirectory", (_app, element) => addPanelButton(element));
  Hooks.on("renderCompendiumDirectory", (_app, element) => hideOtherGames(element));
}
