import type { World } from "../../../../core/engine/index.ts";
import { DODGE_DIFFICULTY } from "../../rules/combat.ts";
import { HOUSE } from "../../rules/house.ts";
import type { ProphecyActor } from "../actor.ts";
import { assembleEffort, type EffortChoices, type EffortValues, initialEffort } from "./effort.ts";
import type { Parry } from "../fight/parry.ts";
import { skillChoice } from "../skills.ts";
import type { DodgeData } from "../types.ts";

/** A parry or, with none, a dodge, with nothing spent or changed. */
export function usualDefence(world: World, actor: ProphecyActor, parry?: Parry): EffortValues {
  const skill = skillChoice(actor, parry?.skill ?? "dodge");
  return { ...initialEffort(skill), action: world.house(HOUSE).dodgeUsesAction };
}

export function defenceEffort(values: EffortValues, parry?: Parry): EffortChoices {
  return { ...values, families: [parry ? "parry" : "dodge"], item: parry?.id };
}

export function assembleDefence(
  world: World,
  actor: ProphecyActor,
  values: EffortValues,
  parry: Parry | undefined,
  attackLevels: number,
): DodgeData {
  const effort = assembleEffort(world, actor, defenceEffort(values, parry), parry && "PROPHECY.parry.title");
  const parts = [...(parry?.parts ?? []), ...effort.bonuses.parts].filter(({ value }) => value !== 0);
  return {
    ...effort,
    bonuses: { ...effort.bonuses, parts },
    difficulty: DODGE_DIFFICULTY,
    unknown: false,
    attackLevels,
    parriesWith: parry?.name ?? "",
  };
}
