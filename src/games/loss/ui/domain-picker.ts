/** An Archétype's domain: whole categories, and single Talents. */
import { compareNames, displayText, type Option, t } from "../../../core/engine/index.ts";
import type { Line, Tag, TagGroup, TagPicker } from "../../../core/ui/index.ts";
import { categoryLabel } from "../cards/labels.ts";
import type { ArchetypeModel } from "../data/archetype.ts";
import { talentOptions } from "../data/skill-options.ts";
import { CATEGORIES, type Category } from "../rules/scores.ts";

function categoryTag(category: Category): Tag {
  return { path: "categories", value: category, label: t(categoryLabel(category)) };
}

function talentTag({ value, label }: Option): Tag {
  return { path: "talents", value: String(value), label: displayText(label) };
}

/** One that the Archétype names has the link that it stores, which may be another than the Talent's usual one. */
function allTalents(archetype: ArchetypeModel): Tag[] {
  const tags = talentOptions(archetype, CATEGORIES, archetype.talents).map(talentTag);
  return tags.sort((a, b) => compareNames(a.label, b.label));
}

function chosenCategories({ categories }: ArchetypeModel): Tag[] {
  return CATEGORIES.filter((category) => categories.includes(category)).map(categoryTag);
}

function chosenTalents(archetype: ArchetypeModel): Tag[] {
  return allTalents(archetype).filter(({ value }) => archetype.talents.includes(value));
}

function groups(archetype: ArchetypeModel): TagGroup[] {
  const talents = allTalents(archetype);
  return CATEGORIES.map((category) => {
    const names = talentOptions(archetype, [category], []).map(({ label }) => displayText(label));
    return { whole: categoryTag(category), tags: talents.filter(({ label }) => names.includes(label)) };
  });
}

export const domainPicker: TagPicker<ArchetypeModel> = {
  title: "LOSS.entry.domain",
  hint: "LOSS.entry.noDomain",
  wholeLabel: "LOSS.entry.wholeCategory",
  paths: ["categories", "talents"],
  groups,
  chosen: (archetype) => [...chosenCategories(archetype), ...chosenTalents(archetype)],
};

export function domainLines(archetype: ArchetypeModel): Line[] {
  const lineOf = (name: string, tags: Tag[]): Line[] =>
    tags.length > 0 ? [{ name: t(name, { count: tags.length }), text: tags.map(({ label }) => label).join(", ") }] : [];
  return [
    ...lineOf("LOSS.entry.categories", chosenCategories(archetype)),
    ...lineOf("LOSS.entry.talents", chosenTalents(archetype)),
  ];
}
