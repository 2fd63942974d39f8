import { type AppliedDamage, ARMOUR, moveType } from "../../../core/engine/index.ts";
import { choice, count, flag, LIMITS, list, pair, text } from "../../../core/rules/index.ts";
import { COMBAT_EFFECT_IDS, PLAIN_EFFECT_IDS } from "../rules/effects.ts";
import { HARM_IDS } from "../rules/harms.ts";
import { LEVELS } from "../rules/health.ts";
import { PRICES } from "../rules/inspiration.ts";
import { CALLS } from "../rules/opposition.ts";
import { PERIODS } from "../rules/time.ts";
import { RESERVE_PATHS } from "./actor.ts";

const WOUND_RESULTS = ["", ...LEVELS, "dead", "out"] as const;
/** The state that a wound leaves its target in; blank when that is no new one. A sbire is "out" rather than "dead". */
export type WoundResult = (typeof WOUND_RESULTS)[number];

/** Spends raises on an effect. `ally` is for a protection; `note` and `lapses` are for a preparation. */
export const PICK = moveType("pick", {
  effect: choice([...PLAIN_EFFECT_IDS, ...COMBAT_EFFECT_IDS]),
  ally: text(),
  note: text(),
  lapses: choice(PERIODS),
});

/** The attacker picks no more effects for now, on a hit that rolls no damage. */
export const END_PICKS = moveType("endPicks", {});

/** A foe takes a combat effect. Its `value` is the wounds that this adds, and `name` is the foe's. */
export const SUFFER = moveType("suffer", { harm: choice(HARM_IDS), name: text(), state: choice(WOUND_RESULTS) });

/** Damage to Détresse stores its armour alone. */
export interface AppliedWounds extends AppliedDamage {
  state?: WoundResult;
  /** The target is of another Échelle. */
  scaled?: boolean;
}

export const APPLY = moveType<AppliedWounds>("apply", { armour: ARMOUR, state: choice(WOUND_RESULTS), scaled: flag() });

/** A point of Destin denies a death. Its `value` is the wounds taken back. */
export const DENY = moveType("deny", {});

/** Someone who could deny a death lets it stand. */
export const ACCEPT_DEATH = moveType("acceptDeath", {});

export const BID = moveType("bid", { call: choice(CALLS) });

/** Marks the card's Inspirations as spent against their Vertu. */
export const BETRAY = moveType("betray", {});
/** The player leaves the price of that to the GM. */
export const LEAVE = moveType("leave", {});
/** Pays it. `overflow` is what each pool loses because its maximum falls with the Vertu. */
export const PRICE = moveType("price", {
  price: choice(PRICES),
  overflow: list(pair(choice(RESERVE_PATHS), count(0, LIMITS.experience))),
});

/** The GM has played a complication. Its `value` is the entry's place on the card. */
export const PLAY = moveType("play", {});

export const PAYING_PERIODS = ["episode", "adventure"] as const;

/** The GM gives each of the `heroes` the experience of a period that has ended. */
export const AWARD = moveType("award", { period: choice(PAYING_PERIODS), amount: count(), heroes: list(text()) });
