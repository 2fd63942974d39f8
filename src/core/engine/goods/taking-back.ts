/** A transfer is undone for all of its sides or for none. This reads their receipts, which no other player can edit. */
import { Refusal } from "../../rules/refusal.ts";
import { valueAt } from "../../rules/json.ts";
import { type ActorState, itemOf } from "../actors/actor.ts";
import type { AppliedChange } from "../actors/changes.ts";
import { actorRef } from "../actors/names.ts";
import type { ChainEffect } from "../cards/effects.ts";
import type { UserRef, World } from "../world.ts";
import { writerFor } from "../writes/writer.ts";

/** Whether the actor still has what this change gave it, and no more of a stack that an undo would delete. */
function stillHolds(actor: ActorState, applied: AppliedChange): boolean {
  if (applied.op === "create") {
    return itemOf(actor, applied.source._id)?.storedAt("quantity") === valueAt(applied.source, "system.quantity");
  }
  if (applied.op !== "add" || applied.by < 0) return true;
  const holder = applied.item ? itemOf(actor, applied.item) : actor;
  return Number(holder?.storedAt(applied.path)) >= applied.by;
}

/** Throws a Refusal unless every side of the transfers among these effects can be reversed. */
export function requireTakenBackWhole(world: World, writer: UserRef, ended: readonly ChainEffect[]): void {
  for (const { sides, card, key, actor: uuid } of ended) {
    if (sides === undefined) continue;
    if (ended.filter((other) => other.card === card).length !== sides) throw new Refusal("QUATUOR.refuse.malformed");
    const actor = world.actor(uuid);
    if (!actor) throw new Refusal("QUATUOR.transfer.sideGone");
    if (writerFor(world, uuid)?.id !== writer.id) throw new Refusal("QUATUOR.refuse.noGm");
    const receipt = actor.receipts.find((each) => each.key === key && !each.undoneBy);
    if (!receipt) throw new Refusal("QUATUOR.refuse.tooOld");
    if (!receipt.done.every((applied) => stillHolds(actor, applied))) {
      throw new Refusal("QUATUOR.transfer.spent", { name: actorRef(world, actor).name });
    }
  }
}
