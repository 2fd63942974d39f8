import { actorModelOf } from "../data/actor-model.ts";
import { itemModelOf, shownName } from "../data/item-model.ts";
import type { ActorState } from "../engine/actors/actor.ts";
import { isNpc } from "../engine/actors/names.ts";
import { isParty } from "../engine/party/party.ts";
import { type ItemRef, rollItem } from "../engine/play/roll.ts";
import { requireActor } from "../engine/world.ts";
import { actorDocument, idOf } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";
import { Refusal } from "../rules/refusal.ts";
import { client } from "./client.ts";

/** What a hotbar macro holds. */
export interface Shortcut extends ItemRef {
  /** A UUID. */
  actor: string;
  /** Whether the selected NPC rolls in that actor's stead. */
  anyNpc?: boolean;
}

/** The whole command of a macro made by release 1.0. */
const FIRST_COMMAND = /^game\.system\.api\.roll\("([\w.]+)", "(\w{16})"\);$/;

function ownedItemAt(uuid: unknown): Item | undefined {
  const [actor = "", id = ""] = String(uuid).split(".Item.");
  return actorDocument(actor)?.items.get(id);
}

function commandFor(uuid: string, item: ItemRef): string {
  // An NPC's token is soon deleted, so its macro names the directory's actor.
  const directoryUuid = uuid.replace(/^Scene\..*\.(?=Actor\.)/, "");
  const owner = client.world.actor(uuid) ?? client.world.actor(directoryUuid);
  const anyNpc = owner !== undefined && isNpc(owner);
  const shortcut: Shortcut = anyNpc ? { actor: directoryUuid, ...item, anyNpc } : { actor: uuid, ...item };
  return `game.system.api.rollItem(${JSON.stringify(shortcut)}, event);`;
}

async function placeMacro(item: Item, actor: Actor, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("QUATUOR.hotbar.noScripts");
  const command = commandFor(actor.uuid, { id: idOf(item), name: item.name });
  const macro =
    game.macros.find((known) => known.command === command && known.isAuthor) ??
    (await Macro.create({ name: shownName(item), img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** A skill or weapon dropped on the hotbar becomes a macro that rolls it. */
export function acceptHotbarDrops(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const item = ownedItemAt((data as { uuid?: unknown }).uuid);
    const actor = item?.actor;
    if (!actor || isParty(actor) || !itemModelOf(item)?.isRollable) return true;
    void attempt(() => placeMacro(item, actor, slot));
    return false;
  });
}

/** Rewrites this user's macros from release 1.0, unless they were edited. They work as they are, but read no click. */
export async function renewMacros(): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return;
  const updates = game.macros.contents.flatMap((macro) => {
    const [, uuid, id] = FIRST_COMMAND.exec(macro.command) ?? [];
    if (!uuid || !id || !macro.isAuthor) return [];
    const name = actorDocument(uuid)?.items.get(id)?.name ?? macro.name;
    return [{ _id: macro.id, command: commandFor(uuid, { id, name }) }];
  });
  if (updates.length > 0) await Macro.updateDocuments(updates);
}

/** A selected character is passed over: players keep their own token selected while they roll for a companion. */
function rollerOf({ actor, anyNpc }: Shortcut): ActorState {
  const selected = actorModelOf(canvas.tokens?.controlled[0]?.actor);
  return anyNpc && selected && isNpc(selected) ? selected : requireActor(client.world, actor);
}

/** Gives the card's id. Shift counts on a click only, since some keyboards need it to type the slot's digit. */
export async function runShortcut(shortcut: Shortcut, event: Event | undefined): Promise<string | undefined> {
  const click = event?.type === "click" ? (event as MouseEvent) : undefined;
  if (click && click.detail > 1) return undefined;
  return rollItem(client, rollerOf(shortcut), shortcut, { skipDialog: click?.shiftKey ?? false });
}
