import { refersTo } from "../engine/actors/item-refs.ts";
import type { ItemSource } from "../engine/import/shapes.ts";
import { iconPath, SYSTEM } from "../engine/system.ts";
import { valueAt } from "../rules/json.ts";
import { type DocumentSource, inOwnLanguage, packContents } from "./compendia.ts";
import { type GameModels, skillTypeOf } from "./game.ts";
import { itemModelOf } from "./item-model.ts";
import { gameOf } from "./registry.ts";

/** The GM's own list of skills. One that was listed by release 1.0 has only a name. */
export function listedSkills(played: GameModels): ItemSource[] {
  const type = skillTypeOf(played);
  if (!type) return [];
  const names = game.settings.get(SYSTEM, "skillLists")[played.id] ?? [];
  const details = structuredClone(game.settings.get(SYSTEM, "skillDetails")[played.id] ?? []);
  const img = iconPath(played.items[type]?.icon ?? "");
  return names.map((name) => ({ img, system: {}, ...details.find((skill) => skill.name === name), name, type }));
}

function isSameSkill(official: DocumentSource, { type, name }: ItemSource): boolean {
  const refs = [official.name, String(valueAt(official, "system.slug"))];
  return valueAt(official, "type") === type && refs.some((ref) => refersTo(type, ref, name));
}

/** The skills that a new character of this type starts with. */
export async function starterItems(actorType: string): Promise<object[]> {
  const played = gameOf(actorType);
  if (!played) return [];
  const models = (await packContents<Item>(played.id, "items")).flatMap((item) => itemModelOf(item) ?? []);
  const official = models
    .filter((model) => played.isStarter(model))
    .map(({ parent }) => ({ ...inOwnLanguage(parent.toObject(), "description"), sort: 0, folder: null }));
  const added: object[] = [];
  for (const skill of listedSkills(played)) {
    const twin = official.find((item) => isSameSkill(item, skill));
    if (twin) twin.system = { ...twin.system, ...skill.system };
    else added.push({ ...skill, _id: foundry.utils.randomID() });
  }
  return [...official, ...added];
}
