import { type World, writerFor } from "../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../core/rules/index.ts";

/** The opener's bids are written on each answering card, which takes the GM or someone who owns both sides. */
export function whyNoBidding(world: World, opener: string, foes: readonly { uuid: string }[]): Phrase | undefined {
  const writer = writerFor(world, opener);
  const canWrite = writer !== undefined && foes.every(({ uuid }) => world.owns(writer, uuid));
  return canWrite ? undefined : phrase("LOSS.refuse.biddingGm");
}
