import { actorModelOf } from "../data/actor-model.ts";
import { itemModelOf } from "../data/item-model.ts";
import { refreshedLinks, skillsOf } from "../engine/actors/skills.ts";

/** Rewrites the links that its owner's items have to a skill, once it is renamed or before it is deleted. */
export async function relinkItems(skill: Item, event: "renamed" | "deleted"): Promise<void> {
  const owner = actorModelOf(skill.actor);
  if (!owner) return;
  const skills = skillsOf(owner);
  const updates = owner.items.flatMap((item) => {
    const system = refreshedLinks(item, skills, ({ id }) => id === skill.id, event === "deleted");
    return Object.keys(system).length > 0 ? [{ _id: item.id, system }] : [];
  });
  if (updates.length > 0) await owner.parent.updateEmbeddedDocuments("Item", updates);
}

/** Gives the copy of an item the links of the original in a form that holds on another sheet. */
export async function carryLinks(original: Item, copy: Item): Promise<void> {
  const model = itemModelOf(original);
  const owner = actorModelOf(original.actor);
  if (!model || !owner) return;
  const system = refreshedLinks(model, skillsOf(owner), () => true, false);
  const changes: object = { system };
  if (Object.keys(system).length > 0) await copy.update(changes);
}
