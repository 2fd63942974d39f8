import type { Control } from "../../../src/core/engine/forms/controls.ts";
import type { FormState } from "../../../src/core/engine/forms/form-state.ts";
import type { FormResult } from "../../../src/core/engine/forms/form.ts";
import { displayText } from "../../../src/core/engine/text.ts";
import { dialogContext } from "../../../src/core/ui/dialogs/context.ts";
import { asLine } from "./language.ts";

/** A dialog that a seat has open. `Outcome` is what the action that opened it ends with, such as a card's id. */
export class OpenDialog<Outcome = unknown> {
  constructor(
    readonly state: FormState<any>,
    private readonly resolve: (result: FormResult<any> | null) => void,
    private readonly outcome: () => Promise<Outcome>,
  ) {}

  #context(isUnfolded: boolean): any {
    return dialogContext(this.state, { isUnfolded, searches: new Map(), portraitOf: (uuid) => uuid });
  }

  /**
   * What the template is given, unfolded: `preview` (`formula`, `sum`, `target`, `odds.text`, `ladder`, `forecasts`,
   * `notes`), `parties`, and more. A portrait is its actor's UUID.
   */
  get view(): any {
    return this.#context(true);
  }

  /** The names of the inputs in sight while rare ones are folded away. */
  get inSight(): string[] {
    const { targets, controls, rare } = this.#context(false);
    return [targets ?? [], controls, rare].flat().map(({ name }) => name);
  }

  /** Who acts against whom, in words. */
  get parties(): string {
    const { actor, relation, others } = this.view.parties ?? {};
    return asLine(actor?.name, others && [relation, others.name]);
  }

  /** Why it cannot be submitted, in words. */
  get refusal(): string | undefined {
    return this.view.refusal;
  }

  /** All that it shows, as one line. */
  get text(): string {
    const { text, targets, controls, rare, preview = {}, notices, refusal, alternatives } = this.view;
    const { formula, sum, target, odds, ladder = [], forecasts = [], notes } = preview;
    return asLine(
      displayText(this.state.form.title),
      text,
      [controls, targets ?? [], rare]
        .flat()
        .map(({ label, hint, options }) => [label, options.map((one) => [one.label, one.note]), hint]),
      [formula, sum, target?.label, target?.value, target?.sum, odds?.text],
      ladder.map((rung) => [rung.label, rung.text]),
      forecasts.map(({ label, hit, wound }) => [label, hit, wound]),
      notes,
      notices,
      refusal,
      alternatives.map(({ label }) => label),
    );
  }

  control(name: string): Control | undefined {
    return this.state.inputs.find((control) => control.name === name);
  }

  /** Fills inputs by name, in this order. */
  enter(values: object): this {
    for (const [name, raw] of Object.entries(values)) this.state.enter(name, raw);
    return this;
  }

  /** Catches up with the world, as its window does after each change. */
  async refresh(): Promise<this> {
    await this.state.refresh();
    return this;
  }

  /** Presses the main button, or an alternative. A refusal rejects, and leaves the dialog open. */
  async submit(alternative = ""): Promise<Outcome> {
    await this.refresh();
    this.resolve(this.state.result(alternative));
    return this.outcome();
  }

  close(): Promise<Outcome> {
    this.resolve(null);
    return this.outcome();
  }
}
