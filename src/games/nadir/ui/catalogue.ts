/** Gives a character items from the game's compendium, during creation. */
import { inOwnLanguage, type ItemModel, itemModelOf, packContents } from "../../../core/data/index.ts";
import { type Client, compareNames, findSkill, showForm, t, ticksInput } from "../../../core/engine/index.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { SkillModel } from "../data/skill.ts";

export interface Example {
  slug: string;
  name: string;
  /** Its sub-type, translated. */
  typeName: string;
  source: object;
}

type ItemFilter = (item: ItemModel) => boolean;

/** The items of the compendium that fit and that the character lacks. */
export async function examplesFor(actor: NadirActorModel, fits: ItemFilter): Promise<Example[]> {
  const held = new Set(actor.items.map(({ slug }) => slug));
  const items = await packContents<Item>("nadir", "items");
  const examples = items.flatMap((item) => {
    const model = itemModelOf(item);
    if (!model || held.has(model.slug) || !fits(model)) return [];
    if (model instanceof SkillModel && findSkill(actor.skills, model.slug)) return [];
    const source = inOwnLanguage(item.toObject(), "description");
    return [{ slug: model.slug, name: source.name, typeName: t(`TYPES.Item.${item.type}`), source }];
  });
  return examples.sort((a, b) => compareNames(`${a.typeName} ${a.name}`, `${b.typeName} ${b.name}`));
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
  if (sources.length > 0) await actor.parent.createEmbeddedDocuments("Item", sources as Item.CreateData[]);
}
