import { dataSchema } from "../foundry/fields.ts";
import { type AnyField, type AnySchema, count, type Schema } from "../rules/fields.ts";
import { upgraded } from "../rules/format.ts";
import { type Json, type JsonObject, valueAt } from "../rules/json.ts";
import { FORMAT, STEPS } from "./migration-steps.ts";

export type ModelClass<Model> = new (...args: never[]) => Model;

type CommonFields = Record<"format", foundry.data.fields.NumberField>;

/** A TypeDataModel whose stored properties are declared by an interface rather than inferred from its fields. */
export class SystemModel<Parent extends Actor | Item | ChatMessage> extends foundry.abstract.TypeDataModel<
  CommonFields,
  Parent
> {
  /** The sub-type that this class is registered for. */
  static subType = "";
  static storedFields: AnySchema = { format: count(FORMAT) };

  static override defineSchema(): foundry.data.fields.DataSchema {
    return dataSchema(this.storedFields);
  }

  /** Upgrades data saved or exported by an earlier release. An update's diff has no format, and is left alone. */
  static override migrateData(source: JsonObject): JsonObject {
    const { format } = source;
    if (typeof format !== "number" || format >= FORMAT) return source;
    const latest = upgraded(source, this.subType, format, STEPS);
    // Foundry v13 may ignore what is returned, so the source itself is changed.
    for (const key of Object.keys(source)) Reflect.deleteProperty(source, key);
    return Object.assign(source, latest, { format: FORMAT });
  }

  get rootField(): AnyField {
    return { kind: "group", fields: (this.constructor as typeof SystemModel).storedFields };
  }

  /** A value as it is stored, before Active Effects. */
  storedAt(path: string): Json | undefined {
    return valueAt(this._source, path) as Json | undefined;
  }
}

/** A data model with more fields: `class SkillModel extends withFields(ItemModel, SKILL_SCHEMA) {}`. */
export function withFields<Model extends object, Data>(
  Base: ModelClass<Model>,
  schema: Schema<Data>,
): ModelClass<Model & Data> {
  const Parent = Base as unknown as ModelClass<object> & { storedFields: AnySchema };
  return class extends Parent {
    static override storedFields = { ...Parent.storedFields, ...schema };
  } as unknown as ModelClass<Model & Data>;
}
