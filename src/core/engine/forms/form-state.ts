import { setValueAt, valueAt } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorRef } from "../actors/actor.ts";
import { actorRef } from "../actors/names.ts";
import type { World } from "../world.ts";
import { type Control, optionsOf, selectInput } from "./controls.ts";
import type { Alternative, Form, FormResult, Preview } from "./form.ts";
import { MESSAGE_MODES, type MessageMode, type RollOptions } from "./roll-options.ts";
import { targetsInput, type UserScreen } from "./targets.ts";
import { readValue, readValues } from "./values.ts";

function modeInput({ user }: UserScreen): Control {
  const modes = MESSAGE_MODES.filter((mode) => mode !== "unseen" || user.isGM);
  const options = optionsOf(modes, (mode) => `QUATUOR.mode.${mode}`);
  return selectInput("mode", "QUATUOR.field.mode", options);
}

/** A form being filled in, with or without a window. */
export class FormState<Values extends object> {
  readonly #world: World;
  /** The form's own values, with the core's `targets` and `mode` beside them. */
  readonly #values: Values & { targets?: string[]; mode?: MessageMode };
  /** What was typed and could not be read, by input. */
  readonly #unread = new Map<string, { typed: string; refusal: Refusal }>();
  readonly #coreControls: Control[] = [];

  constructor(
    readonly form: Form<Values>,
    screen: UserScreen,
    options: RollOptions,
  ) {
    this.#world = screen.world;
    this.#values = structuredClone(form.initial);
    const { aimedBy, asksMode } = form;
    if (aimedBy) {
      const targeted = screen.targetedActors().map(({ uuid }) => uuid);
      this.#coreControls.push(targetsInput(screen, aimedBy.uuid));
      this.#values.targets = targeted.filter((uuid) => uuid !== aimedBy.uuid);
    }
    if (asksMode && !options.mode) {
      this.#coreControls.push(modeInput(screen));
      this.#values.mode = screen.chosenMode();
    }
    for (const [name, raw] of Object.entries(options.declare ?? {})) this.enter(name, raw);
  }

  get targets(): ActorRef[] {
    const uuids = this.form.aimedBy ? (this.#values.targets ?? []) : [];
    const actors = uuids.flatMap((uuid) => this.#world.actor(uuid) ?? []);
    return actors.map((actor) => actorRef(this.#world, actor));
  }

  get controls(): Control[] {
    const { asksMode } = this.form;
    const showsMode = typeof asksMode !== "function" || asksMode(this.#values);
    const own = this.form.controls(this.#values, this.targets).filter((control) => !!control);
    return [...own, ...this.#coreControls.filter(({ name }) => showsMode || name !== "mode")];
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
    return valueAt(this.#values, name);
  }

  unreadText(name: string): string | undefined {
    return this.#unread.get(name)?.typed;
  }

  enter(name: string, raw: unknown): void {
    const control = this.controls.find((candidate) => candidate.name === name);
    this.#unread.delete(name);
    if (!control) throw new Refusal("QUATUOR.refuse.noInput", { name });
    try {
      setValueAt(this.#values, name, readValue(control, raw));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#unread.set(name, { typed: String(raw), refusal: error });
      if (control.kind !== "select") this.#enterPastBounds(name, Number(raw));
    }
  }

  /** A number past its bounds still goes to the rules, whose refusal says more, if the inputs can be drawn with it. */
  #enterPastBounds(name: string, number: number): void {
    const previous = this.valueAt(name);
    if (!Number.isInteger(number) || Math.abs(number) > LIMITS.score || typeof previous !== "number") return;
    setValueAt(this.#values, name, number);
    if (!this.#canDrawControls()) setValueAt(this.#values, name, previous);
  }

  #canDrawControls(): boolean {
    try {
      this.form.controls(this.#values, this.targets);
      return true;
    } catch {
      return false;
    }
  }

  /** Throws the reason why the form cannot be submitted as it stands. Otherwise gives its preview, if it has one. */
  validate(): Preview | undefined {
    const { controls, targets } = this;
    const preview = this.form.preview?.(this.#values, targets);
    for (const { name } of controls) {
      const unread = this.#unread.get(name);
      if (unread) throw unread.refusal;
    }
    this.form.check?.(this.#values);
    if (targets.length > LIMITS.targets) throw new Refusal("QUATUOR.refuse.targets", { max: LIMITS.targets });
    this.#requireValuesFit(controls.filter(({ blocked }) => !blocked));
    return preview;
  }

  /** One input can narrow the bounds or the choices of another that was filled in before it. */
  #requireValuesFit(controls: readonly Control[]): void {
    readValues(controls, this.#values);
  }

  result(alternative = ""): FormResult<Values> {
    const ignoresValues = this.alternatives.some(({ id, always }) => always && id === alternative);
    if (!ignoresValues) this.validate();
    const values = { ...this.#values };
    if (this.form.aimedBy) delete values.targets;
    if (this.form.asksMode) delete values.mode;
    const mode = this.form.asksMode ? this.#values.mode : undefined;
    return { values, targets: this.targets, mode, alternative };
  }
}
