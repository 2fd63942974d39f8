import { itemCard } from "../cards/item-card.ts";
import type { ActorModel } from "../data/actor-model.ts";
import { itemModelOf } from "../data/item-model.ts";
import { numberInput, selectInput, textInput } from "../forms/controls.ts";
import { ask, confirm } from "../forms/dialog.ts";
import { additiveEffect } from "../foundry/generation.ts";
import { label, t } from "../foundry/i18n.ts";
import { openSheet } from "../foundry/lookups.ts";
import { iconPath } from "../foundry/templates.ts";
import { perform, post, roll } from "../play.ts";
import { LIMITS } from "../rules/limits.ts";
import { pickImage } from "./editor.ts";
import type { Click } from "./types.ts";

type Action = (model: ActorModel, click: Click) => unknown;

export async function adjust(model: ActorModel, path: string): Promise<void> {
  const pool = model.pools().find((candidate) => candidate.path === path);
  if (!pool) return;
  const answer = await ask({
    title: t("QUATUOR.adjust.of", { name: pool.label }),
    text: t("QUATUOR.adjust.text", { name: pool.label, value: pool.value }),
    initial: { by: 0, note: "" },
    controls: () => [numberInput("by", "QUATUOR.adjust.by"), textInput("note", "QUATUOR.field.note")],
  });
  if (answer) await perform(model.parent, "adjust", { path, ...answer.values });
}

async function addExperience({ parent }: ActorModel): Promise<void> {
  const bounds = { min: -LIMITS.experience, max: LIMITS.experience, hint: "QUATUOR.experience.hint" };
  const answer = await ask({
    title: "QUATUOR.experience.add",
    initial: { amount: 0, note: "" },
    controls: () => [numberInput("amount", "QUATUOR.field.amount", bounds), textInput("note", "QUATUOR.field.note")],
  });
  if (answer?.values.amount) await perform(parent, "experience", answer.values);
}

async function addEffect(model: ActorModel): Promise<void> {
  const scores = model.scores().map(({ ref, label: name }) => ({ value: ref, label: name }));
  const answer = await ask({
    title: "QUATUOR.effects.add",
    initial: { name: "", path: scores[0]?.value ?? "", amount: 1 },
    controls: () => [
      textInput("name", "QUATUOR.field.name"),
      selectInput("path", "QUATUOR.field.score", scores),
      numberInput("amount", "QUATUOR.field.amount"),
    ],
  });
  if (!answer) return;
  const { name, path, amount } = answer.values;
  const effect = { name: name || t("QUATUOR.effects.unnamed"), img: iconPath("icon:aura") };
  await model.parent.createEmbeddedDocuments("ActiveEffect", [
    { ...effect, ...additiveEffect(`system.${path}`, amount) },
  ]);
}

async function addItem({ parent }: ActorModel, { data }: Click): Promise<void> {
  const system = JSON.parse(data.preset ?? "{}") as object;
  const source = { name: data.name, type: data.type, system } as Item.CreateData;
  const created = await parent.createEmbeddedDocuments("Item", [source]);
  await openSheet(created[0]);
}

async function remove(document: Item | ActiveEffect | undefined): Promise<void> {
  if (!document) return;
  if (await confirm("QUATUOR.sheet.delete", t("QUATUOR.sheet.deleteText", { name: document.name })))
    await document.delete();
}

async function postItem({ parent }: ActorModel, { item }: Click): Promise<void> {
  const model = itemModelOf(item);
  if (!model) return;
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(model.description, {
    secrets: false,
  });
  const data = { name: model.name, type: model.parent.type, facts: model.facts().map(label), html };
  await post(parent, { kind: itemCard, data });
}

const effectOf = ({ parent }: ActorModel, { data }: Click): ActiveEffect | undefined =>
  parent.effects.get(data.id ?? "");

/** What the core's partials do when clicked. All of it is for the actor's owners. */
export const CORE_ACTIONS: Record<string, Action> = {
  roll: ({ parent }, { data, item, skipDialog }) => roll(parent, data.ref ?? item?.id ?? "", { skipDialog }),
  step: ({ parent }, { data }) => perform(parent, "adjust", { path: data.path ?? "", by: Number(data.by) }),
  adjust: (model, { data }) => adjust(model, data.path ?? ""),
  undo: ({ parent }, { data }) => perform(parent, "undo", { key: data.receipt ?? "" }),
  refund: ({ parent }, { data }) => perform(parent, "refund", { id: data.id ?? "" }),
  portrait: ({ parent }) => pickImage(parent),
  finishGuide: ({ parent }) => parent.update({ system: { creating: false } }),
  startGuide: ({ parent }) => parent.update({ system: { creating: true } }),
  deleteItem: (_model, { item }) => remove(item),
  editEffect: (model, click) => openSheet(effectOf(model, click)),
  deleteEffect: (model, click) => remove(effectOf(model, click)),
  toggleEffect(model, click) {
    const effect = effectOf(model, click);
    return effect?.update({ disabled: !effect.disabled });
  },
  addExperience,
  addEffect,
  addItem,
  postItem,
};
