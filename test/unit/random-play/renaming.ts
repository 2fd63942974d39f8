import assert from "node:assert/strict";
import { findSkill, skillsOf } from "../../../src/core/engine/actors/skills.ts";
import type { MemoryActor, MemoryItem } from "../support/documents.ts";
import type { Seat } from "../support/table.ts";
import type { Evening } from "./evening.ts";
import { refusalIn } from "./refusals.ts";

/** The ids of the skills that an item's links lead to. */
function skillsLinkedBy({ actor, system }: MemoryItem): string[] {
  const skills = skillsOf(actor.system);
  const links: string[] = system.skillLinkPaths.flatMap((path) => system.storedAt(path));
  return links.flatMap((link) => findSkill(skills, link)?.id ?? []);
}

/** The numbers in the dialog of each of its weapons, which tell whether the game itself still finds their skills. */
async function attacksOf(actor: MemoryActor, gm: Seat) {
  const attacks: unknown[] = [];
  async function read(weapon: MemoryItem) {
    const dialog = await gm.target().openRoll(actor.uuid, weapon.id);
    const { preview, notices } = dialog.view;
    attacks.push([preview?.formula, preview?.target?.value, preview?.odds?.text, notices?.length]);
    await dialog.close();
  }
  for (const item of actor.items) {
    if (item.type.endsWith("Weapon")) await refusalIn(read(item));
  }
  return attacks;
}

/** Renames a skill or another item, most often one at either end of a link, and checks that every link holds. */
export async function renameAnItem(evening: Evening): Promise<{ isLinkedTo: boolean; hasLinks: boolean }> {
  const { chance, cast, seats } = evening;
  const actor = chance.pick(cast.filter(({ items }) => items.contents.length > 0));
  const items = actor.items.contents;
  const links = items.map(skillsLinkedBy);
  const attacks = await attacksOf(actor, seats[0]);

  const linked = items.filter(({ id }, index) => links[index].length > 0 || links.flat().includes(id));
  const item = chance.pick(linked.length > 0 && chance.happens(0.8) ? linked : items);
  const oldName = item.name;
  evening.renamings += 1;
  item.rename(`New name ${evening.renamings}`);

  const problem = `${actor.name}: renaming ${oldName} broke a link`;
  assert.deepEqual(items.map(skillsLinkedBy), links, problem);
  assert.deepEqual(await attacksOf(actor, seats[0]), attacks, problem);
  return { isLinkedTo: links.flat().includes(item.id), hasLinks: skillsLinkedBy(item).length > 0 };
}
