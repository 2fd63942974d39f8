/** Purses and prices, as sheets show them. */
import type { ActorState, ItemState } from "../../engine/actors/actor.ts";
import { coinName, coinsFor, coinsText } from "../../engine/goods/coinage.ts";
import { coinsOf } from "../../engine/goods/purse.ts";
import type { Client } from "../../engine/play/client.ts";
import { language, t } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { type Coin, type Coins, withoutZeros } from "../../rules/coins.ts";
import { shownCoins, type TypedCoins } from "../../engine/goods/amounts.ts";

/** For the `q/core/purse` partial. */
export interface PurseView {
  coins: { id: string; name: string; count: string; isNone: boolean; hint: string }[];
  buttons: { do: string; label: string; blocked?: string | undefined }[];
  isEmpty: boolean;
}

function hintOf({ isRemoved, rate }: Coin, below: Coin | undefined, all: readonly Coin[]): string {
  if (isRemoved) return t("QUATUOR.coins.isRemoved");
  return below && rate ? t("QUATUOR.coins.worth", { amount: coinsText(all, { [below.id]: rate }) }) : "";
}

/** Undefined while the table has no coins, except for a GM who is editing and may want to name some. */
export function purseView(
  { world, user }: Client,
  actor: ActorState,
  editable: boolean,
  editing: boolean,
): PurseView | undefined {
  const all = coinsOf(world, actor);
  const shown = shownCoins(all, actor.purse);
  const isEmpty = shown.every(({ id }) => !actor.purse[id]);
  if (shown.length === 0) {
    return user.isGM && editing
      ? { coins: [], buttons: [{ do: "editCoins", label: "QUATUOR.coins.name" }], isEmpty }
      : undefined;
  }
  const inPlay = all.filter(({ isRemoved }) => !isRemoved);
  const coins = shown.map((coin) => ({
    id: coin.id,
    name: coinName(coin.name),
    count: (actor.purse[coin.id] ?? 0).toLocaleString(language()),
    isNone: !actor.purse[coin.id],
    hint: hintOf(coin, inPlay[inPlay.indexOf(coin) - 1], all),
  }));
  const blocked = isEmpty ? "QUATUOR.purse.isEmpty" : undefined;
  const buttons = [
    { do: "payCoins", label: "QUATUOR.purse.pay", blocked },
    { do: "receiveCoins", label: "QUATUOR.purse.receive" },
    { do: "giveCoins", label: "QUATUOR.transfer.give", blocked },
  ];
  return { coins, buttons: editable ? buttons : [], isEmpty };
}

export function priceOf(item: ItemState): Coins {
  return withoutZeros((item.storedAt("price") ?? {}) as TypedCoins);
}

/** Blank for an item with no price. */
export function priceText(world: World, item: ItemState): string {
  const price = priceOf(item);
  return coinsText(coinsFor(world, item.type, price), price);
}

/** One fact, or none for an item with no price. */
export function priceFacts(world: World, item: ItemState): string[] {
  const amount = priceText(world, item);
  return amount ? [t("QUATUOR.purse.priceOf", { amount })] : [];
}
