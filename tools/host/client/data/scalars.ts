import type { Data } from "../../shared/objects.ts";
import { DataField } from "./field.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data);

function choiceProblem(choices: Choices | undefined, value: string | number): string | undefined {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list || (Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, value))) return undefined;
  return `${value} is not a valid choice`;
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  /** Clamps and rounds instead of refusing, as Foundry does. */
  protected override _clean(value: unknown): unknown {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _problem(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.integer && !Number.isInteger(value)) return "must be an integer";
    if (this.positive && value <= 0) return "must be a positive number";
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) return "is out of bounds";
    return choiceProblem(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  protected override _clean(value: unknown): unknown {
    return this.trim ? String(value).trim() : String(value);
  }

  protected override _problem(value: unknown): string | undefined {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return choiceProblem(this.choices, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _clean(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _problem(value: unknown): string | undefined {
    return typeof value === "boolean" ? undefined : "must be a boolean";
  }
}
