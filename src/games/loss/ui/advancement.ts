import type { Ware, World } from "../../../core/engine/index.ts";
import type { AdvancementView, UsualTest } from "../../../core/ui/index.ts";
import { type LossActor, MAJOR_ACTOR } from "../cards/actor.ts";
import { SPECIALISE } from "../cards/advancement.ts";
import { assembleDeclaration, initialValues } from "../cards/assemble/declaration.ts";
import { testContext } from "../cards/assemble/test.ts";
import { testOf } from "../cards/declaration.ts";
import { CHANT_DOMAINS, CHANT_SKILLS, chantRef, VIRTUE_OF } from "../rules/scores.ts";
import { DIFFICULTIES, odds, RAISE, USUAL_DIFFICULTY } from "../rules/test.ts";

/** A domain of the Chant is rolled with its best skill. */
function chantRolled(actor: LossActor, domainId: string, skillId: string): string | undefined {
  const domain = CHANT_DOMAINS.find((id) => id === domainId);
  if (!domain || !MAJOR_ACTOR.is(actor)) return undefined;
  const scores = actor.chant[domain];
  const best = CHANT_SKILLS.reduce((first, second) => (scores[second] > scores[first] ? second : first));
  return chantRef(domain, CHANT_SKILLS.find((id) => id === skillId) ?? best);
}

/** The `ref` of the test that a ware bears on. For an affinity, it is the best Talent of its Vertu. */
function rolledFor(actor: LossActor, { id, kind }: Ware): string | undefined {
  const [group, score = id, chantSkill = ""] = id.split(".");
  if (kind === "specialisation") return id.slice(SPECIALISE.length);
  if (group === "chant") return chantRolled(actor, score, chantSkill);
  if (kind !== "affinity") return kind === "chantEffect" ? undefined : score;
  const talents = actor.skills.filter(({ category }) => VIRTUE_OF[category] === score);
  return talents.sort((first, second) => second.score - first.score)[0]?.id;
}

function usualTest(world: World, actor: LossActor, ware: Ware): UsualTest | undefined {
  const ref = rolledFor(actor, ware);
  if (!ref) return undefined;
  const context = testContext(ref);
  const { data } = assembleDeclaration(world, actor, context, initialValues(actor, context, {}), []);
  const gain = ware.kind === "specialisation" ? RAISE : 1;
  return {
    name: data.title,
    difficulties: [USUAL_DIFFICULTY, ...Object.values(DIFFICULTIES)],
    odds: (difficulty, isBought) => odds(testOf({ ...data, difficulty, modifier: isBought ? gain : 0 })),
  };
}

export const advancement: AdvancementView<LossActor> = {
  kinds: [
    { id: "talent", foldsFirstLevel: true },
    { id: "specialisation", scale: "flat", foldsFirstLevel: true },
    { id: "trait" },
    { id: "virtue" },
    { id: "affinity" },
    { id: "chantDomain" },
    { id: "chantSkill", foldsFirstLevel: true },
    { id: "chantEffect", scale: "flat" },
  ],
  usualTest,
};
