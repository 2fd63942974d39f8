export { type Action, type CostFactors as Doer, actionCost } from "./actions.ts";
export { blowLands, passiveBase } from "./defence.ts";
export { type DestinyEffect, type DestinyMode, destinyPoints } from "./destiny.ts";
export { DEFAULT_HOUSE, type House } from "./house.ts";
export { type Category, type Ratio, skillBase, skillRatio, startingMasteries } from "./skills.ts";
export { type Outcome, type Test, odds, resolve } from "./test.ts";
export { type DiceName as Dice, type Profile, type ScoreId, type Scores, scores } from "./traits.ts";
export { woundCapacity, woundPenalty } from "./wounds.ts";
