import { t, type Ware, type World } from "../../../core/engine/index.ts";
import type { AdvancementView, UsualTest } from "../../../core/ui/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { assembleEffort, effortOn, initialEffort } from "../cards/assemble/effort.ts";
import { effortOf } from "../cards/effort.ts";
import { disciplineLabel, sphereLabel } from "../cards/labels.ts";
import type { EffortData } from "../cards/types.ts";
import { DISCIPLINES, SPHERES } from "../rules/magic.ts";
import { odds } from "../rules/odds.ts";
import { ATTRIBUTES, CHARACTERISTICS } from "../rules/scores.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";

const DIFFICULTIES = [USUAL_DIFFICULTY, 10, 20, 25, 30];

/** `raised` is the one of the roll's two scores that the purchase adds to. */
function testOf(data: EffortData, raised: "attribute" | "skill"): UsualTest {
  const effort = effortOf(data);
  const bought = { ...effort, [raised]: effort[raised] + 1 };
  return {
    name: data.name,
    difficulties: DIFFICULTIES,
    odds(difficulty, isBought) {
      const test = { ...(isBought ? bought : effort), difficulty };
      return test.trainedOnly && test.skill === 0 ? 0 : odds(test, data);
    },
  };
}

function bestOf<Id extends string>(ids: readonly [Id, ...Id[]], scores: Record<Id, number>): Id {
  return ids.reduce((best, id) => (scores[id] > scores[best] ? id : best));
}

/** A discipline is cast with the actor's best sphere, and a sphere with its best discipline. */
function castingTest(world: World, actor: ProphecyActor, { id, kind }: Ware): UsualTest {
  const discipline = DISCIPLINES.find((each) => id === `disciplines.${each}`) ?? bestOf(DISCIPLINES, actor.disciplines);
  const sphere = SPHERES.find((each) => id === `spheres.${each}`) ?? bestOf(SPHERES, actor.spheres);
  const paths = [`disciplines.${discipline}`, `spheres.${sphere}`] as const;
  const basis = {
    name: `${t(disciplineLabel(discipline))} + ${t(sphereLabel(sphere))}`,
    attribute: actor.partsOf(paths[0], disciplineLabel(discipline)),
    skill: actor.partsOf(paths[1], sphereLabel(sphere)),
    trainedOnly: false,
    subject: { kind: "test", scores: paths, families: ["casting"] } as const,
  };
  const data = { ...effortOn(world, actor, basis, initialEffort("")), isSpell: true };
  return testOf(data, kind === "sphere" ? "skill" : "attribute");
}

function usualTest(world: World, actor: ProphecyActor, ware: Ware): UsualTest | undefined {
  const { id, kind } = ware;
  if (kind === "discipline" || kind === "sphere") return castingTest(world, actor, ware);
  const attribute = ATTRIBUTES.find((each) => id === `attributes.${each}`);
  if (attribute) return testOf(assembleEffort(world, actor, { ...initialEffort(""), attribute }), "attribute");
  const skill =
    CHARACTERISTICS.find((each) => id === `characteristics.${each}`) ?? actor.skills.find((each) => each.id === id)?.id;
  return skill ? testOf(assembleEffort(world, actor, initialEffort(skill)), "skill") : undefined;
}

export const advancement: AdvancementView<ProphecyActor> = {
  kinds: [
    { id: "skill", foldsFirstLevel: true },
    { id: "specialisation" },
    { id: "attribute" },
    { id: "characteristic" },
    { id: "mastery" },
    { id: "luck" },
    { id: "discipline", foldsFirstLevel: true },
    { id: "sphere", foldsFirstLevel: true },
    { id: "reserve" },
    { id: "spell", scale: "listed", listed: "PROPHECY.field.complexity" },
    { id: "privilege", scale: "listed", listed: "PROPHECY.field.cost" },
  ],
  usualTest,
};
