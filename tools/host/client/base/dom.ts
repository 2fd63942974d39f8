type Child = Node | string | null | undefined | false;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. `on…` attributes are listeners; strings among the children stay text. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function withHTML<T extends HTMLElement>(element: T, html: string): T {
  element.innerHTML = html;
  return element;
}

export const icon = (name: string): HTMLElement => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export function iconButton(name: string, label: string, attributes: Record<string, Attribute>): HTMLButtonElement {
  const labels = { "aria-label": label, "data-tooltip-text": label };
  return h("button", { type: "button", class: "table-icon", ...labels, ...attributes }, icon(name));
}

export function select(
  attributes: Record<string, Attribute>,
  choices: [value: string, label: string][],
  chosen?: unknown,
): HTMLSelectElement {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === String(chosen) }, label));
  return h("select", attributes, ...options);
}

export const labelled = (label: string, control: HTMLElement, hint?: string): HTMLElement =>
  h("div", { class: "table-field" }, h("label", {}, h("span", {}, label), control), !!hint && h("small", {}, hint));

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
