/** What an item's sheet shows and does. Its frame fetches it on opening. */
import { itemModelOf } from "../../data/item-model.ts";
import { controlFor } from "../../engine/forms/controls.ts";
import { t } from "../../engine/text.ts";
import { leafFields } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import { runEffectAction } from "../effects/actions.ts";
import { itemEffectRows, workingsView } from "../effects/views.ts";
import { loadItemPanel } from "../games.ts";
import { priceInputs } from "../goods/price-inputs.ts";
import { type Editor, proseOf } from "./editor.ts";

/** The context of the `core/item` template. */
export async function itemContext(item: Item, editor: Editor): Promise<object> {
  const model = itemModelOf(item);
  if (!model) throw new Error(`No sheet for ${item.type}`);
  const { editable } = editor;
  const inputs = model.inputs();
  const controls = leafFields(model.rootField).flatMap(([path, field]) => {
    const options = inputs[path];
    if (path === "slug" || path === "format" || options === false || !controlFor(field, path, "", options)) return [];
    return editor.input(path, undefined, options);
  });
  const panel = await loadItemPanel(item.type);
  return {
    editable,
    controls,
    price: priceInputs(client.world, model, editor),
    panel: panel && { partial: `q/${panel.template}`, context: await panel.context(model) },
    effects: itemEffectRows(model),
    workings: workingsView(model),
    img: item.img,
    kind: t(`TYPES.Item.${item.type}`),
    facts: model.facts().join(" · "),
    nameInput: editor.nameInput(),
    description: await proseOf(item, "system.description", editable),
  };
}

export async function runItemAction(item: Item, data: DOMStringMap, isEditable: boolean): Promise<unknown> {
  const model = itemModelOf(item);
  // A panel shows other documents, so it does not depend on the right to edit this one.
  const ofPanel = (await loadItemPanel(item.type))?.actions[data.do ?? ""];
  if (model && ofPanel) return ofPanel(model, data.id ?? "");
  if (!isEditable) throw new Refusal("QUATUOR.compendium.readOnly");
  return runEffectAction(client, item, data.do ?? "", data.id);
}
