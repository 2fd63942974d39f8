/** The lines of a text copied from a page, without its typography. */
import { checkCell } from "../limits.ts";
import { isRule } from "./words.ts";

export interface Line {
  /** Its place in the text, from 1. */
  line: number;
  /** Trimmed, with single spaces. Tabs are kept. */
  text: string;
  /** The text, cut wherever a gap was wider than a space. */
  spaced: string[];
  isBulleted: boolean;
  isAfterBlank: boolean;
}

export const SOFT_HYPHEN = "\u00ad";

/** Word's bullets are private-use characters. A dash that touches a digit is a minus sign. */
const BULLET = /^(?:[•◦▪▫■□●○◆◇♦❖►▶▸‣⁃∙·→➢➤✓✔✦★\ue000-\uf8ff]|\*(?!\*)|[-–—](?!\d)|\+ (?=\p{L})|o\t)\s*/u;
const NUMBERING = /^(?:\(?\d{1,4}(?:\.\d{1,2})* ?[.)°]|\d{1,4} [-–—](?= \p{L})|[a-z]\))\s*(?=[^\d\s])/u;

function plain(raw: string): string {
  return raw
    .normalize("NFC")
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (character) => character.normalize("NFKC"))
    .replace(/[\u200b\u200c\u200e\u200f\u202a-\u202e\u2060]|\u00ad(?=\S)|\*\*|^#+ /g, "")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[^\S\t]|(?!\t)\p{Cc}/gu, " ")
    .replace(/\.{4,}|(?:\. ){4,}|…{2,}|_{3,}/g, "  ")
    .trim();
}

/** A spreadsheet quotes the cells of a single column too, when they hold a separator. */
function unquoted(text: string): string {
  const inner = text.slice(1, -1);
  const isQuoted = text.length > 2 && text.startsWith('"') && text.endsWith('"');
  return isQuoted && !inner.replaceAll('""', "").includes('"') ? inner.replaceAll('""', '"').trim() : text;
}

/** The lines that hold something. */
export function linesOf(whole: string): Line[] {
  const lines: Line[] = [];
  let isAfterBlank = false;
  let isBulletAbove = false;
  for (const [index, raw] of whole.split("\n").entries()) {
    checkCell(raw, index + 1);
    const written = unquoted(plain(raw));
    const bare = written.replace(BULLET, "").replace(NUMBERING, "");
    if (bare === "" && written !== "") {
      isBulletAbove = true;
    } else if (bare === "" || isRule(bare)) {
      isAfterBlank = true;
    } else {
      const text = bare.replace(/\s+/g, (gap) => (gap.includes("\t") ? "\t" : " "));
      const isBulleted = isBulletAbove || bare !== written;
      lines.push({ line: index + 1, text, spaced: bare.split(/\s{2,}|\t/), isBulleted, isAfterBlank });
      isAfterBlank = false;
      isBulletAbove = false;
    }
  }
  return lines;
}
