import { keepFocus } from "../foundry/focus.ts";
import { attempt, label, numeral, percent, say, sumInWords, t } from "../foundry/i18n.ts";
import { morphParts, trackTyping } from "../foundry/morph.ts";
import { templatePath, templatesLoaded } from "../foundry/templates.ts";
import type { RollOptions } from "../game.ts";
import { themeClasses } from "../registry.ts";
import { Refusal } from "../rules/refusal.ts";
import { sumOf } from "../rules/sum.ts";
import { controlView } from "./controls.ts";
import { type Answer, Filling, type Form, type Preview } from "./form.ts";
import { rawValue } from "./values.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

function previewView({ dice, parts = [], target, odds, ladder = [], notes }: Preview): object {
  const bonus = sumOf(parts);
  return {
    formula: dice && [dice, bonus === 0 ? "" : `${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`].join(" "),
    sum: sumInWords(parts),
    target: target && { label: target.label, value: numeral(target.value), sum: sumInWords(target.parts ?? []) },
    odds: odds === undefined ? undefined : { text: percent(odds), width: odds * 100 },
    ladder: ladder.map((rung) => ({ label: rung.label, text: percent(rung.odds) })),
    notes,
  };
}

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

  constructor(
    private readonly filling: Filling<Values>,
    private readonly settle: (answer: Answer<Values> | null) => void,
  ) {
    super({ classes: [...themeClasses(), "q-dialog"] });
  }

  override get title(): string {
    return label(this.filling.form.title);
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    await templatesLoaded();
    const { filling } = this;
    const { text = "", submit = filling.form.preview ? "QUATUOR.dialog.roll" : "QUATUOR.dialog.confirm" } =
      filling.form;
    const context = {
      text: label(text),
      submit: t(submit),
      alternatives: filling.alternatives.map((one) => ({
        ...one,
        label: label(one.label),
        blocked: one.blocked && label(one.blocked),
      })),
      controls: filling.controls.map((control) =>
        controlView(control, filling.valueAt(control.name), filling.unreadText(control.name)),
      ),
    };
    try {
      const preview = filling.preview();
      return Object.assign(context, { preview: preview && previewView(preview), tabs: {} });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return Object.assign(context, { refusal: say(error), tabs: {} });
    }
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (morphParts(content, parts)) return;
    super._replaceHTML(parts, content, options as never);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    trackTyping(this.element);
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      const control = this.filling.controls.find(({ name }) => name === input.name);
      if (control) this.#enter(control.name, rawValue(control, input));
    });
    // Foundry's own Escape does nothing while a form has the focus, and closes every window otherwise.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    const first = this.element.querySelector<HTMLInputElement>("input[type=text]:enabled, textarea");
    (first ?? this.element.querySelector<HTMLElement>("[type=submit]"))?.focus();
    first?.select();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.settle(null);
    keepFocus();
  }

  #enter(name: string, raw: unknown): void {
    this.filling.enter(name, raw);
    void this.render();
  }

  static #onPreset(this: QuatuorDialog<object>, _event: Event, { dataset }: HTMLElement): void {
    this.#enter(dataset.name ?? "", dataset.value);
  }

  static async #onDismiss(this: QuatuorDialog<object>): Promise<void> {
    await this.close();
  }

  static async #onSubmit(this: QuatuorDialog<object>, _event: Event, button: HTMLElement): Promise<void> {
    if (button.ariaDisabled === "true") return;
    const answer = await attempt(() => this.filling.answer(button.dataset.alternative));
    if (!answer) return;
    this.settle(answer);
    await this.close();
  }
}

/** Shows a form and resolves with what was entered, or with null when it is closed. Nothing is charged meanwhile. */
export async function ask<Values extends object>(
  form: Form<Values>,
  options: RollOptions = {},
): Promise<Answer<Values> | null> {
  const filling = new Filling(form, options);
  if (options.skipDialog) return filling.answer();
  return new Promise((resolve, reject) => {
    new QuatuorDialog(filling, resolve).render({ force: true }).catch(reject);
  });
}

export async function confirm(title: string, text: string): Promise<boolean> {
  return (await ask({ title, text, initial: {}, controls: () => [] })) !== null;
}
