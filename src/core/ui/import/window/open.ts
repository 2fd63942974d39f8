import { playedGame, requirePlayedGame } from "../../../data/registry.ts";
import { onWorldChange } from "../../../foundry/watch.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { QuatuorImport } from "./window.ts";

/** One window for as long as the world plays one game, so that a paste outlasts its closing. */
let current: QuatuorImport | undefined;

export async function openImport(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("QUATUOR.importWindow.refuse.gmOnly");
  const played = requirePlayedGame();
  if (!current) watchWorld();
  if (current?.played !== played) {
    await current?.close();
    current = new QuatuorImport(played);
  }
  await current.open();
}

function watchWorld(): void {
  onWorldChange(followWorld);
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      // Where Foundry notes that a compendium is locked.
      if (key === "core.compendiumConfiguration") followWorld();
    });
  }
}

function followWorld(): void {
  if (current?.played === playedGame()) current?.followWorld();
  else void current?.close();
}
