import { bonusesFor, type World } from "../../../../core/engine/index.ts";
import { type Part, Refusal, refuseIf } from "../../../../core/rules/index.ts";
import { destinyModeOf } from "../../rules/destiny.ts";
import { HOUSE, type House } from "../../rules/house.ts";
import { type HeldStrain, hinders, type Strain, strainLabel } from "../../rules/strain.ts";
import { USUAL_DIFFICULTY } from "../../rules/test.ts";
import { levelToCompensate, whyNoCompensation } from "../../rules/wounds.ts";
import type { NadirActor } from "../actor.ts";
import { whyNoDefence } from "../fight/round-state.ts";
import { type ActorThreshold, defenceThreshold, scoreThreshold } from "../thresholds.ts";
import type { Defence, RollData, TestData } from "../types.ts";

/** What is declared for any roll. */
export interface RollValues {
  difficulty: number;
  modifier: number;
  /** The Dé du Destin is called for a point. */
  destiny: boolean;
  cap: number | null;
  /** The effects that are ticked. */
  effects: string[];
}

export const NOTHING_DECLARED: RollValues = {
  difficulty: USUAL_DIFFICULTY,
  modifier: 0,
  destiny: false,
  cap: null,
  effects: [],
};

export function strainPenalties({ strains }: NadirActor, { strainPenalty: value }: House): Part[] {
  return value > 0 ? strains.filter(hinders).map(({ strain }) => ({ label: strainLabel(strain), value })) : [];
}

export function assembleRoll(world: World, actor: NadirActor, threshold: ActorThreshold, values: RollValues): RollData {
  const house = world.house(HOUSE);
  const { unskilled = false, subject, ...stored } = threshold;
  const destiny = destinyModeOf(threshold.dice, house.destiny, values.destiny);
  return {
    ...stored,
    difficulty: values.difficulty,
    modifier: values.modifier,
    penalty: Math.max(0, actor.penalty.value),
    strains: strainPenalties(actor, house),
    bonuses: bonusesFor(actor, subject, values.effects),
    destiny,
    // Never 0 in the mild variant, where it would select the usual rule.
    manifestation: destiny === "mild" ? Math.max(1, actor.totals.manifestation) : 0,
    strict: unskilled && house.strictUnskilled,
    cap: values.cap,
  };
}

export function assembleTest(world: World, actor: NadirActor, threshold: ActorThreshold, values: RollValues): TestData {
  return {
    ...assembleRoll(world, actor, threshold, values),
    wound: "",
    strain: "",
    causes: [],
    reaction: "",
    usesAction: false,
    weaponId: "",
  };
}

export function assembleDefence(world: World, actor: NadirActor, defence: Defence, values: RollValues): TestData {
  refuseIf(whyNoDefence(world, actor));
  const threshold = defenceThreshold(world, actor, defence);
  const usesAction = world.house(HOUSE).reactionUsesAction && world.fightOf(actor.uuid) !== undefined;
  const weaponId = threshold.subject.item ?? "";
  return { ...assembleTest(world, actor, threshold, values), reaction: defence.reaction, usesAction, weaponId };
}

/** An Endurance test that compensates, before it is said what. */
export function assembleCompensation(world: World, actor: NadirActor, values: RollValues): TestData {
  const test = assembleTest(world, actor, scoreThreshold(actor, "endurance"), values);
  return world.house(HOUSE).endurancePenalised ? test : { ...test, penalty: 0, strains: [] };
}

/** The Endurance test that compensates one wound level. */
export function assembleEndurance(world: World, actor: NadirActor, values: RollValues): TestData {
  refuseIf(whyNoCompensation(actor.wounds, world.house(HOUSE)));
  return { ...assembleCompensation(world, actor, values), wound: levelToCompensate(actor.wounds) };
}

export function requireStrainToTest(world: World, actor: NadirActor, strain: Strain): HeldStrain {
  const held = actor.strains.filter(hinders).find((each) => each.strain === strain);
  const words = { name: strainLabel(strain) };
  if (!held) throw new Refusal("NADIR.refuse.noStrain", words);
  if (held.state === "tested" && !world.house(HOUSE).enduranceRetries)
    throw new Refusal("NADIR.refuse.strainTested", words);
  return held;
}

export function assembleStrainTest(world: World, actor: NadirActor, strain: Strain, values: RollValues): TestData {
  const { causes } = requireStrainToTest(world, actor, strain);
  return { ...assembleCompensation(world, actor, values), strain, causes };
}
