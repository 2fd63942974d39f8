import {
  choice,
  count,
  type Field,
  flag,
  type HouseOf,
  houseRules,
  list,
  Refusal,
  refusedWith,
  shown,
  under,
} from "../../../core/rules/index.ts";
import { DESTINY_MODES } from "./destiny.ts";

export const DEFENCE_RULES = ["success", "margin"] as const;

const MOST_WOUND_LEVELS = 12;

function houseChoice<const Id extends string>(rule: string, ids: readonly Id[]): Field<Id> {
  const field = choice(ids, (id) => `NADIR.house.${rule}.${id}`);
  return refusedWith("NADIR.refuse.choice", field);
}

/** The game's optional rules, then the values that its summary leaves open. */
export const HOUSE = houseRules("nadir", {
  fields: {
    /** When the Dé du Destin is rolled, and whether it costs a point. */
    destiny: houseChoice("destiny", DESTINY_MODES),
    /** A test of a TRAIT or a Trait must beat its threshold, not equal it. */
    strictUnskilled: flag(),
    /** A d10, rolled once a combat, adds to the rank of action. */
    initiativeDie: flag(),
    /** The rounds that open with everyone's intentions. */
    declarations: houseChoice("declarations", ["first", "every", "never"]),
    /** A parry or a dodge uses up the round's last action. */
    reactionUsesAction: flag(),
    /** A fighter may put an action off to a later rank. */
    delaying: flag(),
    /** At most two actions overlap, and nothing is free during a charge. */
    limitedOverlap: flag(true),
    ...under("combat", {
      /** What stops a blow: any successful defence, or only one whose margin matches the attack's. */
      defence: houseChoice("defence", DEFENCE_RULES),
      /** Who goes first when both rank and Décision are equal. */
      ties: houseChoice("ties", ["characters", "opponents"]),
      /** The basic moves that cost no action each round. */
      freeMoves: count(1),
      /** The actions that anyone but a Ward pays to disengage. */
      disengageCost: count(1),
      /** The maîtrise of someone who wields a weapon without its skill. */
      untrainedMastery: count(3),
    }),
    ...under("wounds", {
      /** What each uncompensated level takes off a roll. Later levels repeat the last value. */
      woundPenalties: shown({ mostRows: MOST_WOUND_LEVELS }, list(count(), [1])),
      /** Wounds also hinder the Endurance test that compensates them. */
      endurancePenalised: flag(true),
      /** A level may be tested again after a failure. */
      enduranceRetries: flag(),
      /** What a shock, fatigue or a lack of sleep takes off a roll until it is compensated. */
      strainPenalty: count(1),
    }),
    ...under("creation", {
      /** The creation points for Traits. As with the next two, 0 sets no budget. */
      traitBudget: shown({ zero: "QUATUOR.house.noBudget" }, count()),
      /** The number of skills at creation. */
      skillBudget: shown({ zero: "QUATUOR.house.noBudget" }, count()),
      /** The creation points for maîtrises. */
      masteryBudget: shown({ zero: "QUATUOR.house.noBudget" }, count()),
    }),
  },
  optional: [
    "destiny",
    "strictUnskilled",
    "initiativeDie",
    "declarations",
    "reactionUsesAction",
    "delaying",
    "limitedOverlap",
  ],
  former: { limitedOverlap: false },
  check({ woundPenalties }) {
    if (woundPenalties.length > 0 && woundPenalties.length <= MOST_WOUND_LEVELS) return;
    const message = `woundPenalties must list 1 to ${MOST_WOUND_LEVELS} whole numbers of 0 or more`;
    throw new Refusal("NADIR.refuse.woundTable", { max: MOST_WOUND_LEVELS, input: "woundPenalties" }, message);
  },
});

export type House = HouseOf<typeof HOUSE>;

export const DEFAULT_HOUSE = HOUSE.defaults;
