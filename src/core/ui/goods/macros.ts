/** What the macro API does with money and goods. It is fetched at the first call. */
import type { ActorState } from "../../engine/actors/actor.ts";
import { findStacks } from "../../engine/ammunition/stacks.ts";
import { asTyped } from "../../engine/forms/values.ts";
import { coinsOf, PAY, RECEIVE } from "../../engine/goods/purse.ts";
import { quantityOf } from "../../engine/goods/quantity.ts";
import type { Handover } from "../../engine/goods/transfer.ts";
import type { Client } from "../../engine/play/client.ts";
import { postCard, sendCommand } from "../../engine/play/post.ts";
import { parseInteger } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { readAmount } from "../../engine/goods/amounts.ts";
import { giftDraft } from "./give-dialogs.ts";

export type Amount = number | string | Record<string, number | string>;

export interface Gift {
  coins?: Amount;
  /** Its id, its name or its slug. */
  item?: string;
  /** The whole stack by default. */
  quantity?: number | string;
  note?: string;
}

export function moveMoney(
  client: Client,
  actor: ActorState,
  way: "pay" | "receive",
  amount: Amount,
  note = "",
): Promise<void> {
  const coins = readAmount(coinsOf(client.world, actor), amount);
  return sendCommand(client, actor, way === "pay" ? PAY : RECEIVE, { coins, note });
}

function itemsOf(giver: ActorState, { item: ref, quantity }: Gift): Handover["items"] {
  if (ref === undefined) return [];
  const item = giver.items.find(({ id, name }) => ref === id || ref === name) ?? findStacks(giver.items, ref)[0];
  if (!item) throw new Refusal("QUATUOR.transfer.noSuchItem", { name: giver.name, ref });
  const asked = parseInteger("QUATUOR.transfer.quantity", asTyped(quantity), 1, LIMITS.score);
  return [{ id: item.id, quantity: asked ?? (quantityOf(item) || 1) }];
}

export function give(
  client: Client,
  giver: ActorState,
  receiver: ActorState,
  gift: Gift = {},
): Promise<string | undefined> {
  const coins = gift.coins === undefined ? {} : readAmount(coinsOf(client.world, giver), gift.coins);
  const handover = { from: giver.uuid, to: receiver.uuid, coins, items: itemsOf(giver, gift) };
  return postCard(client, giver, giftDraft(client, handover, gift.note));
}
