import type { World } from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { destinyModeOf } from "../rules/destiny.ts";
import { HOUSE } from "../rules/house.ts";
import { levelToCompensate, whyNoCompensation } from "../rules/wounds.ts";
import type { NadirActor } from "./actor.ts";
import { whyNoDefence } from "./round-state.ts";
import {
  dodgeThreshold,
  requireParryingWeapon,
  type ScoreThreshold,
  scoreThreshold,
  weaponThreshold,
} from "./thresholds.ts";
import type { Defence, RollData, TestData } from "./types.ts";

/** The threshold is the character's own score, so by default nothing is added to it. */
export const USUAL_DIFFICULTY = 0;

/** What is declared for any roll. */
export interface RollValues {
  difficulty: number;
  modifier: number;
  /** The Dé du Destin is called for a point. */
  destiny: boolean;
  cap: number | null;
}

export const NOTHING_DECLARED: RollValues = { difficulty: USUAL_DIFFICULTY, modifier: 0, destiny: false, cap: null };

export function assembleRoll(world: World, actor: NadirActor, threshold: ScoreThreshold, values: RollValues): RollData {
  const house = world.house(HOUSE);
  const { unskilled = false, ...stored } = threshold;
  const destiny = destinyModeOf(threshold.dice, house.destiny, values.destiny);
  return {
    ...stored,
    difficulty: values.difficulty,
    modifier: values.modifier,
    penalty: Math.max(0, actor.penalty.value),
    destiny,
    // Never 0 in the mild variant, where it would select the usual rule.
    manifestation: destiny === "mild" ? Math.max(1, actor.totals.manifestation) : 0,
    strict: unskilled && house.strictUnskilled,
    cap: values.cap,
  };
}

export function assembleTest(world: World, actor: NadirActor, threshold: ScoreThreshold, values: RollValues): TestData {
  return { ...assembleRoll(world, actor, threshold, values), wound: "", reaction: "", usesAction: false, weaponId: "" };
}

export function assembleDefence(world: World, actor: NadirActor, defence: Defence, values: RollValues): TestData {
  refuseIf(whyNoDefence(world, actor));
  const { reaction, weaponId } = defence;
  const weapon = reaction === "parry" ? requireParryingWeapon(actor, weaponId) : undefined;
  const threshold = weapon ? weaponThreshold(world, actor, weapon) : dodgeThreshold(actor);
  const usesAction = world.house(HOUSE).reactionUsesAction && world.fightOf(actor.uuid) !== undefined;
  return { ...assembleTest(world, actor, threshold, values), reaction, usesAction, weaponId: weapon?.id ?? "" };
}

/** The Endurance test that compensates one wound level. */
export function assembleEndurance(world: World, actor: NadirActor, values: RollValues): TestData {
  const house = world.house(HOUSE);
  refuseIf(whyNoCompensation(actor.wounds, house));
  const test = assembleTest(world, actor, scoreThreshold(actor, "endurance"), values);
  return { ...test, wound: levelToCompensate(actor.wounds), penalty: house.endurancePenalised ? test.penalty : 0 };
}
