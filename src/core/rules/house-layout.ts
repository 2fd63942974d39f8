/** How a house rule says where it stands on its page, and how it is shown there. */
import type { AnyField, Field } from "./fields.ts";

/** In the order of the page. */
export const HOUSE_SECTIONS = ["tests", "combat", "wounds", "magic", "creation"] as const;
export type HouseSection = (typeof HOUSE_SECTIONS)[number];

/** A rule's texts are under `<GAME>.house.<key>`. */
export interface Layout {
  section?: HouseSection;
  /** A number that is picked in a menu, where each has its text: `.0`, `.1`. */
  isWorded?: boolean;
  /** The key of the words for 0, when it is not a quantity. */
  zero?: string;
  /** A list of fixed length: the header of each entry, as a key or as text. */
  entries?: readonly string[];
  /** A list of free length, up to this. It has the texts `.column` and `.row`. */
  mostRows?: number;
  /** A list with one entry for each row of that other rule, in whose table it is a `.column`. */
  beside?: string;
}

export type HouseField = AnyField & Layout;

export function shown<Value>(layout: Layout, field: Field<Value>): Field<Value> {
  return { ...field, ...layout };
}

/** Puts these rules under one heading. Spread it among the fields. */
export function under<Fields extends Record<string, AnyField>>(section: HouseSection, fields: Fields): Fields {
  const placed = Object.entries(fields).map(([key, field]) => [key, { ...field, section }]);
  return Object.fromEntries(placed) as Fields;
}
