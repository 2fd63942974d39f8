import { addCoins, type Coin, type Coins } from "../../rules/coins.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type ActorState, itemOf } from "../actors/actor.ts";
import { type Change, changesTo, createItem, deleteItem } from "../actors/changes.ts";
import { netPayment, purseChanges, requireRoom } from "./purse.ts";
import { quantityOf } from "./quantity.ts";
import { canGrow, type GoodsSource, handedOver, isGoods, likenessOf } from "./stacks.ts";

interface Stack {
  source: GoodsSource;
  /** Undefined for one that the transfer brings. */
  before: number | undefined;
  quantity: number;
  takesMore: boolean;
}

/** One actor's coins and goods, as a transfer goes on. */
export class Holdings {
  #added: Coins = {};
  readonly #stacks: Stack[];

  constructor(readonly actor: ActorState) {
    this.#stacks = actor.items.filter(isGoods).map((item) => {
      const quantity = quantityOf(item);
      return { source: handedOver(actor, item), before: quantity, quantity, takesMore: canGrow(item) };
    });
  }

  get #purse(): Coins {
    return addCoins(this.actor.purse, this.#added);
  }

  get changes(): Change[] {
    const ofStacks = this.#stacks.flatMap(({ source, before, quantity }) => {
      if (before === undefined) return createItem({ ...source, system: { ...source.system, quantity } });
      if (quantity === before) return [];
      if (quantity === 0) return deleteItem(source._id);
      return changesTo<{ quantity: number }>(source._id).raise("quantity", quantity - before);
    });
    return [...purseChanges(this.#added), ...ofStacks];
  }

  pay(coins: readonly Coin[], price: Coins): void {
    this.receive(coins, netPayment(coins, this.#purse, price));
  }

  receive(coins: readonly Coin[], amount: Coins): void {
    requireRoom(coins, this.#purse, amount);
    this.#added = addCoins(this.#added, amount);
  }

  /** Gives what the receiver gets. */
  take(id: string, quantity: number): GoodsSource {
    const item = itemOf(this.actor, id);
    if (!item) throw new Refusal("QUATUOR.transfer.itemGone");
    const stack = this.#stacks.find(({ source }) => source._id === id);
    if (!stack) throw new Refusal("QUATUOR.transfer.notGoods", { name: item.name });
    if (quantity > stack.quantity) throw new Refusal("QUATUOR.refuse.short", { name: item.name, left: stack.quantity });
    stack.quantity -= quantity;
    return stack.source;
  }

  /** Joins a like stack that has room, or else starts one under `newId`. */
  put(source: GoodsSource, quantity: number, newId: string): void {
    const likeness = likenessOf(source);
    const like = this.#stacks.find(
      (stack) => stack.takesMore && stack.quantity + quantity <= LIMITS.score && likenessOf(stack.source) === likeness,
    );
    if (like) like.quantity += quantity;
    else this.#stacks.push({ source: { ...source, _id: newId }, before: undefined, quantity, takesMore: true });
  }
}
