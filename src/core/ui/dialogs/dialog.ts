import type { FormState } from "../../engine/forms/form-state.ts";
import type { FormResult } from "../../engine/forms/form.ts";
import { displayText } from "../../engine/text.ts";
import { keepFocus } from "../../foundry/focus.ts";
import { morphParts, trackTyping } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, templatesLoaded } from "../../foundry/templates.ts";
import { themeClasses } from "../theme.ts";
import { dialogContext } from "./context.ts";
import { rawValue } from "./control-view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const openDialogs = new Set<{ catchUp(): Promise<void> }>();

class QuatuorDialog<Values extends object> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    position: { width: 440 },
    form: { handler: QuatuorDialog.#onSubmit },
    actions: {
      preset: QuatuorDialog.#onPreset,
      alternative: QuatuorDialog.#onSubmit,
      dismiss: QuatuorDialog.#onDismiss,
    },
  };

  static override PARTS = { body: { template: templatePath("core/dialog") } };

  readonly #formState: FormState<Values>;
  readonly #resolve: (result: FormResult<Values> | null) => void;

  constructor(formState: FormState<Values>, resolve: (result: FormResult<Values> | null) => void) {
    super({ classes: [...themeClasses(), "q-dialog"] });
    this.#formState = formState;
    this.#resolve = resolve;
  }

  override get title(): string {
    return displayText(this.#formState.form.title);
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await templatesLoaded();
    return { ...dialogContext(this.#formState), tabs: {} };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (morphParts(content, parts)) return;
    super._replaceHTML(parts, content, options as never);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    openDialogs.add(this);
    trackTyping(this.element);
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      const control = this.#formState.controls.find(({ name }) => name === input.name);
      if (control) this.#enter(control.name, rawValue(control, input));
    });
    // Foundry's own Escape does nothing while a form has the focus, and closes every window otherwise.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    // A browser submits a form from an input, but not from a menu.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || (event.target as Element).tagName !== "SELECT") return;
      event.preventDefault();
      this.element.querySelector<HTMLElement>("[type=submit]")?.click();
    });
    const first = this.element.querySelector<HTMLInputElement>("input[type=text]:enabled, textarea");
    (first ?? this.element.querySelector<HTMLElement>("[type=submit]"))?.focus();
    first?.select();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    openDialogs.delete(this);
    this.#resolve(null);
    keepFocus();
  }

  async catchUp(): Promise<void> {
    await this.#formState.refresh();
    if (openDialogs.has(this)) await this.render();
  }

  #enter(name: string, raw: unknown): void {
    this.#formState.enter(name, raw);
    void this.render();
  }

  static #onPreset(this: QuatuorDialog<object>, _event: Event, { dataset }: HTMLElement): void {
    const { name = "", value } = dataset;
    this.#enter(name, value);
    // Left on the preset, the focus would have Enter press it again instead of rolling.
    this.element.querySelector<HTMLElement>(`input[name="${name}"]`)?.focus();
  }

  static async #onDismiss(this: QuatuorDialog<object>): Promise<void> {
    await this.close();
  }

  static async #onSubmit(this: QuatuorDialog<object>, _event: Event, button: HTMLElement): Promise<void> {
    if (button.ariaDisabled === "true") return;
    const result = await attempt(async () => {
      await this.#formState.refresh();
      return this.#formState.result(button.dataset.alternative);
    });
    if (!result) return;
    this.#resolve(result);
    await this.close();
  }
}

/** Shows a form in a window. Resolves with null when it is closed. */
export function openDialog<Values extends object>(state: FormState<Values>): Promise<FormResult<Values> | null> {
  return new Promise((resolve, reject) => {
    new QuatuorDialog(state, resolve).render({ force: true }).catch(reject);
  });
}

/** Draws the open dialogs again from the world as it is now. */
export function refreshDialogs(): void {
  for (const dialog of openDialogs) void attempt(() => dialog.catchUp());
}
