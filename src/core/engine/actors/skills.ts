/** The one rule that links a weapon, a power, a roll link or a request to a skill. */
import { folded } from "../../rules/input.ts";
import { isSameJson, type Json } from "../../rules/json.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import { displayText, hasText } from "../text.ts";
import type { ActorState, ItemState } from "./actor.ts";

/** What the engine reads of a skill. The core's `SkillItemModel` implements it. */
export interface SkillState extends ItemState {
  /** What it was called before, newest first, so that a link by name outlives a renaming. */
  readonly formerNames: readonly string[];
}

/** A skill that an actor lacks, as the compendium, the world or another actor has it. */
export interface MissingSkill {
  name: string;
  /** Says which score it is usually rolled with. Its own rank is someone else's. */
  example: SkillState;
}

const FORMER_NAMES_KEPT = 10;
/** Release 1.0 linked to a hand-made skill by its document id, which tells nothing once the skill is gone. */
const DOCUMENT_ID = /^(?=.*[a-z])(?=.+[A-Z\d])[a-zA-Z0-9]{16}$/;

export function isSkill(item: ItemState): item is SkillState {
  return "formerNames" in item;
}

export function skillsOf({ items }: ActorState): SkillState[] {
  return items.filter(isSkill);
}

/** Each sub-type starts with its game's id. */
export function gameIdOf(subType: string): string {
  return subType.replace(/[A-Z].*/, "");
}

/** `subType` is any of the game's. */
function compendiumKey(subType: string, slug: string): string {
  return `${gameIdOf(subType).toUpperCase()}.pack.${slug}`;
}

/** What the compendium calls a slug, in both languages: people at one table may not share theirs. */
export function compendiumNames(subType: string, slug: string): string[] {
  const key = compendiumKey(subType, slug);
  return [`${key}.name`, `${key}.alias`].filter(hasText).map(displayText);
}

/** What a link stores of a skill. Both forms mean the same on another sheet, and after the skill is made anew. */
export function skillRef(skill: ItemState): string {
  return skill.slug || skill.name;
}

/** The skill that a link means: by id, by slug, by name however it is written, or else by a name that it had. */
export function findSkill<Skill extends SkillState>(skills: readonly Skill[], ref: string): Skill | undefined {
  const [anySkill] = skills;
  if (!anySkill || folded(ref) === "") return undefined;
  const exact = skills.find(({ id }) => id === ref) ?? skills.find(({ slug }) => slug === ref);
  if (exact) return exact;

  const wanted = [ref, ...compendiumNames(anySkill.type, ref)].map(folded);
  const isWanted = (name: string): boolean => wanted.includes(folded(name));
  return (
    skills.find(({ name }) => isWanted(name)) ??
    skills.find(({ formerNames }) => formerNames.some(isWanted)) ??
    skills.find(({ type, slug }) => compendiumNames(type, slug).some(isWanted))
  );
}

export type NamedItem = Pick<ItemState, "name" | "type" | "slug">;

/** Its own name, and those that the compendium gives it. */
export function foldedNames({ name, type, slug }: NamedItem): string[] {
  return [name, ...compendiumNames(type, slug)].map(folded);
}

/** The skill among these that another one would only repeat. */
export function findTwin(skills: readonly SkillState[], other: NamedItem): SkillState | undefined {
  const names = foldedNames(other);
  return skills.find((skill) => foldedNames(skill).some((name) => names.includes(name)));
}

/** What to call a linked skill that is not on the sheet: a key of `lang/`, or text. */
export function missingSkillName(subType: string, ref: string): string {
  const nameKey = `${compendiumKey(subType, ref)}.name`;
  if (hasText(nameKey)) return nameKey;
  return DOCUMENT_ID.test(ref) ? "QUATUOR.skill.deleted" : ref;
}

/** Says on the dialog and the card why a roll is untrained. `name` is blank when the item names no skill at all. */
export function untrainedNotice(name: string): Phrase {
  return name ? phrase("QUATUOR.skill.missing", { name }) : phrase("QUATUOR.skill.unlinked");
}

export function formerNamesAfter({ name, formerNames }: SkillState, newName: string): string[] {
  const names = [...new Set([name, ...formerNames])].filter((former) => folded(former) !== folded(newName));
  // The first name of all is kept, since it is often the one that a compendium item looks for.
  return names.length > FORMER_NAMES_KEPT ? names.toSpliced(-2, 1) : names;
}

/**
 * An item's links to these skills, by path, written as they are best kept when the two part or are renamed.
 * A link to a compendium skill is left alone unless `rewritesSlugs`, since it holds on any sheet.
 */
export function refreshedLinks(
  item: ItemState,
  skills: readonly SkillState[],
  isConcerned: (skill: SkillState) => boolean,
  rewritesSlugs: boolean,
): Record<string, Json> {
  function refreshed(link: Json | undefined): Json {
    if (Array.isArray(link)) return link.map(refreshed);
    if (typeof link !== "string") return link ?? "";
    const skill = findSkill(skills, link);
    const isSlug = compendiumNames(item.type, link).length > 0;
    return skill && isConcerned(skill) && (rewritesSlugs || !isSlug) ? skillRef(skill) : link;
  }
  const links = item.skillLinkPaths.map((path) => [path, refreshed(item.storedAt(path))] as const);
  return Object.fromEntries(links.filter(([path, link]) => !isSameJson(link, item.storedAt(path))));
}
