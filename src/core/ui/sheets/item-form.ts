/** An item's fields, in the boxes of its sheet's edit mode. */
import type { ItemModel } from "../../data/item-model.ts";
import { controlFor } from "../../engine/forms/controls.ts";
import { t } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { leafFields } from "../../rules/fields.ts";
import type { ControlView } from "../dialogs/control-view.ts";
import { priceInputs } from "../goods/price-inputs.ts";
import type { Editor } from "./editor.ts";
import type { FieldGroup, ItemLayout } from "./item-layout.ts";

export interface GroupView {
  key: string;
  title: string;
  controls: ControlView[];
  /** One input for each coin. */
  price: ControlView[];
}

const NEVER_TYPED = ["slug", "format"];

const INVENTORY: FieldGroup = {
  title: "QUATUOR.entry.group.inventory",
  paths: ["quantity", "equipped", "worn", "consumable", "natural"],
};

/** By path, for each field that applies to the item as it is now. */
function controlsOf(item: ItemModel, editor: Editor, skipped: readonly string[]): Map<string, ControlView> {
  const inputs = item.inputs();
  const controls = new Map<string, ControlView>();
  for (const [path, field] of leafFields(item.rootField)) {
    const options = inputs[path];
    if (skipped.includes(path) || options === false || !controlFor(field, path, "", options)) continue;
    controls.set(path, editor.input(path, undefined, options));
  }
  return controls;
}

export function fieldGroups(world: World, item: ItemModel, layout: ItemLayout<ItemModel>, editor: Editor): GroupView[] {
  const controls = controlsOf(item, editor, [...NEVER_TYPED, ...(layout.picker?.paths ?? [])]);
  const named = [...(layout.groups ?? []), INVENTORY];
  const others = [...controls.keys()].filter((path) => !named.some(({ paths }) => paths.includes(path)));
  const views = [{ title: "QUATUOR.entry.group.rules", paths: others }, ...named].map((group) => ({
    key: group.title,
    title: t(group.title),
    controls: group.paths.flatMap((path) => controls.get(path) ?? []),
    price: group === INVENTORY ? priceInputs(world, item, editor) : [],
  }));
  return views.filter((view) => view.controls.length > 0);
}
