import { withoutZeros } from "../../rules/coins.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Draft } from "../cards/draft.ts";
import { countedCoins, countedText } from "../goods/coinage.ts";
import { coinsOf } from "../goods/purse.ts";
import { quantityOf } from "../goods/quantity.ts";
import { type Handover, transferDraft } from "../goods/transfer.ts";
import type { World } from "../world.ts";
import { carriedBy } from "./fallen.ts";

/** All that can be taken from an actor, in words. */
export function lootText(world: World, actor: ActorState): string {
  const goods = carriedBy(actor).map((item) => ({ name: item.name, count: quantityOf(item) }));
  return countedText([...countedCoins(coinsOf(world, actor), actor.purse), ...goods]);
}

function handoverOf(fallen: ActorState, party: string): Handover {
  const items = carriedBy(fallen).map((item) => ({ id: item.id, quantity: quantityOf(item) }));
  return { from: fallen.uuid, to: party, coins: withoutZeros(fallen.purse), items };
}

export function requireLoot(fallen: readonly ActorState[]): void {
  if (fallen.length === 0) throw new Refusal("QUATUOR.loot.nothing");
}

/** The card that empties their pockets into the party's stash, whose UUID is given. */
export function lootDraft(fallen: readonly ActorState[], party: string): Draft {
  requireLoot(fallen);
  const handovers = fallen.map((actor) => handoverOf(actor, party));
  return { ...transferDraft("loot", handovers), mode: "public" };
}
