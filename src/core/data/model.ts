import type { AnyField, Schema } from "../foundry/fields.ts";

export type ModelClass<Model> = new (...args: never[]) => Model;

type NoFields = Record<never, never>;

/** A TypeDataModel whose stored properties are declared by an interface rather than inferred from its fields. */
export class SystemModel<Parent extends Actor | Item | ChatMessage> extends foundry.abstract.TypeDataModel<
  NoFields,
  Parent
> {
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
