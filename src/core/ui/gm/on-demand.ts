import { onDemand } from "../../engine/on-demand.ts";
import type * as GmWindows from "./windows.ts";

/** Until it is loaded, there is no panel to refresh or to drop. */
let loaded: typeof GmWindows | undefined;

export const loadGmWindows = onDemand(async () => {
  loaded = await import("./windows.ts");
  return loaded;
});

export async function openPanel(): Promise<void> {
  if (game.user.isGM) await (await loadGmWindows()).openPanel();
}

export function refreshPanel(): void {
  loaded?.refreshPanel();
}

export function dropPanel(): void {
  loaded?.dropPanel();
}
