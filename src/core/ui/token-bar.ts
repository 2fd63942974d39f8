import type { ActorModel } from "../data/actor-model.ts";
import { ADJUST } from "../engine/actors/common-commands.ts";
import { barAdjustment } from "../engine/actors/token-bar.ts";
import { sendCommand } from "../engine/play/post.ts";
import { valueAt } from "../rules/json.ts";
import { client } from "./client.ts";

/** Turns what was typed in the token HUD into a logged Adjust. */
export async function adjustFromBar(actor: ActorModel, path: string, value: number, isDelta: boolean): Promise<void> {
  const adjustment = barAdjustment(actor, { path, value, isDelta, shown: Number(valueAt(actor, path)) });
  if (adjustment) await sendCommand(client, actor, ADJUST, { ...adjustment, note: "QUATUOR.bar.note" });
}

/** Whether play moves this number, so that a change to it belongs in the log. */
export function isLoggedBar(actor: ActorModel, path: string): boolean {
  return path === "health.value" || actor.pools().some((pool) => pool.path === path);
}
