import { type Client, findMissingSkill } from "../../../core/engine/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { SKILL, type Skill } from "../cards/items.ts";
import { lacksSkill } from "../cards/skills.ts";

/** The linked skills that the actor lacks, as the compendium or another sheet has them. */
export async function skillExamples(client: Client, actor: ProphecyActor, refs: readonly string[]): Promise<Skill[]> {
  const lacking = refs.filter((ref) => ref !== "" && lacksSkill(actor, ref));
  const found = await Promise.all(lacking.map((ref) => findMissingSkill(client, actor, ref)));
  return found.flatMap((missing) => (missing && SKILL.is(missing.example) ? [missing.example] : []));
}
