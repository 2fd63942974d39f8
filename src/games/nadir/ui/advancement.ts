import { t, type Ware, type World } from "../../../core/engine/index.ts";
import type { AdvancementView, UsualTest } from "../../../core/ui/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import { masteryText } from "../cards/advancement.ts";
import { assembleRoll, NOTHING_DECLARED } from "../cards/assemble/test.ts";
import { oddsOf } from "../cards/roll-data.ts";
import { scoreThreshold, skillThreshold } from "../cards/thresholds.ts";
import { MASTERY } from "../rules/skills.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import { BEST_SCORE, TRAIT_IDS, WORST_TRAIT } from "../rules/traits.ts";

function usualTest(world: World, actor: NadirActor, { id }: Ware): UsualTest | undefined {
  const skill = actor.skills.find((each) => each.id === id);
  const trait = TRAIT_IDS.find((each) => id === `traits.${each}`);
  const threshold = skill ? skillThreshold(actor, skill) : trait && scoreThreshold(actor, trait);
  if (!threshold) return undefined;
  const data = assembleRoll(world, actor, threshold, NOTHING_DECLARED);
  return {
    name: threshold.title,
    difficulties: [USUAL_DIFFICULTY],
    odds: (difficulty, isBought) => oddsOf({ ...data, difficulty, modifier: isBought ? -1 : 0 }),
  };
}

export const advancement: AdvancementView<NadirActor> = {
  kinds: [
    {
      id: "mastery",
      scale: "steps",
      levels: MASTERY.worst - MASTERY.best,
      levelName: (level) => t("NADIR.advance.to", { score: masteryText(MASTERY.worst - level) }),
    },
    {
      id: "trait",
      scale: "steps",
      levels: WORST_TRAIT - BEST_SCORE,
      levelName: (level) => t("NADIR.advance.to", { score: WORST_TRAIT - level }),
    },
    { id: "implication" },
    { id: "skill", scale: "flat" },
    { id: "heritage", scale: "flat" },
    { id: "advantage", scale: "flat" },
  ],
  usualTest,
};
