/** A recipe becomes an actor's data. */
import { isObject, valueAt } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { DocumentSource } from "../actors/changes.ts";
import { missingSkillName } from "../actors/skills.ts";
import { iconPath, SYSTEM } from "../system.ts";
import { t } from "../text.ts";
import type { NpcKind, NpcLevel, NpcRole, NpcRules } from "./recipe.ts";

const ICONS: Record<NpcRole, string> = {
  fighter: "icon:visored-helm",
  brute: "icon:viking-head",
  archer: "icon:bowman",
  rogue: "icon:hooded-assassin",
  caster: "icon:cowled",
};

const SORT_STEP = 100_000;
const FLAG = "readyMade";

export interface NpcSource {
  type: string;
  name: string;
  img: string;
  system: object;
  items: DocumentSource[];
  flags: object;
}

export function npcLabel({ labels }: NpcRules, id: NpcLevel | NpcRole): string {
  return labels[id] ?? `QUATUOR.npc.kind.${id}`;
}

/** `catalogue` is the game's compendium, in the user's language. */
export function npcSource(rules: NpcRules, kind: NpcKind, catalogue: readonly DocumentSource[]): NpcSource {
  const { type, system, items } = rules.recipe(kind);
  const owned = Object.entries(items).map(([slug, values], index) => {
    const item = catalogue.find((each) => valueAt(each, "system.slug") === slug);
    if (!item || !isObject(item.system)) throw new Refusal("QUATUOR.npc.lacks", { name: missingSkillName(type, slug) });
    return { ...item, system: { ...item.system, ...values }, sort: (index + 1) * SORT_STEP };
  });
  const labels = { level: npcLabel(rules, kind.level), role: npcLabel(rules, kind.role) };
  return {
    type,
    name: t("QUATUOR.npc.name", { role: labels.role, level: t(labels.level).toLowerCase() }),
    img: iconPath(ICONS[kind.role]),
    system,
    items: owned,
    flags: { [SYSTEM]: { [FLAG]: labels } },
  };
}

/** What the sheet of an actor with these flags says of where its numbers come from. Blank for one made by hand. */
export function readyMadeNote(flags: object): string {
  const level = valueAt(flags, `${SYSTEM}.${FLAG}.level`);
  const role = valueAt(flags, `${SYSTEM}.${FLAG}.role`);
  return typeof level === "string" && typeof role === "string" ? t("QUATUOR.npc.origin", { level, role }) : "";
}
