import type { Refusal } from "../../rules/refusal.ts";

/** What was typed and could not be read, by input. It is kept so that it can be mended. */
export class UnreadInputs extends Map<string, { typed: string; refusal: Refusal }> {
  /** Forgets this input, or all those of this list. */
  forgetWithin(path: string): void {
    for (const name of this.keys()) {
      if (name === path || name.startsWith(`${path}.`)) this.delete(name);
    }
  }

  /** When an entry leaves a list, what was typed in the later ones moves up with them. */
  closeGap(list: string, gap: number, length: number): void {
    for (let index = gap; index < length; index += 1) {
      const next = this.get(`${list}.${index + 1}`);
      if (next) this.set(`${list}.${index}`, next);
      else this.delete(`${list}.${index}`);
    }
  }
}
