import { asData, type Data } from "../../shared/objects.ts";
import { h, icon, withHTML } from "../base/dom.ts";
import { CONFIG } from "../base/state.ts";
import { fromUuid } from "../documents/uuid.ts";
import { t } from "../table/strings.ts";

export interface Enricher {
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g,
  async enricher([, uuid, label]) {
    const name = label ?? (await fromUuid(uuid))?.name ?? uuid;
    return h("a", { class: "content-link", "data-link": true, "data-uuid": uuid }, icon("link"), name);
  },
};

async function applyEnricher(root: HTMLElement, { pattern, enricher }: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const found = text.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(element);
    }
  }
}

const editor = {
  /** Does not sanitise, and returns markup: listeners that an enricher added are lost. */
  async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const root = withHTML(h("div"), content ?? "");
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [contentLinks, ...CONFIG.TextEditor.enrichers]) await applyEnricher(root, enricher, options);
    return root.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};

export const TextEditor = { ...editor, implementation: editor };

/** `<prose-mirror>` as a plain box of HTML. It takes its `value` attribute once and fires `change` on save. */
class PlainEditor extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["disabled"];
  value = "";
  #box: HTMLTextAreaElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get form(): HTMLFormElement | null {
    return this.closest("form");
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }
  get open(): boolean {
    return this.classList.contains("active");
  }

  connectedCallback(): void {
    if (this.#box) return;
    this.value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    const stop = (event: Event): void => event.stopPropagation();
    this.#box = h("textarea", { "aria-label": t("text"), onchange: stop }, this.value);
    const edit = h(
      "button",
      { type: "button", class: "toggle", "aria-label": t("edit"), onclick: () => this.#show(true) },
      icon("pen"),
    );
    const save = h("button", { type: "button", class: "save", onclick: () => this.save() }, t("save"));
    this.replaceChildren(h("div", { class: "editor-content" }, ...this.childNodes), edit, this.#box, save);
    this.#show(!this.hasAttribute("toggled"));
    this.attributeChangedCallback();
  }
  attributeChangedCallback(): void {
    for (const control of this.querySelectorAll(":scope > :is(button, textarea)"))
      control.toggleAttribute("disabled", this.disabled);
  }

  save(): void {
    this.value = this.#box?.value ?? this.value;
    this.#show(!this.hasAttribute("toggled"));
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
  #show(active: boolean): void {
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
  }
}

customElements.define("prose-mirror", PlainEditor);
