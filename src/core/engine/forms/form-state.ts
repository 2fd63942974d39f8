import { setValueAt, valueAt } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { type Phrase, Refusal } from "../../rules/refusal.ts";
import type { ActorRef } from "../actors/actor.ts";
import { actorRef } from "../actors/names.ts";
import { type Control, optionsOf, selectInput, withParts } from "./controls.ts";
import type { Alternative, Form, FormResult, Preview } from "./form.ts";
import { type Parties, partiesOf } from "./parties.ts";
import { MESSAGE_MODES, type MessageMode, type RollOptions } from "./roll-options.ts";
import { targetsInput, type UserScreen } from "./targets.ts";
import { UnreadInputs } from "./unread.ts";
import { readValue, readValues } from "./values.ts";

const PRESET_INPUTS = ["difficulty", "modifier"] as const;

/** One thing that a user put in one input. */
export interface Entry {
  name: string;
  raw: unknown;
  /** The choices that the input had then. */
  offered: unknown[];
}

/** A form as it was declared, with the values that it holds now. */
interface Content<Values extends object> {
  form: Form<Values>;
  /** The form's own values, with the core's `targets` and `mode` beside them. */
  values: Values & { targets?: string[]; mode?: MessageMode };
  coreControls: Control[];
  unread: UnreadInputs;
}

function modeInput({ user }: UserScreen): Control {
  const modes = MESSAGE_MODES.filter((mode) => mode !== "unseen" || user.isGM);
  const options = optionsOf(modes, (mode) => `QUATUOR.mode.${mode}`);
  return selectInput("mode", "QUATUOR.field.mode", options, { rare: true });
}

function initialContent<Values extends object>(
  form: Form<Values>,
  screen: UserScreen,
  options: RollOptions,
): Content<Values> {
  const values = structuredClone(form.initial);
  const content: Content<Values> = { form, values, coreControls: [], unread: new UnreadInputs() };
  const { aimedBy, asksMode } = form;
  if (aimedBy) {
    const targeted = screen.targetedActors().map(({ uuid }) => uuid);
    content.coreControls.push(targetsInput(screen, aimedBy.uuid));
    content.values.targets = targeted.filter((uuid) => uuid !== aimedBy.uuid);
  }
  if (asksMode && !options.mode) {
    content.coreControls.push(modeInput(screen));
    content.values.mode = screen.chosenMode();
  }
  return content;
}

/** A form being filled in, with or without a window. */
export class FormState<Values extends object> {
  readonly #screen: UserScreen;
  readonly #fixedInputs: readonly string[];
  /** The inputs that a macro, a link or the GM's request has filled in. */
  readonly #presetInputs: readonly string[];
  #content: Content<Values>;
  #entries: Entry[] = [];
  #lastControls: Control[] = [];
  #declareAgain: (() => Promise<FormState<Values> | undefined>) | undefined;
  /** Why the form could not be declared again, such as its actor's death. */
  #obstacle: Refusal | undefined;

  constructor(form: Form<Values>, screen: UserScreen, options: RollOptions) {
    this.#screen = screen;
    this.#presetInputs = PRESET_INPUTS.filter((name) => options[name]);
    this.#fixedInputs = options.fixesDifficulty ? ["difficulty"] : [];
    this.#content = initialContent(form, screen, options);
    for (const [name, raw] of Object.entries(options.declare ?? {})) this.enter(name, raw);
  }

  get form(): Form<Values> {
    return this.#content.form;
  }

  /** The same for two declarations of one dialog, whatever the world has become between them. */
  get signature(): string {
    return Object.keys(this.form.initial).join();
  }

  /** All that was entered, in order. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get targets(): ActorRef[] {
    const { world } = this.#screen;
    const uuids = this.form.aimedBy ? (this.#content.values.targets ?? []) : [];
    const actors = uuids.flatMap((uuid) => world.actor(uuid) ?? []);
    return actors.map((actor) => actorRef(world, actor));
  }

  /** Who acts against whom. Undefined when the form is for nobody in particular. */
  get parties(): Parties | undefined {
    const { aimedBy } = this.form;
    const { world, user, acting = aimedBy } = this.#screen;
    return acting && partiesOf(world, user, acting, aimedBy && this.targets);
  }

  get controls(): Control[] {
    try {
      this.#lastControls = this.#presentControls();
    } catch (error) {
      // A form that can no longer be declared, as when its weapon was given away, is still drawn to say so.
      if (!this.#obstacle || !(error instanceof Refusal)) throw error;
    }
    return this.#lastControls;
  }

  /** The controls, with the cells of their tables and their buttons. */
  get inputs(): Control[] {
    return this.controls.flatMap(withParts);
  }

  #presentControls(): Control[] {
    const { form, values, coreControls } = this.#content;
    const showsMode = typeof form.asksMode !== "function" || form.asksMode(values);
    const own = form.controls(values, this.targets).filter((control) => !!control);
    const core = coreControls.filter(({ name }) => showsMode || name !== "mode");
    return [...own.map((control) => this.#withConstraints(control)), ...core];
  }

  #withConstraints(control: Control): Control {
    if (this.#fixedInputs.includes(control.name)) return { ...control, blocked: "QUATUOR.request.fixed" };
    // Emptying a modifier means "none". Emptying a number that starts elsewhere, such as a difficulty, means nothing.
    const startsAtZero = valueAt(this.form.initial, control.name) === 0;
    const needsNumber = control.kind === "number" && !control.nullable && !control.zero && !startsAtZero;
    return needsNumber ? { ...control, required: true } : control;
  }

  get alternatives(): Alternative[] {
    if (this.#obstacle) return [];
    try {
      return this.form.alternatives?.(this.#content.values, this.targets) ?? [];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  }

  get notices(): Phrase[] {
    return this.form.notices?.(this.#content.values, this.targets) ?? [];
  }

  valueAt(name: string): unknown {
    return valueAt(this.#content.values, name);
  }

  /** Whether an input holds its usual value, and nobody has filled it in. A card is usually public. */
  isLeftAlone(name: string): boolean {
    if (this.#presetInputs.includes(name) || this.#entries.some((entry) => entry.name === name)) return false;
    const usual = name === "mode" && this.form.asksMode ? "public" : valueAt(this.form.initial, name);
    return JSON.stringify(this.valueAt(name)) === JSON.stringify(usual);
  }

  unreadText(name: string): string | undefined {
    return this.#content.unread.get(name)?.typed;
  }

  /** Fills in an input, or presses a button. */
  enter(name: string, raw: unknown): void {
    const control = this.inputs.find((candidate) => candidate.name === name);
    if (!control) throw new Refusal("QUATUOR.refuse.noInput", { name });
    if (this.#fixedInputs.includes(name)) throw new Refusal("QUATUOR.request.fixed");
    // Each keystroke replaces the one before it in the same input.
    if (this.#entries.at(-1)?.name === name && control.kind !== "button") this.#entries.pop();
    this.#entries.push({ name, raw, offered: control.options?.map(({ value }) => value) ?? [] });
    if (control.kind === "button") this.#press(control);
    else this.#read(control, raw);
    this.#applyDefaults();
  }

  #press({ sets = {}, drops = [] }: Control): void {
    const { values, unread } = this.#content;
    for (const [path, value] of Object.entries(sets)) {
      setValueAt(values, path, structuredClone(value));
      unread.forgetWithin(path);
    }
    for (const path of drops) {
      const listPath = path.slice(0, path.lastIndexOf("."));
      const index = Number(path.slice(listPath.length + 1));
      const list = valueAt(values, listPath) as unknown[];
      unread.closeGap(listPath, index, list.length);
      list.splice(index, 1);
    }
  }

  #read(control: Control, raw: unknown): void {
    const { values, unread } = this.#content;
    unread.delete(control.name);
    try {
      setValueAt(values, control.name, readValue(control, raw));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unread.set(control.name, { typed: String(raw), refusal: error });
      if (control.kind === "number" || control.kind === "pips") this.#enterPastBounds(control.name, String(raw));
    }
  }

  #applyDefaults(): void {
    const { form, values } = this.#content;
    for (const [name, value] of Object.entries(form.defaults?.(values) ?? {})) {
      if (!this.#entries.some((entry) => entry.name === name)) setValueAt(values, name, value);
    }
  }

  /** A number past its bounds still goes to the rules, whose refusal says more, if the inputs can be drawn with it. */
  #enterPastBounds(name: string, typed: string): void {
    const number = typed.trim() === "" ? NaN : Number(typed);
    const previous = this.valueAt(name);
    if (!Number.isInteger(number) || Math.abs(number) > LIMITS.score || typeof previous !== "number") return;
    setValueAt(this.#content.values, name, number);
    if (!this.#canDrawControls()) setValueAt(this.#content.values, name, previous);
  }

  #canDrawControls(): boolean {
    try {
      this.form.controls(this.#content.values, this.targets);
      return true;
    } catch {
      return false;
    }
  }

  /** Enters again what was entered in an earlier declaration of this form. An input that has gone since is skipped. */
  replay(entries: readonly Entry[]): void {
    this.#entries = [];
    for (const entry of entries) {
      const control = this.inputs.find(({ name }) => name === entry.name);
      if (control) this.enter(entry.name, control.kind === "ticks" ? this.#withNewTicks(entry) : entry.raw);
    }
    // It may come back, so what was typed in it is kept.
    this.#entries = [...entries];
  }

  /** A box that has appeared since the user's ticks keeps its own default. */
  #withNewTicks({ name, raw, offered }: Entry): unknown {
    const ticked = this.valueAt(name);
    if (!Array.isArray(raw) || !Array.isArray(ticked)) return raw;
    return raw.concat(ticked.filter((value) => !offered.includes(value)));
  }

  /** Gives the form a way to be declared anew from the world as it is. */
  follow(declareAgain: () => Promise<FormState<Values> | undefined>): void {
    this.#declareAgain = declareAgain;
  }

  /** Catches up with the world, and keeps what was entered. */
  async refresh(): Promise<void> {
    try {
      const latest = await this.#declareAgain?.();
      this.#obstacle = undefined;
      if (latest?.signature !== this.signature) return;
      latest.replay(this.#entries);
      this.#content = latest.#content;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#obstacle = error;
    }
  }

  /** Throws the reason why the form cannot be submitted as it stands. Otherwise gives its preview, if it has one. */
  validate(): Preview | undefined {
    if (this.#obstacle) throw this.#obstacle;
    const { form, values, unread } = this.#content;
    const { inputs, targets } = this;
    const preview = form.preview?.(values, targets);
    for (const { name } of inputs) {
      const fault = unread.get(name);
      if (fault) throw fault.refusal;
    }
    this.#requireValuesGiven(inputs);
    form.check?.(values, targets);
    if (targets.length > LIMITS.targets) throw new Refusal("QUATUOR.refuse.targets", { max: LIMITS.targets });
    this.#requireValuesFit(inputs.filter(({ blocked }) => !blocked));
    return preview;
  }

  #requireValuesGiven(controls: readonly Control[]): void {
    const blank = controls.find(({ name, required }) => required && this.valueAt(name) === null);
    if (blank) throw new Refusal("QUATUOR.refuse.required", { name: blank.label, input: blank.name });
  }

  /** One input can narrow the bounds or the choices of another that was filled in before it. */
  #requireValuesFit(controls: readonly Control[]): void {
    readValues(controls, this.#content.values);
  }

  result(alternative = ""): FormResult<Values> {
    const picked = this.alternatives.find(({ id }) => id === alternative);
    if (!picked?.always) this.validate();
    if (alternative && (!picked || picked.blocked)) throw new Refusal("QUATUOR.refuse.notOffered");
    const { form } = this;
    const values = { ...this.#content.values };
    const mode = form.asksMode ? values.mode : undefined;
    if (form.aimedBy) delete values.targets;
    if (form.asksMode) delete values.mode;
    return { values, targets: this.targets, mode, notices: this.notices, alternative };
  }
}
