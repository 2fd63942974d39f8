/** What goes into a purse and out of it. */
import {
  addCoins,
  type Coin,
  type Coins,
  exchangeRuns,
  MOST_COINS,
  paymentIn,
  withoutZeros,
  worthOf,
} from "../../rules/coins.ts";
import { count, type Field, keyed, labelled } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { actorCommand } from "../actors/command.ts";
import { noteField } from "../actors/common-commands.ts";
import type { World } from "../world.ts";
import { coinName, coinsFor, coinsText } from "./coinage.ts";

export const COINS: Field<Coins> = keyed(labelled("QUATUOR.field.amount", count(0, MOST_COINS)));

/** The table's coins, and any other that this actor holds. Empty until the game or the GM names one. */
export function coinsOf(world: World, actor: ActorState): Coin[] {
  return coinsFor(world, actor.type, withoutZeros(actor.purse));
}

export function pursePath(coin: string): string {
  return `purse.${coin}`;
}

export function purseChanges(added: Coins): Change[] {
  return Object.entries(added).map(([id, by]) => ({ op: "add", path: pursePath(id), by }));
}

function requireAmong(coins: readonly Coin[], amount: Coins): void {
  const isKnown = (id: string): boolean => coins.some((coin) => coin.id === id);
  if (!Object.keys(withoutZeros(amount)).every(isKnown)) throw new Refusal("QUATUOR.purse.noSuchCoin");
}

/** What paying adds to each coin of a purse, change included. Throws a Refusal that says what is lacking. */
export function netPayment(coins: readonly Coin[], purse: Coins, price: Coins): Coins {
  requireAmong(coins, price);
  const runs = exchangeRuns(coins);
  let net: Coins = {};
  for (const run of runs) {
    if (worthOf(run, purse) >= worthOf(run, price)) {
      net = addCoins(net, paymentIn(run, purse, price));
      continue;
    }
    const lacksRates = runs.some((other) => other !== run && !other[0]?.isRemoved && worthOf(other, purse) > 0);
    const held = coinsText(coins, purse);
    if (!held) throw new Refusal("QUATUOR.purse.isEmpty");
    const key = lacksRates && !run[0]?.isRemoved ? "QUATUOR.purse.noRates" : "QUATUOR.purse.short";
    throw new Refusal(key, { asked: coinsText(run, price), held });
  }
  return net;
}

/** Refuses what would take a purse past its limit, naming the coin. */
export function requireRoom(coins: readonly Coin[], purse: Coins, added: Coins): void {
  const after = addCoins(purse, added);
  const overfull = coins.find(({ id }) => (after[id] ?? 0) > MOST_COINS);
  if (overfull) throw new Refusal("QUATUOR.refuse.full", { name: coinName(overfull.name), max: MOST_COINS });
}

function requireSome(amount: Coins): Coins {
  const some = withoutZeros(amount);
  if (Object.keys(some).length === 0) throw new Refusal("QUATUOR.purse.noAmount");
  return some;
}

const MONEY_SCHEMA = { coins: COINS, note: noteField() };

export const PAY = actorCommand("pay", MONEY_SCHEMA, (actor, { coins: price, note }, world) => {
  const coins = coinsOf(world, actor);
  const net = netPayment(coins, actor.purse, requireSome(price));
  requireRoom(coins, actor.purse, net);
  return { label: "QUATUOR.purse.paid", note, changes: purseChanges(net) };
});

export const RECEIVE = actorCommand("receive", MONEY_SCHEMA, (actor, { coins: amount, note }, world) => {
  const inPlay = coinsOf(world, actor).filter(({ isRemoved }) => !isRemoved);
  requireAmong(inPlay, amount);
  requireRoom(inPlay, actor.purse, amount);
  return { label: "QUATUOR.purse.received", note, changes: purseChanges(requireSome(amount)) };
});
