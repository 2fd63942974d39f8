import { fightIn } from "../data/combats.ts";
import { foundryWorld } from "../data/world.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { isNewerWorld } from "./format-guard.ts";

/** Foundry's turn marker and End Turn button read `combat.turn`, so the active GM keeps it on the current row. */
export async function syncTurnMarkers(): Promise<void> {
  if (isNewerWorld() || !game.user.isActiveGM || !game.combats.some(({ started }) => started)) return;
  if (!(await isLeadingTab())) return;
  for (const combat of game.combats.filter(({ started }) => started)) {
    const { current } = fightIn(foundryWorld, combat);
    const index = combat.turns.findIndex(({ id }) => id === current?.fighter);
    const turn = index < 0 ? null : index;
    if (turn !== combat.turn) await combat.update({ turn }).catch(console.warn);
  }
}
