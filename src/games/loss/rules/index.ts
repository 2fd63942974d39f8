export {
  damage,
  defenceAgainst,
  defenceTerms,
  exchange,
  weaponOf,
  type Blow,
  type DefenceTerms,
  type Exchange,
  type WeaponClass,
} from "./attack.ts";
export { rangeAt, type RangeBand } from "./circumstances.ts";
export { dieValue, rollsAgain } from "./die.ts";
export { distressPenalty } from "./distress.ts";
export { healthOf, type Health, type Level, type Levels } from "./health.ts";
export type { House } from "./house.ts";
export {
  bidding,
  oppositionOdds,
  passiveDifficulty,
  winnerOf,
  type Bidding,
  type Call,
  type Side,
} from "./opposition.ts";
export { rescale, type Scale } from "./scale.ts";
export { allowsAutomatic, allowsWithoutRoll, odds, resolve, type Grade, type Outcome, type Test } from "./test.ts";
