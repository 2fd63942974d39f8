import { itemModelOf } from "../../../core/data/item-model.ts";
import { inOwnLanguage } from "../../../core/documents/creation.ts";
import { packContents } from "../../../core/documents/starters.ts";
import { pipsInput, selectInput, ticksInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { gameOf } from "../../../core/registry.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import type { Person } from "../data/actor.ts";
import { Skill } from "../data/skill.ts";
import { startingMasteries, WARD_SPREADS } from "../rules/skills.ts";

interface Entry {
  value: string;
  label: string;
  note: string;
  source: object;
}

/** The items of the game's compendium that fit and that the character lacks. */
async function catalogue({ parent }: Person, fits: (model: unknown) => boolean): Promise<Entry[]> {
  const rules = gameOf(parent.type);
  const held = new Set(parent.items.map((item) => itemModelOf(item)?.slug));
  const entries = (rules ? await packContents<Item>(rules, "items") : []).flatMap((item) => {
    const value = itemModelOf(item)?.slug ?? "";
    if (held.has(value) || !fits(item.system)) return [];
    const source = inOwnLanguage(item.toObject(), "description");
    return [{ value, label: source.name, note: t(`TYPES.Item.${item.type}`), source }];
  });
  return entries.sort((a, b) => `${a.note} ${a.label}`.localeCompare(`${b.note} ${b.label}`, game.i18n.lang));
}

function give({ parent }: Person, sources: object[]): Promise<unknown> {
  return parent.createEmbeddedDocuments("Item", sources as Item.CreateData[]);
}

export async function pickExamples(person: Person, fits: (model: unknown) => boolean): Promise<void> {
  const entries = await catalogue(person, fits);
  const isMixed = new Set(entries.map(({ note }) => note)).size > 1;
  const answer = await ask({
    title: "NADIR.guide.examples",
    text: entries.length > 0 ? "NADIR.guide.examplesText" : "NADIR.guide.noExamples",
    initial: { picked: [] as string[] },
    controls: () => [
      ticksInput(
        "picked",
        "NADIR.guide.add",
        entries.map(({ value, label, note }) => ({ value, label, note: isMixed ? note : undefined })),
      ),
    ],
  });
  const picked = entries.filter(({ value }) => answer?.values.picked.includes(value));
  if (picked.length > 0)
    await give(
      person,
      picked.map(({ source }) => source),
    );
}

/** A Ward's three choices of combat skills, or anyone else's single one. Other skills are left as they are. */
export async function pickCombatSkills(person: Person): Promise<void> {
  const isCombat = (model: unknown): boolean => model instanceof Skill && model.use === "combat";
  const own = person.itemsOf(Skill).filter(isCombat);
  const templates = await catalogue(person, isCombat);
  const options = [
    ...own.map(({ id, name }) => ({ value: id, label: name })),
    ...templates.map(({ value, label }) => ({ value, label })),
  ];
  const spreads = WARD_SPREADS.map((spread) => ({ value: spread.length, label: spread.map(signed).join(" / ") }));
  const { isWard } = person;
  const answer = await ask({
    title: "NADIR.sheet.combatSkills",
    initial: { count: isWard ? 3 : 1, skills: options.slice(0, 3).map(({ value }) => value) },
    controls: ({ count }) => [
      isWard && pipsInput("count", "NADIR.guide.spread", spreads),
      ...startingMasteries(isWard, count).map((mastery, index) =>
        selectInput(`skills.${index}`, t("NADIR.guide.atMastery", { mastery: signed(mastery) }), options),
      ),
    ],
    check({ count, skills }) {
      if (new Set(skills.slice(0, count)).size < count) throw new Refusal("NADIR.refuse.sameSkill");
    },
  });
  if (!answer) return;
  for (const [index, mastery] of startingMasteries(isWard, answer.values.count).entries()) {
    const picked = answer.values.skills[index];
    const template = templates.find(({ value }) => value === picked);
    const change: object = { system: { mastery } };
    if (template) await give(person, [foundry.utils.mergeObject(template.source, change)]);
    else await own.find(({ id }) => id === picked)?.parent.update(change);
  }
}
