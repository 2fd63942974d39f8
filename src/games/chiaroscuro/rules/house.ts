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
  shown,
  under,
} from "../../../core/rules/index.ts";
import { LIKELIHOODS } from "./likelihoods.ts";

const HIGHEST_STEP = 19;
const FACES = ["1", "2", "3", "4", "5", "6"];
const LIKELIHOOD_LABELS = LIKELIHOODS.map((id) => `CHIAROSCURO.likelihood.${id}`);

function refusalKey(rule: string): string {
  return `CHIAROSCURO.refuse.house.${rule}`;
}

function degreeField(initial: number): Field<number> {
  return refusedWith(refusalKey("degrees"), integer(initial, 1, 999));
}

/** 0 means that there is no budget. */
function budgetField(): Field<number> {
  return shown({ zero: "QUATUOR.house.noBudget" }, refusedWith(refusalKey("budgets"), count(0, 999)));
}

function archetypeField(): Field<string> {
  return text("", LIMITS.name);
}

/** The first of these inputs whose value does not go on from the one before, in this direction. */
function firstOutOfOrder(inputs: readonly (readonly [string, number])[], direction: 1 | -1): string | undefined {
  const fault = inputs.find(([, value], index) => {
    const before = inputs[index - 1];
    return before !== undefined && Math.sign(value - before[1]) !== direction;
  });
  return fault?.[0];
}

function cellsOf(rule: string, values: readonly number[]): [string, number][] {
  return values.map((value, index) => [`${rule}.${index}`, value]);
}

function refuseAt(input: string | undefined, rule: string, message: string): void {
  if (input) throw new Refusal(refusalKey(rule), { input }, message);
}

/** The values that the rules need and do not give. None is official. */
export const HOUSE = houseRules("chiaroscuro", {
  fields: {
    ...under("tests", {
      /** A spent point of Aspect returns on a d6 of this or less. */
      aspectReturn: shown({ isWorded: true }, refusedWith(refusalKey("aspectReturn"), count(0, 6))),
      /** The sheet warns once one Aspect was spent this many times more than the other; never at 0. */
      imbalanceWarning: shown({ zero: "QUATUOR.house.never" }, count(0, 999)),
      /** The influence of the stars for each face of a d6. */
      horoscope: shown(
        { entries: FACES },
        refusedWith(refusalKey("horoscope"), list(integer(0, -99, 99), [-1, -1, 0, 0, 1, 1])),
      ),
      /** The difficulty of a Chance roll for each likelihood, the likeliest first. */
      chanceTargets: shown(
        { entries: LIKELIHOOD_LABELS },
        refusedWith(refusalKey("chanceTargets"), list(integer(1, 1, 99), [2, 3, 4, 5, 6])),
      ),
    }),
    ...under("combat", {
      /** Whether an attack that equals the defence hits. */
      attackerWinsTies: flag(true),
      /** Whether an attack or a spell is its fighter's turn for the round. */
      actingEndsTurn: flag(true),
      /** The d6 added to Agilité + Acuité. */
      initiativeDice: refusedWith(refusalKey("initiativeDice"), diceOf(6, count(1, 4))),
    }),
    ...under("wounds", {
      /** The highest Vitalité of each step of wounds, falling. */
      woundSteps: shown(
        { mostRows: HIGHEST_STEP },
        refusedWith(refusalKey("woundSteps"), list(integer(1, 1, HIGHEST_STEP), [19, 14, 9, 4])),
      ),
      /** What each step takes off rolls. */
      woundPenalties: shown(
        { beside: "woundSteps" },
        refusedWith(refusalKey("woundPenalties"), list(count(0, 99), [1, 2, 3, 4])),
      ),
    }),
    ...under("magic", {
      /** The difficulty of a Simple spell. */
      simple: degreeField(13),
      /** The difficulty of an Avancé spell. */
      avance: degreeField(16),
      /** The difficulty of a Supérieur spell. */
      superieur: degreeField(22),
      /** Whether a rest must come between two learning rolls for the same lore. */
      learningTakesTime: flag(true),
      /** The brewer's cost, as a percentage of the potion's value. */
      brewPercent: refusedWith(refusalKey("brewPercent"), integer(100, 1, 999)),
      /** Whether a brewer must rest off the cost of one potion before the next. */
      brewingNeedsRest: flag(true),
      /** Whether a Mystère adds its protection only to an armour that is worn. */
      mystereNeedsArmour: flag(true),
      /** The table's names for the five archetypes of Séraphin. */
      archetype1: archetypeField(),
      archetype2: archetypeField(),
      archetype3: archetypeField(),
      archetype4: archetypeField(),
      archetype5: archetypeField(),
    }),
    ...under("creation", {
      /** The points of characteristics of a new character. */
      characteristicBudget: budgetField(),
      /** Its ranks in skills. */
      rankBudget: budgetField(),
      /** Its points of Aspect, both pools together. */
      aspectBudget: budgetField(),
    }),
  },
  former: { actingEndsTurn: false, brewingNeedsRest: false, learningTakesTime: false, mystereNeedsArmour: false },
  check({ woundSteps, woundPenalties, simple, avance, superieur, horoscope, chanceTargets }) {
    const stepAtFault = woundSteps.length === 0 ? "woundSteps" : firstOutOfOrder(cellsOf("woundSteps", woundSteps), -1);
    refuseAt(stepAtFault, "woundSteps", "woundSteps must fall, between 19 and 1");

    const penalties = cellsOf("woundPenalties", woundPenalties);
    const penaltyAtFault = penalties.length === woundSteps.length ? firstOutOfOrder(penalties, 1) : "woundSteps";
    refuseAt(penaltyAtFault, "woundPenalties", "woundPenalties must rise from 0 or more, one for each step");

    const degreeAtFault = firstOutOfOrder(Object.entries({ simple, avance, superieur }), 1);
    refuseAt(degreeAtFault, "degrees", "each degree must be harder than the one before");

    if (horoscope.length !== FACES.length) refuseAt("horoscope", "horoscope", "horoscope needs six whole numbers");

    const targets = cellsOf("chanceTargets", chanceTargets);
    const targetAtFault = targets.length === LIKELIHOODS.length ? firstOutOfOrder(targets, 1) : "chanceTargets";
    refuseAt(targetAtFault, "chanceTargets", "chanceTargets needs five rising numbers");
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
