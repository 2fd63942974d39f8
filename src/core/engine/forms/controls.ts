import type { AnyField } from "../../rules/fields.ts";
import type { JsonObject } from "../../rules/json.ts";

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

/** One row of a table of inputs. */
export interface Row {
  /** Translated, as is a cell that is only text. */
  label?: string;
  cells: (Control | string)[];
}

/** One input, described once for the template that draws it and the code that reads it. */
export interface Control {
  kind: "number" | "text" | "area" | "check" | "select" | "pips" | "ticks" | "heading" | "table" | "button";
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
  /** A key of `lang/` to say instead of the bounds, for a number that is past them. */
  refusal?: string | undefined;
  /** A blank number means "none" rather than 0. */
  nullable?: boolean;
  /** A blank number is refused. A form sets this by itself on one that does not start at 0. */
  required?: boolean;
  /** The number counts dice with this many sides. */
  sides?: number | undefined;
  /** The choices; on a number, buttons that fill it in. */
  options?: Option[];
  /** It is seldom used, so a dialog folds it away for as long as it is left alone. */
  rare?: boolean;
  /** A long menu, which is narrowed by typing. */
  searchable?: boolean;
  /** What 0 means, such as "no budget". It is shown in place of the figure, and a blank gives 0. */
  zero?: string | undefined;
  /** On a heading: it stands under another. */
  isMinor?: boolean;
  /** The default in words, for as long as the value differs from it. */
  usual?: string | undefined;
  /** A table's headers, translated. */
  columns?: string[];
  rows?: Row[];
  /** Drawn under the input or the table. */
  buttons?: Control[];
  /** The values that a button writes, by path. */
  sets?: JsonObject;
  /** The entries of lists that a button takes out, such as "steps.2". */
  drops?: string[];
  icon?: string;
}

/** What a button asks for before it acts. */
export interface Inputs<Values extends object> {
  controls: Control[];
  initial: Values;
}

type Extras = Omit<Control, "kind" | "name" | "label">;
type Builder = (name: string, label: string, extras?: Extras) => Control;
type ChoiceBuilder = (name: string, label: string, options: Option[], extras?: Extras) => Control;

function builder(kind: Control["kind"]): Builder {
  return (name, label, extras) => ({ kind, name, label, ...extras });
}

function choiceBuilder(kind: Control["kind"]): ChoiceBuilder {
  return (name, label, options, extras) => ({ kind, name, label, options, ...extras });
}

export const numberInput = builder("number");
export const textInput = builder("text");
export const areaInput = builder("area");
export const checkInput = builder("check");
export const selectInput = choiceBuilder("select");
/** One choice among a few, all in sight, each with its note underneath. */
export const pipsInput = choiceBuilder("pips");
/** Any number of choices; the value is the list of those ticked. */
export const ticksInput = choiceBuilder("ticks");

export function heading(label: string): Control {
  return { kind: "heading", name: label, label };
}

/** A control, then its cells and its buttons. */
export function withParts(control: Control): Control[] {
  const { rows = [], buttons = [] } = control;
  const cells = rows.flatMap((row) => row.cells).filter((cell) => typeof cell !== "string");
  return [control, ...cells, ...buttons];
}

export function holdsValue({ kind }: Control): boolean {
  return kind !== "heading" && kind !== "table" && kind !== "button";
}

export function optionsOf<Id extends string | number>(ids: readonly Id[], labelOf: (id: Id) => string): Option[] {
  return ids.map((value) => ({ value, label: labelOf(value) }));
}

/** The input that edits a field, or undefined when no plain input can. `options` makes it a menu. */
export function controlFor(field: AnyField, name: string, label: string, options?: Option[]): Control | undefined {
  if (field.kind === "flag") return checkInput(name, label);
  if (field.kind === "list") {
    const element = controlFor(field.element, name, label, options);
    return element?.kind === "select" ? { ...element, kind: "ticks" } : undefined;
  }
  if (options) return selectInput(name, label, options);
  switch (field.kind) {
    case "number": {
      const { min, max, nullable, sides, refusal } = field;
      return numberInput(name, label, { min, max, nullable, sides, refusal });
    }
    case "text":
      return (field.multiline ? areaInput : textInput)(name, label, { max: field.maxLength });
    case "choice": {
      const choices = Object.entries(field.choices).map(([value, key]) => ({ value, label: key }));
      return selectInput(name, label, choices);
    }
    default:
      return undefined;
  }
}
