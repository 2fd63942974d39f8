/** Gives a character items from the game's compendium, during creation. */
import { inOwnLanguage, type ItemModel, itemModelOf, packContents } from "../../../core/data/index.ts";
import {
  type Client,
  compareNames,
  pipsInput,
  selectInput,
  showForm,
  signed,
  t,
  ticksInput,
} from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { SkillModel } from "../data/skill.ts";
import { startingMasteries, WARD_SPREADS } from "../rules/skills.ts";

const WARD_COMBAT_SKILLS = 3;

interface Example {
  slug: string;
  name: string;
  /** Its sub-type, translated. */
  typeName: string;
  source: object;
}

type ItemFilter = (item: ItemModel) => boolean;

/** The items of the compendium that fit and that the character lacks. */
async function examplesFor(actor: NadirActorModel, fits: ItemFilter): Promise<Example[]> {
  const held = new Set(actor.items.map(({ slug }) => slug));
  const items = await packContents<Item>("nadir", "items");
  const examples = items.flatMap((item) => {
    const model = itemModelOf(item);
    if (!model || held.has(model.slug) || !fits(model)) return [];
    const source = inOwnLanguage(item.toObject(), "description");
    return [{ slug: model.slug, name: source.name, typeName: t(`TYPES.Item.${item.type}`), source }];
  });
  return examples.sort((a, b) => compareNames(`${a.typeName} ${a.name}`, `${b.typeName} ${b.name}`));
}

function addItems({ parent }: NadirActorModel, sources: object[]): Promise<unknown> {
  return parent.createEmbeddedDocuments("Item", sources as Item.CreateData[]);
}

export async function pickExamples(client: Client, actor: NadirActorModel, fits: ItemFilter): Promise<void> {
  const examples = await examplesFor(actor, fits);
  const isMixed = new Set(examples.map(({ typeName }) => typeName)).size > 1;
  const options = examples.map(({ slug, name, typeName }) => ({
    value: slug,
    label: name,
    note: isMixed ? typeName : undefined,
  }));
  const result = await showForm<{ picked: string[] }>(client, {
    title: "NADIR.guide.examples",
    text: examples.length > 0 ? "NADIR.guide.examplesText" : "NADIR.guide.noExamples",
    initial: { picked: [] },
    controls: () => [ticksInput("picked", "NADIR.guide.add", options)],
  });
  const sources = examples.filter(({ slug }) => result?.values.picked.includes(slug)).map(({ source }) => source);
  if (sources.length > 0) await addItems(actor, sources);
}

function isCombatSkill(item: ItemModel): boolean {
  return item instanceof SkillModel && item.use === "combat";
}

/** A Ward's three choices of combat skills, or anyone else's single one. Other skills are left as they are. */
export async function pickCombatSkills(client: Client, actor: NadirActorModel): Promise<void> {
  const { isWard } = actor;
  const ownSkills = actor.skills.filter(isCombatSkill);
  const examples = await examplesFor(actor, isCombatSkill);
  const options = [
    ...ownSkills.map(({ id, name }) => ({ value: id, label: name })),
    ...examples.map(({ slug, name }) => ({ value: slug, label: name })),
  ];
  const spreads = WARD_SPREADS.map((spread) => ({ value: spread.length, label: spread.map(signed).join(" / ") }));
  const result = await showForm(client, {
    title: "NADIR.sheet.combatSkills",
    initial: {
      count: isWard ? WARD_COMBAT_SKILLS : 1,
      skills: options.slice(0, WARD_COMBAT_SKILLS).map(({ value }) => value),
    },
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
  if (!result) return;
  for (const [index, mastery] of startingMasteries(isWard, result.values.count).entries()) {
    const picked = result.values.skills[index];
    const example = examples.find(({ slug }) => slug === picked);
    const update: object = { system: { mastery } };
    if (example) await addItems(actor, [foundry.utils.mergeObject(example.source, update)]);
    else await ownSkills.find(({ id }) => id === picked)?.parent.update(update);
  }
}
