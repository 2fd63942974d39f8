import { t, type Ware, type World } from "../../../core/engine/index.ts";
import type { AdvancementView, UsualTest } from "../../../core/ui/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleTest, initialValues, testDefaults } from "../cards/assemble/test.ts";
import { findItem, SKILL } from "../cards/items.ts";
import { rankLabel } from "../cards/labels.ts";
import { testOf } from "../cards/test.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { DIFFICULTIES, odds, RANKS } from "../rules/test.ts";

function usualTest(world: World, actor: ChiaroscuroActor, { id }: Ware): UsualTest | undefined {
  const skill = findItem(actor, SKILL, id);
  const rolled = skill ?? CHARACTERISTICS.find((each) => id === `characteristics.${each}`);
  if (!rolled) return undefined;
  const defaults = testDefaults(rolled, {});
  const data = assembleTest(world, actor, defaults, initialValues(defaults));
  const test = testOf(data);
  const bought = skill ? { ...test, rank: test.rank + 1 } : { ...test, characteristic: test.characteristic + 1 };
  return {
    name: data.title,
    difficulties: Object.values(DIFFICULTIES),
    odds: (difficulty, isBought) => odds({ ...(isBought ? bought : test), difficulty }),
  };
}

export const advancement: AdvancementView<ChiaroscuroActor> = {
  kinds: [
    { id: "characteristic" },
    { id: "aspect" },
    { id: "skill", levels: RANKS.length - 1, levelName: (rank) => t(rankLabel(rank)) },
    { id: "arcane", scale: "flat" },
    { id: "mystere", scale: "flat" },
    { id: "power", scale: "flat" },
  ],
  usualTest,
};
