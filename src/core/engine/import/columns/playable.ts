/** What an imported actor lacks to fight at once. */
import { valueAt } from "../../../rules/json.ts";
import { t } from "../../text.ts";
import { typeIn, wholeSystem } from "../context.ts";
import type { ItemSource } from "../shapes.ts";
import { type Draft, type Format, newDraft, remark } from "./column.ts";
import { knownItems } from "./known-items.ts";
import { NameIndex } from "./name-index.ts";
import { ownedItem } from "./owned-items.ts";

/** Armour is worn, and the first weapon is in hand. */
export function equip({ context }: Format, items: readonly ItemSource[]): void {
  const [weapon] = items.filter(({ type }) => type === `${context.gameId}Weapon`);
  const worn = items.filter(({ type }) => "protection" in typeIn(context, type).fields);
  for (const item of weapon ? [weapon, ...worn] : worn) {
    for (const flag of ["equipped", "worn"]) if (flag in typeIn(context, item.type).fields) item.system[flag] = true;
  }
}

function bareHands(weapons: Format, { remarks }: Draft): ItemSource[] {
  const { context, type } = weapons;
  const { unarmed = "" } = context.vocabulary;
  const name = knownItems(context, type).linked(unarmed)?.name ?? t("QUATUOR.columns.bareHands");
  const draft = newDraft(type, name);
  if (weapons.byId.has("natural")) draft.source.system.natural = true;
  remarks.push(remark("guessed", "QUATUOR.columns.unarmed", { name }));
  const weapon = ownedItem(weapons, draft);
  remarks.push(...draft.remarks);
  return [weapon];
}

function missingSkills(skills: Format, weapons: readonly ItemSource[], { source, remarks }: Draft): ItemSource[] {
  const { context, type } = skills;
  const known = knownItems(context, type);
  const owned = new NameIndex((source.items ?? []).flatMap((item) => (item.type === type ? [[item.name, item]] : [])));
  const added = new Map<string, ItemSource>();
  for (const weapon of weapons) {
    const link = valueAt(wholeSystem(context, weapon), typeIn(context, weapon.type).skillLinks[0] ?? "");
    if (typeof link !== "string" || link === "") continue;
    const name = known.linked(link)?.name ?? link;
    if (owned.named(name).length > 0 || added.has(name)) continue;
    added.set(name, ownedItem(skills, newDraft(type, name)));
    remarks.push(remark("guessed", "QUATUOR.columns.weaponSkill", { name, weapon: weapon.name }));
  }
  return [...added.values()];
}

/** A weapon for whoever has none, and the skill of each weapon. */
export function lackingItems(weapons: Format, skills: Format | undefined, draft: Draft): ItemSource[] {
  const owned = (draft.source.items ?? []).filter(({ type }) => type === weapons.type);
  const unarmed = owned.length === 0 ? bareHands(weapons, draft) : [];
  equip(weapons, unarmed);
  return [...unarmed, ...(skills ? missingSkills(skills, [...owned, ...unarmed], draft) : [])];
}
