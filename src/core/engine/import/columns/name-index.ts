/** Finds things by name, however it is written, in a time that does not grow with their number. */
import { folded } from "../../../rules/input.ts";

const SHORTEST_ABBREVIATION = 3;
const LONGEST_ABBREVIATION = 14;

export function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\p{M}\p{N}]+/u).filter(Boolean);
}

/** A name with neither case, accents nor plurals. */
function stemOf(name: string): string {
  return folded(name.replace(/(?<=[\p{L}\p{M}]{3})[sx](?![\p{L}\p{M}])/giu, ""));
}

/** Each word of a name, and the first letters of the name and of its words. */
function partsOf(name: string): string[] {
  return [name, ...wordsOf(name)].map(folded).flatMap((word) => {
    const starts = Array.from(word.slice(0, LONGEST_ABBREVIATION), (_, index) => word.slice(0, index + 1));
    return [word, stemOf(word), ...starts.slice(SHORTEST_ABBREVIATION - 1)];
  });
}

function file<Value>(map: Map<string, Set<Value>>, key: string, value: Value): void {
  if (key !== "") map.set(key, (map.get(key) ?? new Set<Value>()).add(value));
}

export class NameIndex<Value> {
  readonly #entries: (readonly [string, Value])[];
  readonly #byName = new Map<string, Set<Value>>();
  readonly #byStem = new Map<string, Set<Value>>();
  #byPart: Map<string, Set<Value>> | undefined;

  constructor(entries: (readonly [name: string, value: Value])[]) {
    this.#entries = entries;
    for (const [name, value] of entries) {
      file(this.#byName, folded(name), value);
      file(this.#byStem, stemOf(name), value);
    }
  }

  /** What has this name, or else its singular or plural, in the order given. */
  named(name: string): Value[] {
    return [...(this.#byName.get(folded(name)) ?? this.#byStem.get(stemOf(name)) ?? [])];
  }

  /** The one thing that this is a word of, or the first letters of. */
  abbreviated(text: string): Value | undefined {
    if (!this.#byPart) {
      this.#byPart = new Map();
      for (const [name, value] of this.#entries) for (const part of partsOf(name)) file(this.#byPart, part, value);
    }
    const found = this.#byPart.get(folded(text)) ?? this.#byPart.get(stemOf(text));
    return found?.size === 1 ? [...found][0] : undefined;
  }
}
