/** What an item's sheet shows and does. Its frame fetches it on opening. */
import { type ItemModel, itemModelOf } from "../../data/item-model.ts";
import { t } from "../../engine/text.ts";
import { initialValue } from "../../rules/field-values.ts";
import { leafFields } from "../../rules/fields.ts";
import { isSameJson } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import { runEffectAction } from "../effects/actions.ts";
import { itemEffectRows, workingsView } from "../effects/views.ts";
import { loadItemLayout } from "../games.ts";
import { type Editor, pickImage, proseOf } from "./editor.ts";
import { iconOf } from "./entry-view.ts";
import { entryView } from "./entry.ts";
import { fieldGroups } from "./item-form.ts";
import type { ItemLayout } from "./item-layout.ts";
import { type PickerState, pickerView, setTag } from "./tag-picker.ts";

/** What one user has open on one item's sheet. None of it is stored. */
export interface ItemSheetState extends PickerState {
  editing: boolean;
}

/** Nothing but its name was ever written, so there is nothing to read. */
export function isBlank(item: Item): boolean {
  const model = itemModelOf(item);
  if (!model || item.effects.size > 0) return false;
  return leafFields(model.rootField).every(([path, field]) => isSameJson(model.storedAt(path), initialValue(field)));
}

async function formContext(
  model: ItemModel,
  layout: ItemLayout<ItemModel>,
  state: ItemSheetState,
  editor: Editor,
): Promise<object> {
  return {
    nameInput: editor.nameInput(),
    groups: fieldGroups(client.world, model, layout, editor),
    picker: layout.picker && pickerView(model, layout.picker, state),
    effects: itemEffectRows(model),
    workings: workingsView(model),
    description: await proseOf(model.parent, "system.description", true),
  };
}

/** The context of the `core/item` template. */
export async function itemContext(item: Item, state: ItemSheetState, editor: Editor): Promise<object> {
  const model = itemModelOf(item);
  if (!model) throw new Error(`No sheet for ${item.type}`);
  const { editable } = editor;
  const editing = editable && state.editing;
  const layout = await loadItemLayout(item.type);
  const { panel } = layout;
  const entry = editing ? undefined : await entryView(model);
  return {
    editable,
    editing,
    name: model.name,
    img: iconOf(model),
    kind: entry?.kind ?? t(`TYPES.Item.${item.type}`),
    owner: item.actor?.name,
    panel: panel && { partial: `q/${panel.template}`, context: await panel.context(model) },
    ...(entry ? { entry } : await formContext(model, layout, state, editor)),
  };
}

export async function runItemAction(item: Item, data: DOMStringMap, isEditable: boolean): Promise<unknown> {
  const { do: action = "", id, path = "", value = "" } = data;
  const model = itemModelOf(item);
  // A panel shows other documents, so it does not depend on the right to edit this one.
  const ofPanel = (await loadItemLayout(item.type)).panel?.actions[action];
  if (model && ofPanel) return ofPanel(model, id ?? "");
  if (!isEditable) throw new Refusal("QUATUOR.compendium.readOnly");
  if (action === "portrait") return pickImage(item);
  if (action === "addTag" || action === "removeTag") return setTag(item, path, value, action === "addTag");
  return runEffectAction(client, item, action, id);
}
