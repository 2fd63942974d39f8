import { applyChanges, asData, deepClone, isPlain, type Data } from "../../shared/objects.ts";
import { fromKeyOperators, toKeyOperators } from "../base/operators.ts";
import { guarded, report, session } from "../base/state.ts";
import { expandObject } from "../base/utils.ts";
import { SchemaField, type Schema } from "./containers.ts";
import { effectiveChanges } from "./diff.ts";
import { ValidationFailure, type FieldContext } from "./field.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  dropInvalidEmbedded?: boolean;
  /** The data is a part of the parent's source, already cleaned and validated. */
  shared?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export function hide(target: object, name: string, value: unknown): void {
  Object.defineProperty(target, name, { value, writable: true, configurable: true, enumerable: false });
}

export class DataModel {
  [key: string]: unknown;
  declare _source: Data;
  declare parent: DataModel | null;
  declare ["constructor"]: typeof DataModel;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: unknown = {}, context: ModelContext = {}) {
    const { parent = null, strict = true, shared, dropInvalidEmbedded } = context;
    hide(this, "parent", parent);
    hide(this, "_source", shared ? data : this._initializeSource(data));
    this._configure(context);
    if (!shared) this.validate({ strict, dropInvalidEmbedded });
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    this.schema.migrate(source);
    return source;
  }

  /** Keeps only what the migration changed in place, since v13 ignores its result on one path. */
  static migrateDataSafe(source: Data): Data {
    guarded(() => {
      const result: unknown = this.migrateData(source);
      if (!result && session.generation >= 14) throw new Error(`${this.name}.migrateData must return the data`);
    });
    return source;
  }

  static cleanData(source: Data = {}, { partial }: FieldContext = {}): Data {
    return this.schema.clean(source, { partial }) as Data;
  }

  static validateJoint(_source: Data): void {
    // For subclasses.
  }

  static failureOf(source: Data, context: FieldContext = {}): ValidationFailure | undefined {
    const failure = this.schema.validate(source, { ...context, source });
    try {
      if (!failure && !context.partial) this.validateJoint(source);
    } catch (error) {
      return new ValidationFailure(String(error));
    }
    return failure;
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  protected _initializeSource(data: unknown): Data {
    if (!(data instanceof DataModel) && !isPlain(data)) throw new Error(`${this.constructor.name} needs an object`);
    const source = data instanceof DataModel ? data.toObject() : deepClone(data);
    return this.constructor.cleanData(this.constructor.migrateDataSafe(source));
  }

  protected _configure(_context: ModelContext): void {
    // For subclasses.
  }

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") this[name] = value;
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate(options: FieldContext & { changes?: Data; clean?: boolean; strict?: boolean } = {}): boolean {
    const { changes, clean, strict = true, dropInvalidEmbedded } = options;
    const data = changes ? this._candidate(toKeyOperators(expandObject(changes))) : this._source;
    const failure = this.constructor.failureOf(clean ? this.constructor.cleanData(data) : data, {
      dropInvalidEmbedded,
    });
    if (!failure) return true;
    const error = new ValidationFailure(`${this.constructor.name} validation errors: ${failure.message}`).asError();
    if (strict) throw error;
    report(error);
    return false;
  }

  /** The fields whose arrays merge by `_id`. */
  protected get _lists(): string[] {
    return [];
  }

  protected _merge(source: Data, changes: Data): void {
    applyChanges(source, changes);
  }

  private _candidate(changes: Data): Data {
    const candidate = deepClone(this._source);
    this._merge(candidate, changes);
    return candidate;
  }

  /** What an update would really change, with key operators. Throws if the result is invalid. */
  _diff(given: Data, { recursive = true, diff = true }: Data = {}): Data {
    let changes = toKeyOperators(expandObject(given));
    if (!recursive) {
      const replaced = Object.entries(changes).map(([key, v]) => [
        typeof v === "object" && /^\w/.test(key) ? `==${key}` : key,
        v,
      ]);
      changes = Object.fromEntries(replaced) as Data;
    }
    const after = this.constructor.cleanData(this._candidate(changes));
    const dropInvalidEmbedded = !this._lists.some((list) => list in changes);
    const failure = this.constructor.failureOf(after, { dropInvalidEmbedded });
    if (failure)
      throw new ValidationFailure(`${this.constructor.name} validation errors: ${failure.message}`).asError();
    return effectiveChanges(changes, this._source, after, !diff, this._lists);
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const diff = this._diff(changes, options);
    if (!options.dryRun) {
      this._merge(this._source, diff);
      this._initialize();
    }
    return fromKeyOperators(diff);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const prepared = this.schema.keys().map((name): [string, unknown] => {
      const value = this[name];
      if (value instanceof DataModel && value.parent === this) return [name, value.toObject(false)];
      return [name, deepClone(this._lists.includes(name) || value instanceof DataModel ? this._source[name] : value)];
    });
    return Object.fromEntries(prepared);
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel {
    const source = this._candidate(toKeyOperators(expandObject(asData(changes))));
    return new this.constructor(source, { parent: this.parent, ...context });
  }
}
