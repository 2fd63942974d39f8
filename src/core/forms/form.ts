import { knownActors, partyOf, publicName, targetedActors } from "../cards/parties.ts";
import type { Party } from "../cards/types.ts";
import { chosenMode, type Mode, MODES } from "../foundry/generation.ts";
import { actorAt } from "../foundry/lookups.ts";
import type { RollOptions } from "../game.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Part } from "../rules/sum.ts";
import { type Control, optionsOf, selectInput, ticksInput } from "./controls.ts";
import { readValue, readValues } from "./values.ts";

/** What a declaration comes to, shown as it is typed. All is translated but the labels of parts. */
export interface Preview {
  /** The dice, such as "3d12". */
  dice?: string;
  parts?: Part[];
  target?: { label: string; value: number; parts?: Part[] } | undefined;
  /** The chance of success from 0 to 1; leave it out when it is secret or means nothing. */
  odds?: number | undefined;
  /** Other odds side by side: with Aspect, of each NR, at each degree. */
  ladder?: { label: string; odds: number }[];
  notes?: string[];
}

/** A way to end the dialog other than its main button. */
export interface Alternative {
  id: string;
  label: string;
  blocked?: string | undefined;
  /** It ignores the values, so it stays open while they are refused. */
  always?: boolean;
}

/** A dialog, declared. `controls` and `preview` are called again at each keystroke. */
export interface Form<Values extends object> {
  title: string;
  /** A sentence above the inputs. */
  text?: string;
  initial: Values;
  controls(values: Values, targets: Party[]): (Control | false | undefined)[];
  /** Throws a Refusal for a declaration that is forbidden; the dialog shows it and will not go on. */
  preview?(values: Values, targets: Party[]): Preview;
  /** The same for a form with nothing to preview. */
  check?(values: Values): unknown;
  alternatives?(values: Values, targets: Party[]): Alternative[];
  /** The main button's key; "Roll" when there is a preview, else "Confirm". */
  submit?: string;
  /** Adds the choice of who sees the card, always or for some values. */
  asksMode?: boolean | ((values: Values) => boolean);
  /** Adds the choice of targets other than this actor, starting from the user's targeted tokens. */
  aimedBy?: Actor | undefined;
}

export interface Answer<Values> {
  values: Values;
  targets: Party[];
  /** Undefined unless the form asks for it. */
  mode: Mode | undefined;
  /** The alternative picked; blank for the main button. */
  alternative: string;
}

export function targetsInput(exclude: string, chosen: readonly Party[] = []): Control {
  const known = knownActors().filter(({ uuid }) => uuid !== exclude);
  const gone = chosen.filter((party) => !known.some(({ uuid }) => uuid === party.uuid));
  const options = [
    ...known.map((actor) => ({ value: actor.uuid, label: publicName(actor) })),
    ...gone.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  return ticksInput("targets", "QUATUOR.field.targets", options, {
    hint: options.length === 0 ? "QUATUOR.dialog.noTargets" : undefined,
  });
}

/** A form being filled in, with or without a window. */
export class Filling<Values extends object> {
  /** The form's own values, with the core's `targets` and `mode` beside them. */
  readonly #values: Values & { targets?: string[]; mode?: Mode };
  readonly #unread = new Map<string, { typed: string; refusal: Refusal }>();
  readonly #extras: Control[] = [];

  constructor(
    readonly form: Form<Values>,
    options: RollOptions,
  ) {
    this.#values = structuredClone(form.initial);
    const { aimedBy, asksMode } = form;
    if (aimedBy) {
      this.#extras.push(targetsInput(aimedBy.uuid));
      this.#values.targets = targetedActors().flatMap(({ uuid }) => (uuid === aimedBy.uuid ? [] : uuid));
    }
    if (asksMode && !options.mode) {
      const modes = MODES.filter((mode) => mode !== "unseen" || game.user.isGM);
      this.#extras.push(
        selectInput(
          "mode",
          "QUATUOR.field.mode",
          optionsOf(modes, (mode) => `QUATUOR.mode.${mode}`),
        ),
      );
      this.#values.mode = chosenMode();
    }
    for (const [name, raw] of Object.entries(options.declare ?? {})) this.enter(name, raw);
  }

  get targets(): Party[] {
    const uuids = this.form.aimedBy ? (this.#values.targets ?? []) : [];
    return uuids.flatMap((uuid) => actorAt(uuid) ?? []).map(partyOf);
  }

  get controls(): Control[] {
    const { asksMode } = this.form;
    const isAsked = typeof asksMode !== "function" || asksMode(this.#values);
    const extras = this.#extras.filter(({ name }) => isAsked || name !== "mode");
    return [...this.form.controls(this.#values, this.targets).filter((control) => !!control), ...extras];
  }

  get alternatives(): Alternative[] {
    try {
      return this.form.alternatives?.(this.#values, this.targets) ?? [];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  }

  valueAt(name: string): unknown {
    return foundry.utils.getProperty(this.#values, name);
  }

  unreadText(name: string): string | undefined {
    return this.#unread.get(name)?.typed;
  }

  enter(name: string, raw: unknown): void {
    const control = this.controls.find((candidate) => candidate.name === name);
    this.#unread.delete(name);
    if (!control) throw new Refusal("QUATUOR.refuse.noInput", { name });
    try {
      foundry.utils.setProperty(this.#values, name, readValue(control, raw));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#unread.set(name, { typed: String(raw), refusal: error });
      if (control.kind !== "select") this.#enterPastBounds(name, Number(raw));
    }
  }

  /** A number past its bounds still goes to the rules, whose refusal says more, if the inputs can be drawn with it. */
  #enterPastBounds(name: string, number: number): void {
    const kept = this.valueAt(name);
    if (!Number.isInteger(number) || Math.abs(number) > LIMITS.score || typeof kept !== "number") return;
    try {
      foundry.utils.setProperty(this.#values, name, number);
      this.form.controls(this.#values, this.targets);
    } catch {
      foundry.utils.setProperty(this.#values, name, kept);
    }
  }

  /** Throws the reason why the form cannot be submitted as it stands. */
  preview(): Preview | undefined {
    const { controls, targets } = this;
    const preview = this.form.preview?.(this.#values, targets);
    const unread = controls.map(({ name }) => this.#unread.get(name)).find(Boolean);
    if (unread) throw unread.refusal;
    this.form.check?.(this.#values);
    if (targets.length > LIMITS.targets) throw new Refusal("QUATUOR.refuse.targets", { max: LIMITS.targets });
    readValues(
      controls.filter(({ blocked }) => !blocked),
      this.#values,
    );
    return preview;
  }

  answer(alternative = ""): Answer<Values> {
    if (!this.alternatives.some(({ id, always }) => always && id === alternative)) this.preview();
    const values = { ...this.#values };
    if (this.form.aimedBy) delete values.targets;
    if (this.form.asksMode) delete values.mode;
    return { values, targets: this.targets, mode: this.form.asksMode ? this.#values.mode : undefined, alternative };
  }
}
