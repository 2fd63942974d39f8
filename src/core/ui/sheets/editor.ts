import { itemModelOf, shownName, TYPED_NAME } from "../../data/item-model.ts";
import { gameOf, langRoot } from "../../data/registry.ts";
import { type Control, controlFor, type Option, textInput } from "../../engine/forms/controls.ts";
import { readValue } from "../../engine/forms/values.ts";
import { entryText, itemName } from "../../engine/pack-texts.ts";
import { hasText } from "../../engine/text.ts";
import { attempt } from "../../foundry/notifications.ts";
import { type AnyField, fieldAt } from "../../rules/fields.ts";
import { valueAt } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type ControlView, controlView, rawValue } from "../dialogs/control-view.ts";

type Edited = Actor | Item;

interface Binding {
  document: Edited;
  key: string;
  control: Control;
}

function update(document: Edited, key: string, value: unknown): Promise<unknown> {
  const changes: object = { [key]: value };
  // The two branches are alike, but the compiler cannot call a method of the union.
  return document instanceof Actor ? document.update(changes) : document.update(changes);
}

/** A compendium's name is shown in the user's language. It is stored so only if they change it. */
function nameToEdit(document: Edited): string {
  if (document instanceof Item) return shownName(document);
  return document.pack ? document.name : document._source.name;
}

/** Whoever types an entry's name in the other language wants it so, and it is no longer translated. */
function rename(item: Item, name: string): Promise<unknown> {
  const slug = itemModelOf(item)?.slug;
  const changes: object = slug
    ? { name, [TYPED_NAME]: itemName(item.type, slug, name) === name ? "" : name }
    : { name };
  return item.update(changes);
}

/** The inputs of one render of a sheet. Each shows a stored value, and a change writes that value alone. */
export class Editor {
  readonly #bindings = new Map<string, Binding>();

  constructor(
    readonly document: Edited,
    readonly editable: boolean,
  ) {}

  /** The input for a path under `system`, of the sheet's document or of one of its items. */
  input(path: string, label?: string, options?: Option[], document: Edited = this.document): ControlView {
    const root = langRoot(gameOf(document.type));
    const field = fieldAt((document.system as unknown as { rootField: AnyField }).rootField, path);
    const key = `system.${path}`;
    const name = document === this.document ? key : `items.${document.id ?? ""}.${key}`;
    const control = field && controlFor(field, name, label ?? field.label ?? `${root}.field.${path}`, options);
    if (!control) throw new Error(`${document.type} has no editable field at ${path}`);
    const hint = `${root}.hint.${path}`;
    return this.#bind({ document, key, control: { ...control, hint: hasText(hint) ? hint : undefined } });
  }

  nameInput(): ControlView {
    const { document } = this;
    const control = textInput("name", "QUATUOR.field.name");
    return this.#bind({ document, key: "name", control }, nameToEdit(document));
  }

  #bind(binding: Binding, value = valueAt(binding.document._source, binding.key)): ControlView {
    const { control } = binding;
    this.#bindings.set(control.name, binding);
    const view = controlView(control, value);
    return { ...view, disabled: !this.editable };
  }

  /** Stores what an input now holds. Throws a Refusal, and stores nothing, when it cannot be read. */
  async store(input: HTMLInputElement): Promise<void> {
    if (input.tagName === "PROSE-MIRROR") {
      await update(this.document, input.getAttribute("name") ?? "", input.value);
      return;
    }
    const binding = this.#bindings.get(input.name);
    if (!binding) return;
    const { document, key, control } = binding;
    const isAdjustment = key.startsWith("system.adjustments.");
    const needsValue = key === "name" || (control.kind === "number" && !control.nullable && !isAdjustment);
    if (needsValue && input.value.trim() === "") throw new Refusal("QUATUOR.refuse.blank", { name: control.label });
    const value = readValue(control, rawValue(control, input));
    if (key === "name" && document instanceof Item) await rename(document, value as string);
    else await update(document, key, value);
  }
}

function hashOf(text: string): number {
  let hash = 0;
  for (const character of text) hash = (hash * 31 + character.charCodeAt(0)) | 0;
  return hash;
}

/** A document's text with its links. Its secret sections are left out for those who do not own it. */
export function enrichedText(document: Edited, text: string): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(text, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: (document instanceof Actor ? document : document.actor)?.getRollData() ?? {},
  });
}

/** Rich text for the `q/core/prose` partial. */
export async function proseOf(document: Edited, key: string, editable: boolean): Promise<object> {
  const value = entryText(document.type, String(valueAt(document._source, key)));
  const html = await enrichedText(document, value);
  // The editor is redrawn only when this changes, so that text being written survives other updates.
  const version = hashOf(value);
  return { name: key, value, version, html, editable, uuid: document.uuid };
}

/** Closing an editor saves it. One that a render takes out of the form can no longer report its text. */
export function closeEditors(sheet: HTMLElement): void {
  for (const editor of sheet.querySelectorAll("prose-mirror")) Object.assign(editor, { open: false });
}

/** Before a sheet closes: an input reports its text when it loses the focus, which Escape does not take from it. */
export function storeTyping(sheet: HTMLElement): void {
  sheet.querySelector<HTMLElement>(":focus")?.blur();
  closeEditors(sheet);
}

export function pickImage(document: Edited): Promise<unknown> {
  const { implementation: Picker } = foundry.applications.apps.FilePicker;
  const callback = (img: string): void => void update(document, "img", img);
  return new Picker({ type: "image", current: document.img ?? "", callback }).browse();
}

/** Stores a changed input, or says why not and draws the stored value again. */
export async function storeChange(
  sheet: { isEditable: boolean; render(): unknown },
  editor: Editor | undefined,
  event: Event,
): Promise<void> {
  const input = event.target as HTMLInputElement;
  if (!editor?.editable || input.type === "search") return;
  await attempt(() => {
    // Its compendium was locked while it was open.
    if (!sheet.isEditable) throw new Refusal("QUATUOR.compendium.readOnly");
    return editor.store(input);
  });
  sheet.render();
}
