/** The ways in which an actor can defend, and the best of them. */
import { bonusesFor } from "../../../../core/engine/index.ts";
import { sumOf } from "../../../../core/rules/index.ts";
import { chanceOfReaching, meanTotal, type Test } from "../../rules/test.ts";
import { type ChiaroscuroActor, rollParts, scoreOf } from "../actor.ts";
import type { TestDefaults } from "../assemble/test.ts";
import { itemsOf, SKILL, type Skill } from "../items.ts";
import { testSubject } from "../subjects.ts";

const UNTRAINED_DEFENCE = "agilite";

interface Defence {
  skill: Skill | undefined;
  test: Omit<Test, "difficulty">;
}

function defenceWith(actor: ChiaroscuroActor, skill: Skill | undefined): Defence {
  const rolled = skill?.characteristic ?? UNTRAINED_DEFENCE;
  const characteristic = scoreOf(actor, rolled);
  const bonuses = bonusesFor(actor, testSubject(rolled, skill?.id, { family: "defence" }));
  const modifier = sumOf([...rollParts(actor, rolled), ...bonuses.parts]) - characteristic;
  return { skill, test: { characteristic, rank: skill?.rank ?? 0, modifier } };
}

/** Each skill marked as a defence, on its usual characteristic, then plain Agilité. */
export function defencesOf(actor: ChiaroscuroActor): Defence[] {
  const skills = itemsOf(actor, SKILL).filter(({ defends }) => defends);
  return [...skills, undefined].map((skill) => defenceWith(actor, skill));
}

/** It starts from the defence most likely to reach that total. Among equals, or with no total known, the highest. */
export function defenceDefaults(actor: ChiaroscuroActor, toReach?: number): TestDefaults {
  const oddsOf = ({ test }: Defence): number => (toReach === undefined ? 0 : chanceOfReaching(test)(toReach));
  // The sheet's order depends on the user's language, so it cannot settle a tie.
  const slugOf = ({ skill }: Defence): string => skill?.slug ?? "";
  const [best] = defencesOf(actor).sort(
    (a, b) =>
      oddsOf(b) - oddsOf(a) || meanTotal(b.test) - meanTotal(a.test) || slugOf(b).localeCompare(slugOf(a), "en"),
  );
  return {
    skill: best?.skill,
    family: "defence",
    picksSkill: true,
    characteristic: UNTRAINED_DEFENCE,
    difficulty: null,
  };
}
