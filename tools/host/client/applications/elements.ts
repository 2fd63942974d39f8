import { h, icon, withHTML } from "../base/dom.ts";
import { t } from "../table/strings.ts";

/** `<prose-mirror>` as a plain box of HTML. It takes its `value` attribute once and fires `change` on saving new text. */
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
  set open(open: boolean) {
    if (open) this.#show(true);
    else if (this.open) this.#save();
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
    const save = h("button", { type: "button", class: "save", onclick: () => this.#save() }, t("save"));
    this.replaceChildren(h("div", { class: "editor-content" }, ...this.childNodes), edit, this.#box, save);
    this.#show(!this.hasAttribute("toggled"));
    this.attributeChangedCallback();
  }
  attributeChangedCallback(): void {
    for (const control of this.querySelectorAll(":scope > :is(button, textarea)"))
      control.toggleAttribute("disabled", this.disabled);
  }

  #save(): void {
    const before = this.value;
    this.value = this.#box?.value ?? before;
    this.#show(!this.hasAttribute("toggled"));
    if (this.value !== before) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
  #show(active: boolean): void {
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
  }
}

customElements.define("prose-mirror", PlainEditor);

/** A secret in enriched text. Its button only reports the click; the sheet stores the change. */
export class SecretBlock extends HTMLElement {
  connectedCallback(): void {
    if (this.querySelector("button")) return;
    const onclick = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.firstElementChild?.prepend(h("button", { type: "button", class: "reveal", onclick }, t("secret")));
  }

  toggleRevealed(content: string): string {
    const root = withHTML(h("div"), content);
    root.querySelector(`[id="${this.firstElementChild?.id ?? ""}"]`)?.classList.toggle("revealed");
    return root.innerHTML;
  }
}

customElements.define("secret-block", SecretBlock);
