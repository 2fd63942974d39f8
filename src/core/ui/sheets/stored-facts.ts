import type { ItemModel } from "../../data/item-model.ts";
import type { Option } from "../../engine/forms/controls.ts";
import { displayText } from "../../engine/text.ts";
import type { ControlView } from "../dialogs/control-view.ts";
import { Editor } from "./editor.ts";
import type { Stat } from "./entry-view.ts";

/** Reads an item's fields in the words of their inputs. One that does not apply, or holds nothing, gives nothing. */
export class StoredFacts {
  readonly #editor: Editor;
  readonly #inputs: Record<string, false | Option[]>;

  constructor(private readonly item: ItemModel) {
    this.#editor = new Editor(item.parent, false);
    this.#inputs = item.inputs();
  }

  /** A number, a text or a menu's choice, under the field's label or this one. */
  stat(path: string, label?: string): Stat | undefined {
    const input = this.#filledInput(path);
    if (!input) return undefined;
    const value = input.options.find(({ chosen }) => chosen)?.label ?? input.text;
    return { label: label ? displayText(label) : input.label, value };
  }

  /** The label of a box that is ticked. */
  quality(path: string): string | undefined {
    return this.#filledInput(path)?.label;
  }

  #filledInput(path: string): ControlView | undefined {
    const options = this.#inputs[path];
    if (options === false || !this.item.storedAt(path)) return undefined;
    return this.#editor.input(path, undefined, options);
  }
}
