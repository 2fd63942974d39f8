import { phraseText } from "../../../src/core/engine/text.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { asLine } from "../support/language.ts";

/** Such as `mastery` or `luck.value`. Every label and every name at this table starts with a capital. */
const FIELD_NAME = /^[a-z]\w*(\.\w+)*$/;
const UNFILLED = /\{\w+\}/;

/** `asLine` throws on a raw key. */
function requireReadable(refusal: Refusal) {
  const text = asLine(phraseText(refusal));
  const isRaw = FIELD_NAME.test(String(refusal.words.name ?? "")) || UNFILLED.test(text);
  if (isRaw) throw new Error(`A refusal shows a raw name: ${text}`, { cause: refusal });
}

/** The refusal that an action ends in, if any. One that a player could not read throws, as does any other error. */
export async function refusalIn(action: Promise<unknown>): Promise<Refusal | undefined> {
  try {
    await action;
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    requireReadable(error);
    return error;
  }
}
