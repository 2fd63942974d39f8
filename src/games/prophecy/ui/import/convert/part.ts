import type { Conversion } from "../../../../../core/engine/index.ts";
import { folded, isObject, phrase } from "../../../../../core/rules/index.ts";

const BLANKS: readonly unknown[] = [undefined, null, "", 0, false];

/** A place in the file. It remembers what was read under it, so that the rest can be kept. */
export class Part {
  readonly conversion: Conversion;
  readonly path: string;
  readonly #value: unknown;
  readonly #children = new Map<string, Part>();
  #isRead = false;

  constructor(conversion: Conversion, value: unknown, path = "") {
    this.conversion = conversion;
    this.path = path;
    this.#value = value;
  }

  get isAbsent(): boolean {
    return this.#value === undefined || this.#value === null;
  }

  get isObject(): boolean {
    return isObject(this.#value);
  }

  get isList(): boolean {
    return Array.isArray(this.#value);
  }

  get #holder(): object {
    return typeof this.#value === "object" && this.#value !== null ? this.#value : {};
  }

  #child(key: string): Part {
    const value: unknown = Object.hasOwn(this.#holder, key) ? Reflect.get(this.#holder, key) : undefined;
    const child = this.#children.get(key) ?? new Part(this.conversion, value, this.path ? `${this.path}.${key}` : key);
    this.#children.set(key, child);
    return child;
  }

  at(path: string): Part {
    return path.split(".").reduce<Part>((part, key) => part.#child(key), this);
  }

  /** The same, for what every export holds. */
  expected(path: string): Part {
    const part = this.at(path);
    if (part.isAbsent && !this.isAbsent) this.conversion.guess(phrase("PROPHECY.convert.absent", { name: part.path }));
    return part;
  }

  /** Those of an object or of a list. */
  entries(): [string, Part][] {
    return Object.keys(this.#holder).map((key) => [key, this.#child(key)]);
  }

  parts(): Part[] {
    return this.entries().map(([, part]) => part);
  }

  /** These hold nothing to keep: totals, which are stale, or the other system's own workings. */
  skip(...paths: string[]): void {
    for (const path of paths) this.at(path).raw();
  }

  raw(): unknown {
    this.#isRead = true;
    return this.#value;
  }

  optionalNumber(): number | undefined {
    return this.conversion.number(this.raw(), this.path);
  }

  number(): number {
    return this.optionalNumber() ?? 0;
  }

  text(): string {
    return this.conversion.text(this.raw());
  }

  /** One of that system's ids, however it is written. */
  keyword(): string {
    return folded(this.text());
  }

  html(): string {
    return this.conversion.html(this.raw());
  }

  /** What is neither yes nor no stays unread. */
  isTicked(): boolean {
    const word = this.conversion.text(this.#value).toLowerCase();
    const isYes = ["true", "vrai", "1"].includes(word);
    if (isYes || ["false", "faux", "0"].includes(word)) this.raw();
    return isYes;
  }

  /** How many of its boxes are. */
  ticks(): number {
    return this.parts().filter((box) => box.isTicked()).length;
  }

  /** The values that nothing has read, but for the blank ones. */
  unread(): Part[] {
    if (this.#isRead || BLANKS.includes(this.#value)) return [];
    return typeof this.#value === "object" ? this.parts().flatMap((part) => part.unread()) : [this];
  }
}
