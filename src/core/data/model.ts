import { type AnyField, count, type Schema } from "../foundry/fields.ts";
import { FORMAT, STEPS } from "../migrations/steps.ts";
import type { Bag } from "../rules/changes.ts";
import { upgraded } from "../rules/format.ts";

export type ModelClass<Model> = new (...args: never[]) => Model;

type CommonFields = Record<"format", foundry.data.fields.NumberField>;

/** A TypeDataModel whose stored properties are declared by an interface rather than inferred from its fields. */
export class SystemModel<Parent extends Actor | Item | ChatMessage> extends foundry.abstract.TypeDataModel<
  CommonFields,
  Parent
> {
  /** The sub-type that this class is registered for. */
  static subType = "";

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { format: count(FORMAT) };
  }

  /** Upgrades data saved or exported by an earlier release. An update's diff has no format, and is left alone. */
  static override migrateData(source: Bag): Bag {
    const { format } = source;
    if (typeof format !== "number" || format >= FORMAT) return source;
    const latest = upgraded(source, this.subType, format, STEPS);
    // Foundry v13 may ignore what is returned, so the source itself is changed.
    for (const key of Object.keys(source)) Reflect.deleteProperty(source, key);
    return Object.assign(source, latest, { format: FORMAT });
  }

  /** The root of this model's fields. */
  get rootField(): AnyField {
    return this.schema;
  }
}

/** A data model with more fields: `class Hero extends withFields(ActorModel, heroSchema) {}`. */
export function withFields<Model extends object, Data>(
  Base: ModelClass<Model>,
  schema: () => Schema<Data>,
): ModelClass<Model & Data> {
  const Parent = Base as unknown as ModelClass<object> & { defineSchema(): object };
  return class extends Parent {
    static override defineSchema(): object {
      return { ...super.defineSchema(), ...schema() };
    }
  } as unknown as ModelClass<Model & Data>;
}
