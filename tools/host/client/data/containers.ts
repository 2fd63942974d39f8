import { asData, isPlain, type Data } from "../../shared/objects.ts";
import { DataField, type FieldContext } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

function adopt(parent: DataField, child: DataField, name: string): DataField {
  if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not a DataField`);
  if (child.parent) throw new Error(`The "${name}" field already belongs to some other parent and may not be reused`);
  return Object.assign(child, { parent, name });
}

export function firstProblem(
  parts: [string | number, DataField, unknown][],
  context: FieldContext,
): string | undefined {
  for (const [key, field, value] of parts) {
    const failure = field.validate(value, context);
    if (failure) return `${key}: ${failure.message}`;
  }
  return undefined;
}

const mapValues = (data: Data, map: (value: unknown) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, map(value)]));

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  protected override _empty(_source?: Data): unknown {
    return {};
  }
  protected override _clean(value: unknown, _context: FieldContext): unknown {
    const model = value as { toObject?: () => Data };
    return asData(typeof model.toObject === "function" ? model.toObject() : value);
  }
  protected override _problem(value: unknown, _context: FieldContext): string | undefined {
    return isPlain(value) ? undefined : "must be an object";
  }
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Schema,
    options: Data = {},
  ) {
    super(options);
    for (const [name, field] of this.entries()) adopt(this, field, name);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }
  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }
  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }
  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required ? this._clean({}, { source }) : super.getInitialValue(source);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override migrate(value: unknown): void {
    if (isPlain(value)) for (const [name, field] of this.entries()) field.migrate(value[name], value);
  }

  protected override _clean(value: unknown, context: FieldContext): Data {
    const data = typeof value === "object" ? (value as Data) : {};
    const inner = { ...context, source: context.source ?? data };
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      if (!context.partial || name in data) cleaned[name] = field.clean(data[name], inner);
    }
    return cleaned;
  }

  protected override _problem(value: unknown, context: FieldContext): string | undefined {
    if (!isPlain(value)) return "must be an object";
    const fields = this.entries().filter(([name]) => !context.partial || name in value);
    return firstProblem(
      fields.map(([name, field]) => [name, field, value[name]]),
      { ...context, source: context.source ?? value },
    );
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;

  constructor(
    readonly element: DataField,
    options: Data = {},
  ) {
    super(options);
    adopt(this, element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    if (name === undefined) return this;
    return name === "element" || /^\d+$/.test(name) ? this.element._getField(rest) : undefined;
  }
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }
  protected override _empty(): unknown {
    return [];
  }

  /** An object keyed by index becomes a whole new array: what it leaves out is lost. */
  protected override _clean(value: unknown, context: FieldContext): unknown[] {
    let list: unknown[] = [value];
    if (Array.isArray(value) || value instanceof Set) list = [...(value as unknown[])];
    else if (isPlain(value)) list = Object.assign([], value);
    return Array.from(list, (item) => this.element.clean(item, { ...context, partial: false }));
  }

  protected override _problem(value: unknown, context: FieldContext): string | undefined {
    if (!Array.isArray(value)) return "must be an Array";
    if (value.length < this.min || value.length > this.max) return `cannot have ${value.length} elements`;
    return firstProblem(
      value.map((item, index) => [index, this.element, item]),
      { ...context, partial: false },
    );
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => unknown) | undefined;

  constructor(
    readonly element: DataField,
    options: Data = {},
  ) {
    super(options);
    adopt(this, element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.element._getField(rest);
  }
  override initialize(value: unknown, model: DataModel): unknown {
    return isPlain(value) ? mapValues(value, (item) => this.element.initialize(item, model)) : value;
  }
  protected override _clean(value: unknown, context: FieldContext): Data {
    const kept = Object.entries(asData(value)).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (item) => this.element.clean(item, context));
  }
  protected override _problem(value: unknown, context: FieldContext): string | undefined {
    if (!isPlain(value)) return "must be an object";
    return firstProblem(
      Object.entries(value).map(([key, item]) => [key, this.element, item]),
      context,
    );
  }
}
