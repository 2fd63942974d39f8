import {
  count,
  diceOf,
  type Field,
  flag,
  type HouseOf,
  houseRules,
  integer,
  LIMITS,
  list,
  Refusal,
  refusedWith,
  text,
} from "../../../core/rules/index.ts";

function refusalKey(rule: string): string {
  return `CHIAROSCURO.refuse.house.${rule}`;
}

function degreeField(initial: number): Field<number> {
  return refusedWith(refusalKey("degrees"), integer(initial, 1, 999));
}

/** 0 means that there is no budget. */
function budgetField(): Field<number> {
  return refusedWith(refusalKey("budgets"), count(0, 999));
}

function archetypeField(): Field<string> {
  return text("", LIMITS.name);
}

function rises(values: readonly number[]): boolean {
  return values.every((value, index) => value > (values[index - 1] ?? -Infinity));
}

/** The values that the rules need and do not give. None is official. */
export const HOUSE = houseRules("chiaroscuro", {
  fields: {
    /** A spent point of Aspect returns on a d6 of this or less. */
    aspectReturn: refusedWith(refusalKey("aspectReturn"), count(0, 6)),
    /** The sheet warns once one Aspect was spent this many times more than the other; never at 0. */
    imbalanceWarning: count(0, 999),
    /** Whether an attack that equals the defence hits. */
    attackerWinsTies: flag(true),
    /** Whether an attack or a spell is its fighter's turn for the round. */
    actingEndsTurn: flag(true),
    /** The d6 added to Agilité + Acuité. */
    initiativeDice: refusedWith(refusalKey("initiativeDice"), diceOf(6, count(1, 4))),
    /** The highest Vitalité of each step of wounds, falling. */
    woundSteps: refusedWith(refusalKey("woundSteps"), list(integer(1, 1, 19), [19, 14, 9, 4])),
    /** What each step takes off rolls. */
    woundPenalties: refusedWith(refusalKey("woundPenalties"), list(count(0, 99), [1, 2, 3, 4])),
    /** The brewer's cost, as a percentage of the potion's value. */
    brewPercent: refusedWith(refusalKey("brewPercent"), integer(100, 1, 999)),
    /** Whether a brewer must rest off the cost of one potion before the next. */
    brewingNeedsRest: flag(true),
    /** Whether a rest must come between two learning rolls for the same lore. */
    learningTakesTime: flag(true),
    /** Whether a Mystère adds its protection only to an armour that is worn. */
    mystereNeedsArmour: flag(true),
    /** The difficulty of a Simple spell. */
    simple: degreeField(13),
    /** The difficulty of an Avancé spell. */
    avance: degreeField(16),
    /** The difficulty of a Supérieur spell. */
    superieur: degreeField(22),
    /** The table's names for the five archetypes of Séraphin. */
    archetype1: archetypeField(),
    archetype2: archetypeField(),
    archetype3: archetypeField(),
    archetype4: archetypeField(),
    archetype5: archetypeField(),
    /** The influence of the stars for each face of a d6. */
    horoscope: refusedWith(refusalKey("horoscope"), list(integer(0, -99, 99), [-1, -1, 0, 0, 1, 1])),
    /** The difficulty of a Chance roll for each likelihood, the likeliest first. */
    chanceTargets: refusedWith(refusalKey("chanceTargets"), list(integer(1, 1, 99), [2, 3, 4, 5, 6])),
    /** The points of characteristics of a new character. */
    characteristicBudget: budgetField(),
    /** Its ranks in skills. */
    rankBudget: budgetField(),
    /** Its points of Aspect, both pools together. */
    aspectBudget: budgetField(),
  },
  former: { actingEndsTurn: false, brewingNeedsRest: false, learningTakesTime: false, mystereNeedsArmour: false },
  check({ woundSteps, woundPenalties, simple, avance, superieur, horoscope, chanceTargets }) {
    if (woundSteps.length === 0 || !rises(woundSteps.toReversed())) {
      throw new Refusal(refusalKey("woundSteps"), {}, "woundSteps must fall, between 19 and 1");
    }
    if (woundPenalties.length !== woundSteps.length || !rises(woundPenalties)) {
      throw new Refusal(refusalKey("woundPenalties"), {}, "woundPenalties must rise from 0 or more, one for each step");
    }
    if (!rises([simple, avance, superieur])) {
      throw new Refusal(refusalKey("degrees"), {}, "each degree must be harder than the one before");
    }
    if (horoscope.length !== 6) {
      throw new Refusal(refusalKey("horoscope"), {}, "horoscope needs six whole numbers");
    }
    if (chanceTargets.length !== 5 || !rises(chanceTargets)) {
      throw new Refusal(refusalKey("chanceTargets"), {}, "chanceTargets needs five rising numbers");
    }
  },
});

type EveryRule = HouseOf<typeof HOUSE>;
/** No rules function reads these, so a macro's table may leave them out. */
type PlayRule =
  | `archetype${1 | 2 | 3 | 4 | 5}`
  | "imbalanceWarning"
  | "actingEndsTurn"
  | "brewingNeedsRest"
  | "learningTakesTime"
  | "mystereNeedsArmour";

export type House = Omit<EveryRule, PlayRule> & Partial<Pick<EveryRule, PlayRule>>;
export const DEFAULT_HOUSE = HOUSE.defaults;

/** Refuses a table that makes no sense, with the reason. */
export function checkHouse(house: House): void {
  HOUSE.check({ ...DEFAULT_HOUSE, ...house });
}
