import { asData } from "../../shared/objects.ts";
import { ArrayField, ObjectField, type Schema } from "../data/containers.ts";
import type { DataModel } from "../data/model.ts";
import { Document } from "./document.ts";
import { common, optionalText } from "./fields.ts";

/** What an unlinked token's actor has of its own. No data model looks at its `system`. */
export class ActorDelta extends Document {
  static override documentName = "ActorDelta";

  static override defineSchema(): Schema {
    const lists = { items: new ArrayField(new ObjectField()), effects: new ArrayField(new ObjectField()) };
    return { ...common(), ...lists, name: optionalText(), img: optionalText(), system: new ObjectField() };
  }
}

export class DeltaField extends ObjectField {
  override initialize(value: unknown, token: DataModel): unknown {
    return () => new ActorDelta({ ...asData(value), _id: token._source._id }, { parent: token });
  }
}
