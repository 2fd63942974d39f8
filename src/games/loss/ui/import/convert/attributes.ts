import type { Conversion } from "../../../../../core/engine/index.ts";
import { isObject, valueAt } from "../../../../../core/rules/index.ts";

/** What the sheet keeps for its own display and rolls, or works out. */
const SHEET_STATE =
  /^(moddivers|typejet|tab|hide.*|optionarmesdist|serieux|grave|fatal|malus|character_name|maxdetresse|modinitiative|_reporder_.*|repeating_.*_dgtsbonus(cac|dist))$/;
const UNTICKED = ["", "0", "false", "off"];

/** A Roll20 character's attributes, in any case. It remembers which were read, so that the rest can be kept. */
export class Attributes {
  readonly conversion: Conversion;
  readonly #byName = new Map<string, { name: string; value: string }>();
  readonly #read = new Set<string>();

  constructor(conversion: Conversion, list: readonly unknown[]) {
    this.conversion = conversion;
    for (const [index, attribute] of list.entries()) this.#add(attribute, index);
  }

  /** Roll20 lets two attributes share a name. The first that is filled in counts. */
  #add(attribute: unknown, index: number): void {
    const { conversion } = this;
    const name = conversion.text(valueAt(attribute, "name"));
    if (!isObject(attribute) || name === "" || !("current" in attribute)) {
      conversion.keep(name || `#${index + 1}`, attribute);
      return;
    }
    const value = conversion.text(attribute.current);
    const earlier = this.#byName.get(name.toLowerCase())?.value ?? "";
    if (earlier === "") this.#byName.set(name.toLowerCase(), { name, value });
    else if (value !== earlier) conversion.keep(name, value);
    conversion.keep(`${name} (max)`, attribute.max);
  }

  text(name: string): string {
    this.#read.add(name.toLowerCase());
    return this.#byName.get(name.toLowerCase())?.value ?? "";
  }

  /** A field that was never edited is absent. */
  optionalNumber(name: string, label = name): number | undefined {
    return this.conversion.number(this.text(name), label);
  }

  number(name: string): number {
    return this.optionalNumber(name) ?? 0;
  }

  /** Boxes are numbered from 1, and a ticked one holds any value: they are counted, not added. */
  ticks(prefix: string, boxes: number): number {
    const values = Array.from({ length: boxes }, (_, index) => this.text(`${prefix}${index + 1}`));
    return values.filter((value) => !UNTICKED.includes(value.toLowerCase())).length;
  }

  /** The rows that have one of these fields, in the sheet's order, each as the start of its attributes' names. */
  rows(section: string, fields: readonly string[]): string[] {
    const start = `repeating_${section}_`.toLowerCase();
    const ends = fields.map((field) => `_${field}`.toLowerCase());
    const ids = new Set<string>();
    for (const [name, { value }] of this.#byName) {
      const end = ends.find((each) => name.endsWith(each));
      if (value !== "" && name.startsWith(start) && end) ids.add(name.slice(start.length, -end.length));
    }
    const ordered = this.text(`_reporder_repeating_${section}`).toLowerCase().split(",");
    return [...new Set([...ordered.filter((id) => ids.has(id)), ...ids])].map((id) => `${start}${id}_`);
  }

  /** Later versions of the sheet have names that are not known here. */
  keepUnread(): void {
    for (const [key, { name, value }] of this.#byName) {
      if (!this.#read.has(key) && !SHEET_STATE.test(key) && value !== "0") this.conversion.keep(name, value);
    }
  }
}
