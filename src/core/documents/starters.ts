import { SYSTEM } from "../foundry/system.ts";
import { iconPath } from "../foundry/templates.ts";
import type { Game } from "../game.ts";
import { gameOf } from "../registry.ts";
import { folded } from "../rules/input.ts";
import { inOwnLanguage } from "./creation.ts";

export async function packContents<Entry>(of: Game, pack: "items" | "actors" | "guide"): Promise<Entry[]> {
  return ((await game.packs.get(`${SYSTEM}.${of.id}-${pack}`)?.getDocuments()) ?? []) as Entry[];
}

export function skillTypeOf({ id, items }: Game): string | undefined {
  return [`${id}Skill`, `${id}Talent`].find((type) => type in items);
}

/** The skills of the GM's own list that are not among these items yet. */
export function pastedSkills(of: Game, items: readonly { name: string }[]): object[] {
  const known = new Set(items.map(({ name }) => folded(name)));
  const names = game.settings.get(SYSTEM, "skillLists")[of.id] ?? [];
  const type = skillTypeOf(of);
  const img = iconPath(of.items[type ?? ""]?.icon ?? "");
  return type ? names.filter((name) => !known.has(folded(name))).map((name) => ({ name, type, img })) : [];
}

/** The skills that a new character of this type starts with. */
export async function starterItems(actorType: string): Promise<object[]> {
  const rules = gameOf(actorType);
  if (!rules) return [];
  const official = (await packContents<Item>(rules, "items"))
    .filter((item) => rules.isStarter(item))
    .map((item) => ({ ...inOwnLanguage(item.toObject(), "description"), sort: 0, folder: null }));
  const pasted = pastedSkills(rules, official).map((skill) => ({ ...skill, _id: foundry.utils.randomID() }));
  return [...official, ...pasted];
}
