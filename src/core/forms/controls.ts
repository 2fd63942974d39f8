import { type AnyField, boundsOf, childFields, sidesOf } from "../foundry/fields.ts";
import { label, numeral } from "../foundry/i18n.ts";
import { LIMITS } from "../rules/limits.ts";

export interface Option {
  value: string | number;
  /** A key of `lang/`, or text. */
  label: string;
  /** Shown under a pip or beside a preset: its odds, say. */
  note?: string | undefined;
  disabled?: boolean | undefined;
  /** Classes that dress a pip in a game's colours. */
  theme?: string;
}

/** One input, described once for the template that draws it and the code that reads it. */
export interface Control {
  kind: "number" | "numbers" | "text" | "area" | "check" | "select" | "pips" | "ticks" | "heading";
  name: string;
  /** A key of `lang/`, or text; so are `hint`, `placeholder` and `blocked`. */
  label: string;
  hint?: string | undefined;
  placeholder?: string | undefined;
  /** Why it is disabled. */
  blocked?: string | undefined;
  min?: number;
  /** The largest number, or the longest text. */
  max?: number;
  /** A blank number means "none" rather than 0. */
  nullable?: boolean;
  /** The number counts dice with this many sides. */
  sides?: number | undefined;
  /** The choices; on a number, buttons that fill it in. */
  options?: Option[];
}

type Extras = Omit<Control, "kind" | "name" | "label">;
type Builder = (name: string, label: string, extras?: Extras) => Control;
type ChoiceBuilder = (name: string, label: string, options: Option[], extras?: Extras) => Control;

const builder =
  (kind: Control["kind"]): Builder =>
  (name, text, extras) => ({ kind, name, label: text, ...extras });
const choiceBuilder =
  (kind: Control["kind"]): ChoiceBuilder =>
  (name, text, options, extras) => ({ kind, name, label: text, options, ...extras });

export const numberInput = builder("number");
export const textInput = builder("text");
export const areaInput = builder("area");
export const checkInput = builder("check");
export const selectInput = choiceBuilder("select");
/** One choice among a few, all in sight, each with its note underneath. */
export const pipsInput = choiceBuilder("pips");
/** Any number of choices; the value is the list of those ticked. */
export const ticksInput = choiceBuilder("ticks");

export function heading(text: string): Control {
  return { kind: "heading", name: text, label: text };
}

export function optionsOf<Id extends string | number>(ids: readonly Id[], labelOf: (id: Id) => string): Option[] {
  return ids.map((value) => ({ value, label: labelOf(value) }));
}

/** The input that edits a data field, or undefined when no plain input can. */
export function controlFor(field: AnyField, name: string, text: string, options?: Option[]): Control | undefined {
  const { fields } = foundry.data;
  const named = { name, label: text };
  if (field instanceof fields.BooleanField) return { kind: "check", ...named };
  if (field instanceof fields.ArrayField) {
    const element = controlFor(field.element as AnyField, name, text, options);
    if (element?.kind === "select") return { ...element, kind: "ticks" };
    return element?.kind === "number" ? { ...element, kind: "numbers" } : undefined;
  }
  if (options) return { kind: "select", ...named, options };
  if (field instanceof fields.NumberField)
    return { kind: "number", ...named, ...boundsOf(field), nullable: field.nullable, sides: sidesOf(field) };
  if (!(field instanceof fields.StringField) || field instanceof fields.HTMLField) return undefined;
  const choices = Object.entries((field.choices ?? {}) as Record<string, string>);
  if (choices.length === 0) return { kind: "text", ...named, max: LIMITS.text };
  return { kind: "select", ...named, options: choices.map(([value, key]) => ({ value, label: key })) };
}

/** Every field that holds a value rather than other fields, by dotted path. */
export function leafFields(field: AnyField, prefix = ""): [string, AnyField][] {
  const children = childFields(field);
  if (!children) return [[prefix, field]];
  return Object.entries(children).flatMap(([key, child]) => leafFields(child, prefix ? `${prefix}.${key}` : key));
}

/** A field's own label if it has one, else `<GAME>.field.<path>`. */
export function fieldLabel(root: string, path: string, field: AnyField): string {
  return field.label ? field.label : `${root}.field.${path}`;
}

export function fieldHint(root: string, path: string): string | undefined {
  const key = `${root}.hint.${path}`;
  return game.i18n.has(key) ? key : undefined;
}

export interface ControlView extends Omit<Control, "options"> {
  is: Partial<Record<Control["kind"], true>>;
  text: string;
  checked: boolean;
  invalid: boolean;
  disabled: boolean;
  options: (Option & { chosen: boolean })[];
}

function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join(" ; ");
  return typeof value === "number" ? numeral(value) : typeof value === "string" ? value : "";
}

/** What the `q/core/control` partial draws. `typed` is text that could not be read, kept so that it can be mended. */
export function controlView(control: Control, value: unknown, typed?: string): ControlView {
  const chosen: unknown[] = Array.isArray(value) ? value : [value];
  return {
    ...control,
    label: label(control.label),
    hint: label(control.blocked ?? control.hint ?? ""),
    placeholder: label(control.placeholder ?? ""),
    is: { [control.kind]: true },
    text: typed ?? asText(value),
    checked: value === true,
    invalid: typed !== undefined,
    disabled: control.blocked !== undefined,
    options: (control.options ?? []).map((option) => ({
      ...option,
      label: label(option.label),
      chosen: chosen.includes(option.value),
    })),
  };
}
