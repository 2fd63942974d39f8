/** What experience can buy, as each game declares it. */
import { boundsOf, fieldAt, list } from "../../rules/fields.ts";
import { type HouseRules, tableRules } from "../../rules/house.ts";
import { PRICE_RULE, type PriceRule } from "../../rules/prices.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { numeral, t } from "../text.ts";

export interface Purchase {
  /** Its line in the ledger. */
  note: string;
  changes: Change[];
  refund: Change[];
}

/** Something that an actor could buy now. */
export interface Ware {
  /** A path of the actor, or an item's id. */
  id: string;
  /** Which of the GM's prices applies. */
  kind: string;
  /** A key of `lang/`, or text. */
  name: string;
  /** What the price is worked out from: the level reached, or the number that the book lists. */
  level: number;
  /** A score before and after, in words. */
  step?: { from: string; to: string };
  isAtBest?: boolean;
  /** The key of the reason why it costs double. */
  doubled?: string | undefined;
  /** Words that the buyer must give, such as a teacher's name. */
  asks?: { label: string; initial?: string; hint?: string };
  /** Throws a Refusal when it cannot be had. */
  check?(): void;
  purchase(detail: string): Purchase;
}

/** A sub-type of item that is bought whole, such as a spell. */
export interface Acquisition {
  kind: string;
  type: string;
  /** The path of the number that the book lists for each. */
  listedAt?: string;
  doubled?: string | undefined;
}

export interface AdvancementRules<Actor extends ActorState = ActorState> {
  /** What the GM has typed in place of `usualPrices`. */
  prices: HouseRules<{ rules: PriceRule[] }>;
  usualPrices?: PriceRule[];
  wares(actor: Actor): Ware[];
  acquisitions?(actor: Actor): Acquisition[];
}

export function priceRules(gameId: string): AdvancementRules["prices"] {
  return tableRules(gameId, "Price", { rules: list(PRICE_RULE) });
}

export function stepNote(name: string, next: string): string {
  return t("QUATUOR.advance.step", { name, next });
}

export interface ScoreScale {
  /** It goes no further. By default, the highest that its field can store. */
  best?: number;
  /** For a score where lower is better. Its levels are counted down from here. */
  worst?: number;
  doubled?: string | undefined;
  wordFor?: (score: number) => string;
}

/** One step on a score of an actor or of one of its items. The stored score counts, whatever effects add. */
export function scoreWare(
  kind: string,
  owner: ActorState | ItemState,
  path: string,
  name: string,
  { best = boundsOf(fieldAt(owner.rootField, path)).max, worst, doubled, wordFor = numeral }: ScoreScale = {},
): Ware {
  const item = "id" in owner ? { item: owner.id } : undefined;
  const by = worst === undefined ? 1 : -1;
  const score = Number(owner.storedAt(path));
  const isAtBest = (best - score) * by <= 0;
  const step = { from: wordFor(score), to: isAtBest ? "" : wordFor(score + by) };
  return {
    id: item?.item ?? path,
    kind,
    name,
    level: Math.max((score - (worst ?? 0)) * by + 1, 1),
    step,
    isAtBest,
    doubled,
    purchase: () => ({
      note: stepNote(name, step.to),
      changes: [{ op: "add", path, by, ...item }],
      // The price can still be refunded once the item has left the sheet.
      refund: [{ op: "add", path, by: -by, ...(item && { ...item, loose: true }) }],
    }),
  };
}
