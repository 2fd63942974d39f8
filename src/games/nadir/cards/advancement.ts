import { type AdvancementRules, priceRules, scoreWare, signed } from "../../../core/engine/index.ts";
import { MASTERY } from "../rules/skills.ts";
import { BEST_SCORE, scoreLabel, TRAIT_IDS, WORST_TRAIT } from "../rules/traits.ts";
import type { NadirActor } from "./actor.ts";

const TRAIT_SCALE = { worst: WORST_TRAIT, best: BEST_SCORE };

export function masteryText(mastery: number): string {
  return mastery === 0 ? "0" : signed(mastery);
}

/** Experience lowers a maîtrise or a Trait, since lower is better. */
export const advancement: AdvancementRules<NadirActor> = {
  prices: priceRules("nadir"),
  wares: (actor) => [
    ...actor.skills.map((skill) =>
      scoreWare("mastery", skill, "mastery", skill.name, { ...MASTERY, wordFor: masteryText }),
    ),
    ...TRAIT_IDS.map((id) => scoreWare("trait", actor, `traits.${id}`, scoreLabel(id), TRAIT_SCALE)),
    scoreWare("implication", actor, "implication", "NADIR.field.implication"),
  ],
  acquisitions: () => [
    { kind: "skill", type: "nadirSkill" },
    { kind: "heritage", type: "nadirHeritage" },
    { kind: "advantage", type: "nadirAdvantage" },
  ],
};
