/** Works a transfer out from the real actors. Of what was sent, only who, what and how many is read. */
import { withoutZeros } from "../../rules/coins.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import { actorRef } from "../actors/names.ts";
import type { Posting } from "../cards/kind.ts";
import { requireActor, requireOwner, type World } from "../world.ts";
import { writerFor } from "../writes/writer.ts";
import { countedCoins } from "./coinage.ts";
import { Holdings } from "./holdings.ts";
import { coinsOf } from "./purse.ts";
import type { Handover, Transfer, TransferLine } from "./transfer.ts";

/** An id of Foundry's length, made of the card's so that every client would make the same. */
function itemId(card: string, index: number): string {
  return `${index.toString(36).padStart(3, "0")}${card.slice(3)}`;
}

function requireFitPair(world: World, giver: ActorState, receiver: ActorState): void {
  const gameOf = ({ type }: ActorState): unknown => world.gameOf(type) ?? world.playedGame();
  if (giver.uuid === receiver.uuid) throw new Refusal("QUATUOR.transfer.toSelf");
  if (gameOf(giver) !== gameOf(receiver)) throw new Refusal("QUATUOR.refuse.otherGame", { name: receiver.name });
}

export function workOutTransfer(sent: Transfer, { world, sender, id, actor }: Posting): Transfer {
  const holders = new Map<string, Holdings>();
  let itemsMoved = 0;

  function holdingsOf(uuid: string): Holdings {
    const holdings = holders.get(uuid) ?? new Holdings(requireActor(world, uuid));
    // Two writers could each spend the same coin.
    if (writerFor(world, uuid)?.id !== writerFor(world, actor)?.id) throw new Refusal("QUATUOR.refuse.noGm");
    holders.set(uuid, holdings);
    return holdings;
  }

  function hand({ from, to, coins: asked, items }: Handover): TransferLine {
    const giver = holdingsOf(from);
    requireOwner(world, sender, from);
    const receiver = holdingsOf(to);
    requireFitPair(world, giver.actor, receiver.actor);
    const coins = coinsOf(world, giver.actor);
    const amount = withoutZeros(asked);
    giver.pay(coins, amount);
    receiver.receive(coins, amount);
    const goods = countedCoins(coins, amount);
    for (const { id: given, quantity } of items) {
      const source = giver.take(given, quantity);
      receiver.put(source, quantity, itemId(id, itemsMoved));
      itemsMoved += 1;
      goods.push({ name: source.name, count: quantity });
    }
    return { from: actorRef(world, giver.actor).name, to: actorRef(world, receiver.actor).name, goods };
  }

  const lines = sent.handovers.map(hand).filter(({ goods }) => goods.length > 0);
  const sides = [...holders.values()]
    .map((holdings) => ({ ...actorRef(world, holdings.actor), changes: holdings.changes }))
    .filter(({ changes }) => changes.length > 0);
  if (sides.length === 0) throw new Refusal("QUATUOR.transfer.nothing");
  return { ...sent, lines, sides };
}
