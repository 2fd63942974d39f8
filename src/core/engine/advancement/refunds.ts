import { type Phrase, phrase } from "../../rules/refusal.ts";
import { type ActorState, itemOf } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { maximumIn } from "../actors/pools.ts";
import type { ExperienceEntry } from "../actors/stored.ts";

/** The item or the score that a purchase was for. Undefined for a gain, and for a line typed by hand. */
function subjectOf({ refund: [change] }: ExperienceEntry): string | undefined {
  if (change?.op === "delete") return change.id;
  return change && "path" in change ? (change.item ?? change.path) : undefined;
}

/** A later level cost more, so each score is refunded newest first. */
export function whyNoRefund({ experience }: ActorState, entry: ExperienceEntry): Phrase | undefined {
  const subject = subjectOf(entry);
  const newest = subject ? experience.findLast((other) => subjectOf(other) === subject) : entry;
  return newest && newest !== entry ? phrase("QUATUOR.advance.refuse.newestFirst", { name: newest.label }) : undefined;
}

/** The same changes, then those of the reserves whose maximum they move: a point that is bought can be spent. */
export function withReserves(actor: ActorState, changes: readonly Change[]): Change[] {
  const maxima = actor.maximaAfter((path) => {
    const change = changes.find((each) => each.op === "add" && !each.item && each.path === path);
    return change?.op === "add" ? Number(actor.storedAt(path)) + change.by : undefined;
  });
  const reserves = actor.pools().filter(({ isReserve }) => isReserve);
  const shifts = reserves.map((pool): Change => {
    return { op: "add", path: pool.path, by: maximumIn(maxima, pool) - (pool.max ?? 0), loose: true };
  });
  return [...changes, ...shifts];
}

export function refundChanges(actor: ActorState, { refund }: ExperienceEntry): Change[] {
  const stillPossible = refund.filter((change) => change.op !== "delete" || itemOf(actor, change.id));
  return withReserves(actor, stillPossible);
}
