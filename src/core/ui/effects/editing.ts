/** Making, changing and removing the effects of an actor or an item, and the workings of an item. */
import { actorModelOf } from "../../data/actor-model.ts";
import { packContents } from "../../data/compendia.ts";
import { sourceOf } from "../../data/effects.ts";
import { type ItemModel, itemModelOf } from "../../data/item-model.ts";
import { gameOf } from "../../data/registry.ts";
import { ADD_EFFECT, END_EFFECT } from "../../engine/active-effects/commands.ts";
import { effectSource, nativeChangesIn, specIn } from "../../engine/active-effects/source.ts";
import { EFFECT, type EffectSpec, type Occasion } from "../../engine/active-effects/spec.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import type { Option } from "../../engine/forms/controls.ts";
import type { Client } from "../../engine/play/client.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { confirm, showForm } from "../../engine/play/prompts.ts";
import { plainWorking } from "../../engine/powers/working.ts";
import { t } from "../../engine/text.ts";
import { idOf, openSheet } from "../../foundry/lookups.ts";
import { initialValue } from "../../rules/field-values.ts";
import { effectForm, type EffectSetting, specFrom } from "./effect-form.ts";
import { powerRulesOf, skillOptions, vocabularyFor } from "./vocabulary.ts";
import { workingForm } from "./working-form.ts";

type Bearer = Actor | Item;

function ownerOf(bearer: Bearer): ActorState | undefined {
  return actorModelOf(bearer instanceof Actor ? bearer : bearer.actor);
}

/** Those of the sheet, of the world's other sheets and items, and of the compendium. */
async function skillsFor({ world }: Client, bearer: Bearer, linked: readonly string[]): Promise<Option[]> {
  const played = gameOf(bearer.type);
  const compendium = played ? await packContents<Item>(played.id, "items") : [];
  const onSheets = [ownerOf(bearer) ?? [], world.actors()].flat().flatMap(({ items }) => items);
  const items = [...onSheets, ...game.items.contents.flatMap((item) => itemModelOf(item) ?? [])];
  const catalogue = compendium.flatMap((item) => itemModelOf(item) ?? []);
  return skillOptions(
    bearer.type,
    [...items, ...catalogue].filter(({ type }) => gameOf(type) === played),
    linked,
  );
}

function occasionsOf(item: ItemModel | undefined, current: Occasion | undefined): Occasion[] {
  if (!item) return [];
  const occasions: Occasion[] = [];
  if (item.mayGive && (item.isRollable || item.isConsumable)) occasions.push("given");
  if (item.isEquipped !== undefined) occasions.push("equipped");
  if (item.isRollable) occasions.push("wielded");
  occasions.push("always", "ticked");
  if (item.mayGive) occasions.push("given");
  return [...new Set([...occasions, ...(current ? [current] : [])])];
}

async function askEffect(client: Client, bearer: Bearer, current?: EffectSpec): Promise<EffectSpec | undefined> {
  const item = bearer instanceof Item ? itemModelOf(bearer) : undefined;
  const linked = current?.modifiers.filter(({ kind }) => kind === "skill").map(({ ref }) => ref) ?? [];
  const setting: EffectSetting = {
    vocabulary: vocabularyFor(bearer.type, ownerOf(bearer), item),
    powers: powerRulesOf(item),
    skills: await skillsFor(client, bearer, linked),
    occasions: occasionsOf(item, current?.occasion),
  };
  const helpful = setting.vocabulary.rules?.isLowerBetter?.({ kind: "tests", ref: "", amount: 0, more: 0 }) ? -1 : 1;
  const initial = current ?? {
    ...initialValue(EFFECT),
    occasion: setting.occasions[0] ?? "always",
    modifiers: [{ kind: "tests", ref: "", amount: helpful, more: 0 }],
  };
  const result = await showForm(
    client,
    effectForm(setting, current ? "QUATUOR.effects.edit" : "QUATUOR.effects.add", initial),
  );
  const spec = result ? specFrom(setting, result.values) : undefined;
  return spec && !item && !spec.name ? { ...spec, name: t("QUATUOR.effects.unnamed") } : spec;
}

/** A compendium's actor is not in play, and has no log. */
function playedActor({ world }: Client, bearer: Bearer): ActorState | undefined {
  return bearer instanceof Actor ? world.actor(bearer.uuid) : undefined;
}

export async function addEffect(client: Client, bearer: Bearer): Promise<void> {
  const effect = await askEffect(client, bearer);
  if (!effect) return;
  const id = client.newId();
  const actor = playedActor(client, bearer);
  if (actor) return sendCommand(client, actor, ADD_EFFECT, { id, effect });
  await ActiveEffect.create(effectSource(id, effect, bearer.name), { parent: bearer, keepId: true });
}

/** One that has changes of Foundry's own is edited in Foundry's sheet. */
export async function editEffect(client: Client, bearer: Bearer, effect: ActiveEffect): Promise<void> {
  const source = sourceOf(effect);
  if (nativeChangesIn(source).length > 0) return openSheet(effect);
  const spec = await askEffect(client, bearer, specIn(source));
  if (!spec) return;
  const { name, transfer, statuses, flags } = effectSource(idOf(effect), spec, bearer.name);
  const changes: object = { name, transfer, statuses, flags };
  await effect.update(changes);
}

/** An actor's is a line of its log, and can be undone there. An item's is gone for good, so that asks first. */
export async function removeEffect(client: Client, bearer: Bearer, effect: ActiveEffect): Promise<void> {
  const actor = playedActor(client, bearer);
  if (actor) return sendCommand(client, actor, END_EFFECT, { id: idOf(effect) });
  const question = t("QUATUOR.sheet.deleteText", { name: effect.name });
  if (await confirm(client, "QUATUOR.sheet.delete", question)) await effect.delete();
}

function storeWorkings({ parent }: ItemModel, workings: readonly object[]): Promise<unknown> {
  const changes: object = { system: { workings } };
  return parent.update(changes);
}

/** With no `degree`, it adds one. */
export async function editWorking(client: Client, item: ItemModel, degree?: number): Promise<void> {
  const rules = powerRulesOf(item);
  if (!rules) return;
  const others = item.workings.filter((working) => working.degree !== degree);
  const free = [0, ...(rules.degrees?.map(({ value }) => value) ?? [])].find((value) =>
    others.every((other) => other.degree !== value),
  );
  const initial = item.workings.find((working) => working.degree === degree) ?? {
    ...plainWorking(),
    degree: free ?? 0,
  };
  const isSkill = initial.resistance !== "" && !rules.resistances.some(({ ref }) => ref === initial.resistance);
  const skills = await skillsFor(client, item.parent, isSkill ? [initial.resistance] : []);
  const result = await showForm(client, workingForm(rules, skills, initial, others));
  if (result)
    await storeWorkings(
      item,
      [...others, result.values].sort((a, b) => a.degree - b.degree),
    );
}

export async function removeWorking(client: Client, item: ItemModel, degree: number): Promise<void> {
  const question = t("QUATUOR.sheet.deleteText", { name: "QUATUOR.power.working" });
  if (!(await confirm(client, "QUATUOR.sheet.delete", question))) return;
  await storeWorkings(
    item,
    item.workings.filter((working) => working.degree !== degree),
  );
}
