import { deepClone, type Data } from "../../shared/objects.ts";
import type { DataModel } from "./model.ts";

export class ValidationFailure {
  constructor(readonly message: string) {}

  asError(): Error {
    return Object.assign(new Error(this.message), { name: "DataModelValidationError" });
  }
  toString(): string {
    return this.message;
  }
}

export interface FieldContext {
  /** The data of the model that the value belongs to. */
  source?: Data;
  partial?: boolean;
  dropInvalidEmbedded?: boolean;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  name: string | undefined;
  parent: DataField | undefined;

  constructor(readonly options: Data = {}) {
    const defaults = (this.constructor as typeof DataField)._defaults;
    for (const [key, value] of Object.entries(defaults)) Reflect.set(this, key, key in options ? options[key] : value);
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty(source);
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === undefined) return this.getInitialValue(context.source);
    return value === null ? null : this._clean(value, context);
  }

  validate(value: unknown, context: FieldContext = {}): ValidationFailure | undefined {
    if (value === null) return this.nullable ? undefined : new ValidationFailure("may not be null");
    if (value === undefined) return this.required ? new ValidationFailure("may not be undefined") : undefined;
    const problem = this._problem(value, context) ?? this.#customProblem(value, context);
    return problem === undefined ? undefined : new ValidationFailure(problem);
  }

  #customProblem(value: unknown, context: FieldContext): string | undefined {
    const check = this.options.validate as ((value: unknown, context: FieldContext) => unknown) | undefined;
    try {
      return check?.(value, context) === false ? "is not a valid value" : undefined;
    } catch (error) {
      return String(error);
    }
  }

  /** The prepared value that a model exposes for a stored one. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  /** Migrates in place what the value holds. */
  migrate(_value: unknown, _source: Data): void {
    // Only containers hold anything to migrate.
  }

  /** The field at a path below this one. */
  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  protected _empty(_source?: Data): unknown {
    return undefined;
  }
  protected _clean(value: unknown, _context: FieldContext): unknown {
    return value;
  }
  protected _problem(_value: unknown, _context: FieldContext): string | undefined {
    return undefined;
  }
}
