import type { ActorModel } from "../../data/actor-model.ts";
import { itemModelOf, shownName } from "../../data/item-model.ts";
import { itemOf } from "../../engine/actors/actor.ts";
import { ADD_EXPERIENCE, ADJUST, REFUND_EXPERIENCE } from "../../engine/actors/common-commands.ts";
import { UNDO_LOG_LINE } from "../../engine/actors/log.ts";
import { CLEAR_STATUS } from "../../engine/actors/statuses.ts";
import { draftOf } from "../../engine/cards/draft.ts";
import { SHOWN_ITEM } from "../../engine/common-cards/item.ts";
import { numberInput, textInput } from "../../engine/forms/controls.ts";
import type { Client } from "../../engine/play/client.ts";
import { declareAndPost, postCard, sendCommand } from "../../engine/play/post.ts";
import { declareUse } from "../../engine/play/powers.ts";
import { confirm, showForm } from "../../engine/play/prompts.ts";
import { makeRoll } from "../../engine/play/roll.ts";
import { displayText, t } from "../../engine/text.ts";
import { requireActor } from "../../engine/world.ts";
import type { JsonObject } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { addBlank } from "../adding/add.ts";
import { openPicker } from "../adding/picker.ts";
import { ADVANCEMENT_ACTIONS } from "../advancement/tab.ts";
import { runEffectAction } from "../effects/actions.ts";
import { editOwnGauges } from "../gauges/editing.ts";
import { GOODS_ACTIONS } from "../goods/actions.ts";
import { priceFacts } from "../goods/views.ts";
import { pickImage } from "./editor.ts";
import { toggleStar } from "./star.ts";
import type { Click } from "./types.ts";

async function adjust(actor: ActorModel, { client, data }: Click): Promise<void> {
  const pool = actor.pools().find(({ path }) => path === data.path);
  if (!pool) return;
  requireActor(client.world, actor.uuid);
  const result = await showForm(client, {
    title: t("QUATUOR.adjust.of", { name: pool.label }),
    text: t("QUATUOR.adjust.text", { name: pool.label, value: pool.value }),
    initial: { by: 0, note: "" },
    controls: () => [numberInput("by", "QUATUOR.adjust.by"), textInput("note", "QUATUOR.field.note")],
  });
  if (result) await sendCommand(client, actor, ADJUST, { path: pool.path, ...result.values });
}

async function addExperience(actor: ActorModel, { client }: Click): Promise<void> {
  requireActor(client.world, actor.uuid);
  const bounds = { min: -LIMITS.experience, max: LIMITS.experience, hint: "QUATUOR.experience.hint" };
  const result = await showForm(client, {
    title: "QUATUOR.experience.add",
    initial: { amount: 0, note: "" },
    controls: () => [numberInput("amount", "QUATUOR.field.amount", bounds), textInput("note", "QUATUOR.field.note")],
  });
  if (result?.values.amount) await sendCommand(client, actor, ADD_EXPERIENCE, result.values);
}

function addItem({ parent }: ActorModel, { data, skipDialog }: Click): Promise<void> {
  const { type = "", preset = "{}", imposed = "{}" } = data;
  const shelf = {
    actor: parent,
    type,
    preset: JSON.parse(preset) as JsonObject,
    imposed: JSON.parse(imposed) as JsonObject,
  };
  return skipDialog ? addBlank(shelf, "") : openPicker(shelf);
}

async function confirmDeletion(client: Client, document: Item | undefined): Promise<void> {
  if (!document) return;
  const question = t("QUATUOR.sheet.deleteText", { name: shownName(document) });
  if (await confirm(client, "QUATUOR.sheet.delete", question)) await document.delete();
}

async function postItem(actor: ActorModel, { client, item }: Click): Promise<void> {
  const model = itemModelOf(item);
  if (!model) return;
  const { implementation: TextEditor } = foundry.applications.ux.TextEditor;
  const html = await TextEditor.enrichHTML(model.description, { secrets: false, rollData: actor.parent.getRollData() });
  const facts = [...model.facts().map(displayText), ...priceFacts(client.world, model)];
  const data = { name: model.name, type: model.type, facts, html };
  await postCard(client, actor, draftOf(SHOWN_ITEM, data));
}

function onEffect({ parent }: ActorModel, { client, data }: Click): Promise<unknown> {
  return runEffectAction(client, parent, data.do ?? "", data.id);
}

function useItem(actor: ActorModel, { client, item, skipDialog }: Click): Promise<unknown> {
  return declareAndPost(client, actor, (live, user) => {
    const used = itemOf(user, item?.id ?? "");
    if (!used) throw new Refusal("QUATUOR.refuse.itemGone");
    return declareUse(live, user, used, { skipDialog });
  });
}

/** What the core's partials do when clicked. All of it is for the actor's owners. */
export const CORE_ACTIONS: Record<string, (actor: ActorModel, click: Click) => unknown> = {
  roll: (actor, { client, data, item, skipDialog }) =>
    makeRoll(client, actor, data.ref ?? item?.id ?? "", { skipDialog }),
  step(actor, { client, data }) {
    return sendCommand(client, actor, ADJUST, { path: data.path ?? "", by: Number(data.by), note: "" });
  },
  undo: (actor, { client, data }) => sendCommand(client, actor, UNDO_LOG_LINE, { key: data.receipt ?? "" }),
  refund: (actor, { client, data }) => sendCommand(client, actor, REFUND_EXPERIENCE, { id: data.id ?? "" }),
  clearStatus(actor, { client, data }) {
    return sendCommand(client, actor, CLEAR_STATUS, { status: data.status ?? "", name: data.name ?? "" });
  },
  star: (actor, { data }) => toggleStar(actor, data.favourite ?? ""),
  portrait: ({ parent }) => pickImage(parent),
  finishGuide: ({ parent }) => parent.update({ system: { creating: false } }),
  startGuide: ({ parent }) => parent.update({ system: { creating: true } }),
  deleteItem: (_actor, { client, item }) => confirmDeletion(client, item),
  editGauges: ({ uuid }, { client }) => editOwnGauges(client, uuid),
  adjust,
  addExperience,
  ...ADVANCEMENT_ACTIONS,
  ...GOODS_ACTIONS,
  addEffect: onEffect,
  editEffect: onEffect,
  deleteEffect: onEffect,
  toggleEffect: onEffect,
  useItem,
  addItem,
  postItem,
};
