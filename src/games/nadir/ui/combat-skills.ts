/** Writes a choice of combat skills on the sheet. */
import type { ItemModel } from "../../../core/data/index.ts";
import { type Client, findSkill, followWorld } from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { SkillModel } from "../data/skill.ts";
import { type Example, examplesFor } from "./catalogue.ts";
import { askCombatSkills, type CombatChoice } from "./combat-skills-dialog.ts";

function isCombatSkill(item: ItemModel): boolean {
  return item instanceof SkillModel && item.use === "combat";
}

function sourcesOf({ added }: CombatChoice, examples: readonly Example[]): object[] {
  return added.flatMap(({ slug, mastery }) => {
    const source: { system?: object } | undefined = examples.find((example) => example.slug === slug)?.source;
    return source ? [{ ...source, system: { ...source.system, mastery } }] : [];
  });
}

async function setMasteries(actor: Actor, skills: readonly { id: string; mastery: number }[]): Promise<void> {
  const updates = skills.map(({ id, mastery }): object => ({ _id: id, system: { mastery } }));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as Item.UpdateData[]);
}

async function deleteSkills(actor: Actor, ids: string[]): Promise<void> {
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
}

/** All or nothing. The deletion comes last, since it is the one write that could not be taken back. */
export async function writeCombatChoice(
  actor: Actor,
  choice: CombatChoice,
  examples: readonly Example[],
): Promise<void> {
  const sources = sourcesOf(choice, examples) as Item.CreateData[];
  const created = sources.length > 0 ? await actor.createEmbeddedDocuments("Item", sources) : [];
  try {
    await setMasteries(actor, choice.kept);
    await deleteSkills(actor, choice.dropped);
  } catch (error) {
    const former = choice.kept.map(({ id, formerMastery }) => ({ id, mastery: formerMastery }));
    await Promise.allSettled([
      deleteSkills(
        actor,
        created.map(({ id }) => id),
      ),
      setMasteries(actor, former),
    ]);
    throw error;
  }
}

export async function pickCombatSkills(client: Client, actor: NadirActorModel): Promise<void> {
  const examples = await examplesFor(actor, isCombatSkill);
  const choice = await followWorld(client, (live) => {
    const present = ACTOR.require(live.world, actor.uuid);
    const lacking = examples.filter(({ slug }) => !findSkill(present.skills, slug));
    const options = lacking.map(({ slug, name }) => ({ value: slug, label: name }));
    return askCombatSkills(live, present, options);
  });
  if (choice) await writeCombatChoice(actor.parent, choice, examples);
}
