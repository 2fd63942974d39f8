/** The stash, as lists, and taking from it. */
import type { ActorModel } from "../../data/actor-model.ts";
import type { GameModels } from "../../data/game.ts";
import type { ItemModel } from "../../data/item-model.ts";
import { gameOf } from "../../data/registry.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { isOfPlayedGame } from "../../engine/game.ts";
import { isGoods } from "../../engine/goods/stacks.ts";
import type { Client } from "../../engine/play/client.ts";
import { t } from "../../engine/text.ts";
import { giveItem } from "../goods/give-dialogs.ts";
import type { SheetTools } from "../sheets/tools.ts";
import type { Click } from "../sheets/types.ts";
import type { ListView, RowSpec, SheetButton } from "../sheets/views.ts";

/** By what follows the game's id in a sub-type. */
const SHELVES: Record<string, string> = {
  Weapon: "QUATUOR.party.shelf.weapon",
  Armour: "QUATUOR.party.shelf.armour",
  Shield: "QUATUOR.party.shelf.shield",
  Potion: "QUATUOR.party.shelf.potion",
  Gear: "QUATUOR.party.shelf.gear",
};

const TAKE: SheetButton = { do: "take", label: "QUATUOR.party.take" };
const GIVE: SheetButton = { do: "giveItem", label: "QUATUOR.transfer.give" };

function rowOf(item: ItemModel, { client, editing }: SheetTools): RowSpec {
  const quantity = item.storedAt("quantity");
  if (typeof quantity !== "number") return {};
  const count = `× ${quantity}`;
  const facts = item.facts().filter((fact) => fact !== count);
  const canLeave = !editing && quantity > 0 && isGoods(item);
  return {
    note: facts.join(" · "),
    value: editing || quantity === 1 ? "" : count,
    muted: quantity === 0,
    inputs: ["quantity"],
    buttons: canLeave ? [client.user.isGM ? GIVE : TAKE] : [],
  };
}

/** One list for each kind of item that the stash holds. In edit mode, also those that can be added to it. */
function stashLists(party: ActorModel, played: GameModels, tools: SheetTools): ListView[] {
  return Object.keys(played.items).flatMap((type) => {
    const shelf = SHELVES[type.slice(played.id.length)];
    const items = party.items.filter((item) => item.type === type);
    if (items.length === 0 && !(shelf && tools.editing)) return [];
    return tools.list({ title: shelf ?? `TYPES.Item.${type}`, type, items, row: (item) => rowOf(item, tools) });
  });
}

/** Two columns, or as many as there are lists. */
export function stashColumns(party: ActorModel, played: GameModels, tools: SheetTools): ListView[][] {
  const lists = stashLists(party, played, tools);
  const half = Math.ceil(lists.length / 2);
  return [lists.slice(0, half), lists.slice(half)].filter((column) => column.length > 0);
}

/** What was put in while the world played another game. It waits for that game's return. */
export function otherGamesNote(party: ActorModel, played: GameModels | undefined): string {
  const names = party.items.filter(({ type }) => gameOf(type) !== played).map(({ name }) => name);
  return names.length > 0 ? t("QUATUOR.party.otherGames", { names: names.join(", ") }) : "";
}

/** Undefined when the user plays several characters, and has shown no preference. */
function takerFor(client: Client): ActorState | undefined {
  const { world, user } = client;
  const isOwn = ({ uuid, type, isCharacter }: ActorState): boolean =>
    isCharacter && isOfPlayedGame(world, type) && world.owns(user, uuid);
  const own = world.actors().filter(isOwn);
  return own.length === 1 ? own[0] : client.usualActors().find(isOwn);
}

export function takeFromStash(party: ActorModel, { client, item, skipDialog }: Click): Promise<unknown> {
  const taker = takerFor(client);
  return giveItem(client, party.uuid, item?.id ?? "", taker ? { to: taker.uuid, skipDialog } : {});
}
