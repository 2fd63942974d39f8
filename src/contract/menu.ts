import { registerMenu } from "../core/foundry/menu.ts";

/** Adds the self-check to the settings, for players too. Its code is fetched only when it is opened. */
export function registerSelfCheck(): void {
  Hooks.once("init", () => {
    const open = async (): Promise<void> => (await import("./window.ts")).openSelfCheck();
    registerMenu("selfCheck", "fa-stethoscope", open, false);
  });
}
