import { seededRandom } from "../support/table.ts";

/** Every choice of a run, drawn from one seed. */
export class Chance {
  readonly #random: () => number;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  happens(odds: number): boolean {
    return this.#random() < odds;
  }

  /** Both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.#random() * (max - min + 1));
  }

  /** Undefined when the list is empty. */
  pick<Entry>(list: readonly Entry[]): Entry {
    return list[this.between(0, list.length - 1)];
  }
}
