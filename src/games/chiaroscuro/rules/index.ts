export { aspectReturns, aspectVerdict, imbalance } from "./aspect.ts";
export { CHARACTERISTICS, sideOf, type Characteristic, type Side } from "./characteristics.ts";
export { damage, damageCharacteristic, hitOdds, hits, type Blow, type Damage } from "./combat.ts";
export { checkHouse, DEFAULT_HOUSE, type House } from "./house.ts";
export { initiative, type Initiative } from "./initiative.ts";
export { castingDifficulty, type Degree } from "./magic.ts";
export { chanceOdds, horoscope, resolveChance, signOf, type Chance } from "./stars.ts";
export { diceCount, dieFloor, DIFFICULTIES, odds, RANKS, resolve, type Outcome, type Test } from "./test.ts";
export { brewCost, condition, healing, woundPenalty, type Condition } from "./vitality.ts";
