import { declareRequest } from "../../../src/core/ui/gm/request-dialogs.ts";
import { postToParty, type Stage, stage } from "../cards/stage.ts";
import type { Seat } from "../support/table.ts";
import { readingOf } from "./facts.ts";

/** The hero, the friend and the NPC in the first round of a fight, with their initiative rolled. */
export async function fight(game) {
  const scene = stage(game);
  const combat = scene.table.startCombat([scene.hero, scene.friend, scene.foe]);
  await rollAllInitiative(scene);
  return { ...scene, combat };
}

export async function rollAllInitiative({ gm, table }: Stage) {
  for (const { actor } of table.world.fight().fighters) await gm.rollInitiative(actor.uuid);
}

export function currentActor({ table }: Stage): string | undefined {
  return table.rows.find(({ current }) => current)?.actor;
}

export function ask(scene: Stage, values: object): Promise<string> {
  return postToParty(scene, (client, party) => declareRequest(client, scene.game, party), values);
}

/** What a roll's dialog shows as it opens. */
export async function glanceAt(seat: Seat, actor: string, ref: string) {
  const dialog = await seat.openRoll(actor, ref);
  const seen = { reading: readingOf(dialog), notices: dialog.view.notices };
  await dialog.close();
  return seen;
}

/** The id of a defence that opens a dialog. */
export function defenceOn(seat: Seat, card: string): string {
  return seat.offers(card).findLast(({ id, blocked }) => id.startsWith("answer") && !blocked)!.id;
}
