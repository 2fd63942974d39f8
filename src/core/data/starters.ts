import { iconPath, SYSTEM } from "../engine/system.ts";
import { folded } from "../rules/input.ts";
import { inOwnLanguage, packContents } from "./compendia.ts";
import { type GameModels, skillTypeOf } from "./game.ts";
import { itemModelOf } from "./item-model.ts";
import { gameOf } from "./registry.ts";

/** The skills of the GM's own list that are not among these items yet. */
export function pastedSkills(played: GameModels, items: readonly { name: string }[]): object[] {
  const type = skillTypeOf(played);
  if (!type) return [];
  const known = new Set(items.map(({ name }) => folded(name)));
  const names = game.settings.get(SYSTEM, "skillLists")[played.id] ?? [];
  const img = iconPath(played.items[type]?.icon ?? "");
  return names.filter((name) => !known.has(folded(name))).map((name) => ({ name, type, img }));
}

/** The skills that a new character of this type starts with. */
export async function starterItems(actorType: string): Promise<object[]> {
  const played = gameOf(actorType);
  if (!played) return [];
  const models = (await packContents<Item>(played.id, "items")).flatMap((item) => itemModelOf(item) ?? []);
  const official = models
    .filter((model) => played.isStarter(model))
    .map(({ parent }) => ({ ...inOwnLanguage(parent.toObject(), "description"), sort: 0, folder: null }));
  const pasted = pastedSkills(played, official).map((skill) => ({ ...skill, _id: foundry.utils.randomID() }));
  return [...official, ...pasted];
}
