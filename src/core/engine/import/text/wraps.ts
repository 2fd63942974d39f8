/** Joins the lines that a narrow column plainly cut: after a hyphen, a comma, an open bracket or a linking word. */
import type { Remark } from "../shapes.ts";
import { type Line, SOFT_HYPHEN } from "./lines.ts";
import { guessed } from "./remarks.ts";
import { endsUnfinished } from "./words.ts";

/** Words that keep their hyphen, as in "demi-tour". */
const COMPOUND_START =
  /^(?:demi|semi|non|sous|sans|arrière|passe|garde|lance|porte|brise|sang|loup|mort|peut|lui|elle|eux|celui|celle|half|self|two|one)$/i;
const LONGEST_WORD = 40;

/** The word that a hyphen cuts at the end of this text. */
function cutWord(text: string): string | undefined {
  if (!text.endsWith("-")) return undefined;
  return /\p{L}[\p{L}-]*$/u.exec(text.slice(-LONGEST_WORD, -1))?.[0];
}

function keepsHyphen(start: string, end: string): boolean {
  const isNewWord = /\p{Ll}$/u.test(start) && /^\p{Lu}/u.test(end);
  return isNewWord || start.includes("-") || /^(?:à|de|en|la)-/.test(end) || COMPOUND_START.test(start);
}

function runsOn(above: string, line: Line): boolean {
  if (line.isBulleted) return false;
  if (above.endsWith(SOFT_HYPHEN)) return true;
  if (cutWord(above) !== undefined) return /^\p{L}/u.test(line.text);
  if (line.isAfterBlank) return false;
  if (/^\d+$/.test(line.text) && /\d \p{L}+$/u.test(above.slice(-LONGEST_WORD))) return true;
  if (above.lastIndexOf("(") > above.lastIndexOf(")")) return /^[^(]*\)/.test(line.text);
  return /(?:,| [+×])$/.test(above.slice(-2)) || endsUnfinished(above);
}

/** What `above` becomes, so that the next line can be put straight after it. */
function openEnd(above: string, line: Line, remarks: Remark[]): string {
  if (above.endsWith(SOFT_HYPHEN)) return above.slice(0, -1);
  const start = cutWord(above);
  if (start === undefined) return `${above} `;
  const end = /^[\p{L}-]*/u.exec(line.text.slice(0, LONGEST_WORD))?.[0] ?? "";
  const hyphen = keepsHyphen(start, end) ? "-" : "";
  remarks.push(guessed("QUATUOR.importText.hyphen", line.line, { word: start + hyphen + end }));
  return above.slice(0, -1) + hyphen;
}

export function withWrapsJoined(lines: readonly Line[], remarks: Remark[]): Line[] {
  const joined: { first: Line; pieces: string[] }[] = [];
  for (const line of lines) {
    const pieces = joined.at(-1)?.pieces ?? [];
    const above = pieces.at(-1);
    if (above !== undefined && runsOn(above, line)) pieces.splice(-1, 1, openEnd(above, line, remarks), line.text);
    else joined.push({ first: line, pieces: [line.text] });
  }
  return joined.map(({ first, pieces }) => {
    const text = pieces.join("").replaceAll(SOFT_HYPHEN, "");
    return { ...first, text, spaced: pieces.length > 1 ? [text] : first.spaced };
  });
}
