import type { Option } from "../../engine/forms/controls.ts";
import type { FormState } from "../../engine/forms/form-state.ts";
import type { FormResult } from "../../engine/forms/form.ts";
import { matchingOptions } from "../../engine/forms/search.ts";
import { displayText } from "../../engine/text.ts";
import { keepFocus } from "../../foundry/focus.ts";
import { morphParts, trackTyping } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { themeClasses } from "../theme.ts";
import { dialogContext, type DialogWindow, needsTwoColumns } from "./context.ts";
import { rawValue } from "./control-view.ts";
import { outlastDoubleClick } from "./double-click.ts";
import { portraitOf } from "./portrait.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const WIDTH = { oneColumn: 440, twoColumns: 920, page: 880 };
const ARROW_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function frameOf<Values extends object>(state: FormState<Values>): { width: number; classes: string[] } {
  if (state.form.isPage) return { width: WIDTH.page, classes: ["q-dialog-page"] };
  if (needsTwoColumns(state)) return { width: WIDTH.twoColumns, classes: ["q-dialog-wide"] };
  return { width: WIDTH.oneColumn, classes: [] };
}

const openDialogs = new Set<{ catchUp(): Promise<void> }>();

class QuatuorDialog<Values extends object> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    form: { handler: QuatuorDialog.#onSubmit },
    actions: {
      preset: QuatuorDialog.#onPreset,
      press: QuatuorDialog.#onPress,
      fold: QuatuorDialog.#onFold,
      alternative: QuatuorDialog.#onSubmit,
      dismiss: QuatuorDialog.#onDismiss,
    },
  };

  static override PARTS = { body: { template: templatePath("core/dialog") } };

  readonly #formState: FormState<Values>;
  readonly #resolve: (result: FormResult<Values> | null) => void;
  readonly #shown: DialogWindow = { isUnfolded: false, searches: new Map(), portraitOf };

  constructor(formState: FormState<Values>, resolve: (result: FormResult<Values> | null) => void) {
    const { width, classes } = frameOf(formState);
    super({ classes: [...themeClasses(), "q-dialog", ...classes], position: { width } });
    this.#formState = formState;
    this.#resolve = resolve;
  }

  override get title(): string {
    return displayText(this.#formState.form.title);
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await windowTemplatesLoaded("settings");
    return { ...dialogContext(this.#formState, this.#shown), tabs: {} };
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
      const control = this.#formState.inputs.find(({ name }) => name === input.name);
      if (control) this.#enter(control.name, rawValue(control, input));
      else if (input.dataset.searches) this.#search(input.dataset.searches, input.value);
    });
    this.element.addEventListener("keydown", (event) => {
      const { searches } = (event.target as HTMLElement).dataset;
      if (searches) this.#onSearchKey(searches, event);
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
    // The first text of a long page may be far down it.
    const candidates = this.#formState.form.isPage ? "input, select" : "input[type=text]:enabled, textarea";
    const first = this.element.querySelector<HTMLElement>(candidates);
    const focused = first ?? this.element.querySelector<HTMLElement>("[type=submit]");
    focused?.focus();
    if (first?.matches("input, textarea")) (first as HTMLInputElement).select();
    outlastDoubleClick(this, focused);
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
    void this.render().then(() => this.#keepRowInSight());
  }

  /** A refusal takes its room from the bottom of the page, where the setting being typed may be. */
  #keepRowInSight(): void {
    if (!this.rendered) return;
    const row = this.element.querySelector(".q-setting [aria-invalid]:focus")?.closest("tr, .q-setting");
    const fault = row?.nextElementSibling?.querySelector(":scope > td.q-fault");
    (fault ?? row)?.scrollIntoView({ block: "nearest" });
  }

  #matchesIn(name: string): Option[] {
    const menu = this.#formState.controls.find((control) => control.name === name);
    return matchingOptions(menu?.options ?? [], this.#shown.searches.get(name) ?? "");
  }

  /** The closest match is picked at once, so that Enter rolls it. */
  #search(name: string, typed: string): void {
    this.#shown.searches.set(name, typed);
    const [closest] = this.#matchesIn(name);
    if (closest && typed.trim() !== "") this.#formState.enter(name, closest.value);
    void this.render();
  }

  #onSearchKey(name: string, event: KeyboardEvent): void {
    const matches = this.#matchesIn(name);
    // Enter would roll the last choice, which is not what was typed.
    if (event.key === "Enter" && matches.length === 0) event.preventDefault();
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = matches[matches.findIndex(({ value }) => value === this.#formState.valueAt(name)) + step];
    if (next) this.#enter(name, next.value);
  }

  static async #onFold(this: QuatuorDialog<object>): Promise<void> {
    this.#shown.isUnfolded = !this.#shown.isUnfolded;
    await this.render();
    // Left on this button, the focus would have Enter press it again instead of rolling.
    const next = this.#shown.isUnfolded ? ".q-rare :is(input, select, textarea):enabled" : "[type=submit]";
    this.element.querySelector<HTMLElement>(next)?.focus();
  }

  static #onPreset(this: QuatuorDialog<object>, _event: Event, { dataset }: HTMLElement): void {
    const { name = "", value } = dataset;
    this.#enter(name, value);
    // Left on the preset, the focus would have Enter press it again instead of rolling.
    this.element.querySelector<HTMLElement>(`input[name="${name}"]`)?.focus();
  }

  /** The button may be gone once pressed, so the focus goes to the input that it filled, or to its setting's first. */
  static async #onPress(this: QuatuorDialog<object>, _event: Event, button: HTMLElement): Promise<void> {
    const { name = "" } = button.dataset;
    const pressed = this.#formState.inputs.find((input) => input.name === name);
    const setting = button.closest(".q-setting");
    if (!pressed) return;
    this.#formState.enter(name, true);
    await this.render();
    const [filled] = Object.keys(pressed.sets ?? {});
    const input = setting?.querySelector<HTMLElement>(`[name="${filled ?? ""}"]`);
    (input ?? setting?.querySelector<HTMLElement>("input, select"))?.focus();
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
    if (!result) return this.element.querySelector<HTMLElement>(".q-setting [aria-invalid]")?.focus();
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
