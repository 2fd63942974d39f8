export type Words = Readonly<Record<string, string | number>>;

/** Text not yet in any language: a key of `lang/` and the words that fill it. */
export interface Phrase {
  readonly key: string;
  readonly words?: Words;
}

export function phrase(key: string, words: Words = {}): Phrase {
  return { key, words };
}

/** Something the rules or the table forbid. Players read its phrase; programs read `message`. */
export class Refusal extends Error implements Phrase {
  override readonly name = "Refusal";
  readonly key: string;
  readonly words: Words;

  constructor(key: string, words: Words = {}, message: string = key) {
    super(message);
    this.key = key;
    this.words = words;
  }
}

/** Throws the reason, if there is one. */
export function refuseIf(reason: Phrase | null | undefined): void {
  if (reason) throw new Refusal(reason.key, reason.words);
}
