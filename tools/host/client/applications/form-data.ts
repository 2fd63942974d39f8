import type { Data } from "../../shared/objects.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function read(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) return [...control.selectedOptions].map((o) => o.value);
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value") || control.dataset.dtype === "Boolean") return control.checked;
    if (!control.checked) return null;
  }
  const type = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : "String");
  if (type === "Number") return control.value === "" ? null : Number(control.value);
  return type === "Boolean" ? control.value === "true" : control.value.trim();
}

/** The typed values of every named, enabled control of a form. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const groups = new Map<string, Control[]>();
    for (const control of form.elements as Iterable<Element> as Iterable<Control>) {
      if (!control.name || control.matches("button, fieldset, :disabled")) continue;
      groups.set(control.name, [...(groups.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of groups) {
      const radio = controls.every((control) => control.type === "radio");
      const values = controls.filter((control) => !radio || control.matches(":checked")).map(read);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] ??= image.getAttribute("src");
    }
  }

  get(name: string): unknown {
    return this.object[name];
  }
}
