import type { AnyField, AnySchema } from "../rules/fields.ts";

type DataField = foundry.data.fields.DataField.Any;
type DataSchema = foundry.data.fields.DataSchema;

/** fvtt-types cannot follow options that are known only at run time, so every element is passed as this. */
type Element = foundry.data.fields.StringField;

function dataField(field: AnyField): DataField {
  const { fields } = foundry.data;
  const named = field.label ? { label: field.label } : {};
  switch (field.kind) {
    case "number": {
      const { initial, min, max, nullable } = field;
      return new fields.NumberField({ ...named, required: true, integer: true, nullable, initial, min, max });
    }
    case "flag":
      return new fields.BooleanField({ ...named, initial: field.initial });
    case "text":
      return new fields.StringField({ ...named, required: true, blank: true, initial: field.initial });
    case "html":
      return new fields.HTMLField({ ...named, required: true, blank: true, initial: "" });
    case "choice": {
      const { choices, initial, nullable } = field;
      return new fields.StringField({ ...named, required: true, blank: "" in choices, nullable, choices, initial });
    }
    case "group":
      return new fields.SchemaField(dataSchema(field.fields), named);
    case "list": {
      const options: object = { ...named, initial: () => structuredClone(field.initial) };
      return new fields.ArrayField(dataField(field.element) as Element, options);
    }
    case "keyed":
      return new fields.TypedObjectField(dataField(field.element) as Element, named);
    case "object":
      return new fields.ObjectField(named);
    case "pair":
      throw new Error("Only a move's data can hold a pair");
  }
}

/** Foundry's fields for a schema. They are new at each call, since a field can belong to only one model. */
export function dataSchema(schema: AnySchema): DataSchema {
  return Object.fromEntries(Object.entries(schema).map(([key, field]) => [key, dataField(field)]));
}
