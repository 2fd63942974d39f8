import { type Client, findMissingSkill, type ItemState, missingSkillName } from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import type { LinkedSkill } from "../cards/assemble/test.ts";
import { SKILL, skillOf, type TiedToSkill } from "../cards/items.ts";

/** A skill that the sheet lacks is rolled untrained, on its usual characteristic if the table knows of it. */
export async function linkedSkill(
  client: Client,
  actor: ChiaroscuroActor,
  item: Pick<ItemState, "type"> & TiedToSkill,
): Promise<LinkedSkill> {
  const skill = skillOf(actor, item);
  if (skill) return { skill };
  const missingSkill = missingSkillName(item.type, item.skill);
  const known = await findMissingSkill(client, actor, item.skill);
  if (!known || !SKILL.is(known.example)) return { missingSkill };
  return { missingSkill, characteristic: known.example.characteristic };
}
