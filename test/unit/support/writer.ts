import { COMMON_ACTOR_SCHEMA, type Receipt } from "../../../src/core/engine/actors/stored.ts";
import { COMMON_CARD_SCHEMA, type CardMessage } from "../../../src/core/engine/cards/stored.ts";
import type { UserRef } from "../../../src/core/engine/world.ts";
import type { ActorEdit } from "../../../src/core/engine/writes/actor-edit.ts";
import { planCommand } from "../../../src/core/engine/writes/plan-command.ts";
import { planMove } from "../../../src/core/engine/writes/plan-move.ts";
import { planPost } from "../../../src/core/engine/writes/plan-post.ts";
import { readRequest } from "../../../src/core/engine/writes/requests.ts";
import { writerFor } from "../../../src/core/engine/writes/writer.ts";
import { cleanData } from "../../../src/core/rules/field-values.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { MemoryEffect } from "./documents.ts";
import type { MemoryWorld } from "./world.ts";

/** What is left of a value once it has crossed the socket. */
const asSent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** The edit's log as it would be stored. Only the receipts that it files or voids are cleaned, which is slow. */
function storedReceipts({ actor, receipts }: ActorEdit): Receipt[] {
  return receipts.map((receipt) => {
    // An edit's copy of a receipt shares its list of changes with the original.
    const stored = actor.receipts.find(({ done }) => done === receipt.done);
    if (stored?.undoneBy === receipt.undoneBy) return stored;
    const schema = { receipts: COMMON_ACTOR_SCHEMA.receipts };
    return Object.freeze(cleanData<{ receipts: Receipt[] }>(schema, { receipts: [asSent(receipt)] }).receipts[0]);
  });
}

export function saveEdit(world: MemoryWorld, edit: ActorEdit) {
  if (!edit.hasChanged) return;
  const actor = world.documents.get(edit.actor.uuid)!;
  const values = {};
  const changed = edit.changedValues;
  for (const item of edit.newItems) actor.addItem(item);
  for (const { item, path, after } of changed) {
    if (item) actor.item(item).write({ [path]: asSent(after) });
    else values[path] = after;
  }
  const { embedded } = edit;
  const renewed = (list) => embedded.replaced(list).map(({ _id }) => _id);
  for (const id of [...embedded.deleted("effects"), ...renewed("effects")]) actor.removeEffect(id);
  for (const source of [...embedded.created("effects"), ...embedded.replaced("effects")])
    actor.effects.push(new MemoryEffect(asSent(source)));
  for (const id of [...embedded.deleted("items"), ...renewed("items")]) actor.item(id).delete();
  for (const source of [...embedded.created("items"), ...embedded.replaced("items")])
    actor.addItem(asSent(source) as any);
  actor.write(asSent(values), storedReceipts(edit));
  for (const [status, on] of edit.statuses) actor.setStatus(status, on);
}

export function storeCard(world: MemoryWorld, message: CardMessage) {
  const sent = asSent(message.stored);
  const stored = { ...cleanData(COMMON_CARD_SCHEMA, sent), data: sent.data };
  const authorId = message.author?.id ?? "";
  world.messages.set(message.id, {
    ...message,
    stored,
    get author() {
      return world.user(authorId);
    },
  });
}

/** Does in memory what `sync/` does in Foundry, with no fault or delay: has a request planned, then writes it. */
export function carryOut(world: MemoryWorld, sent: unknown, sender: UserRef) {
  const request = readRequest(asSent(sent));
  const writer = writerFor(world, request.actor);
  if (!writer) throw new Refusal("QUATUOR.refuse.noGm");
  const context = { world, sender, writer, time: world.now() };
  const edited: string[] = [];
  function save(edit: ActorEdit) {
    if (edit.hasChanged) edited.push(edit.actor.uuid);
    saveEdit(world, edit);
  }

  if (request.op === "post") {
    // Here a roll's JSON is the list of its faces.
    const { edits, message } = planPost(context, request, request.roll ? JSON.parse(request.roll) : []);
    for (const edit of edits) save(edit);
    storeCard(world, { ...message, author: writer.isGM ? sender : writer });
  } else if (request.op === "move") {
    const { edits, updates } = planMove(context, request);
    for (const edit of edits) save(edit);
    for (const { id, stored, audience } of updates) {
      const message = world.message(id)!;
      storeCard(world, { ...message, ...audience, stored: { ...message.stored, ...stored } });
    }
  } else if (request.op === "deed") {
    save(planCommand(context, request));
  } else {
    throw new Error("Only the relay between browsers stores a card for another user");
  }
  world.requestsCarriedOut += 1;
  for (const uuid of edited) world.afterEdit(uuid);
}
