/** Numbers, ticks and choices, as books and spreadsheets write them. */
import type { NumberField } from "../../../rules/fields.ts";
import { folded, parseInteger, withoutSides } from "../../../rules/input.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { displayText } from "../../text.ts";
import type { ImportContext } from "../context.ts";
import type { Choices } from "../game-import.ts";
import { NameIndex } from "./name-index.ts";

export const LONGEST_VALUE = 400;
const YES = new Set(["oui", "o", "yes", "y", "vrai", "true", "x", "1"]);
const NO = new Set(["non", "n", "no", "faux", "false", "0"]);

export function plainText(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** A formula or an entry of a list, on one line. */
export function shortText(cell: string): string {
  if (cell.length > LONGEST_VALUE) throw new Refusal("QUATUOR.columns.fix.long", { max: LONGEST_VALUE });
  return cell.replace(/\s+/g, " ");
}

/** Books put a dash where there is nothing to say. */
export function isBlank(cell: string): boolean {
  return /^[-/]?$/.test(plainText(cell));
}

export function isNumeric(cell: string): boolean {
  return /^[+-]? ?\d+(?:[.,]0{1,2})?$/.test(plainText(cell));
}

export function isDice(cell: string): boolean {
  return /^\d* ?d ?\d+$/i.test(plainText(cell));
}

export function withoutBrackets(text: string): string {
  return text.replace(/\([^()]*\)/g, " ").trim();
}

export function readNumber(cell: string, { min, max, sides }: NumberField): number {
  try {
    const number = parseInteger("", sides ? withoutSides("", cell, sides) : cell, min, max);
    // Beside dice, "+1" is a bonus, not their number.
    if (number !== null && !(sides && cell.startsWith("+"))) return number;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  if (sides) throw new Refusal("QUATUOR.columns.fix.dice", { min, max, sides });
  throw new Refusal("QUATUOR.columns.fix.number", { min, max });
}

export function readFlag(cell: string): boolean {
  if (/^[✓✔☑×]$/.test(cell) || YES.has(folded(cell))) return true;
  if (cell === "☐" || NO.has(folded(cell))) return false;
  throw new Refusal("QUATUOR.columns.fix.flag");
}

/** "Arme longue, arc" also answers to each of its halves. */
function choiceNames(context: ImportContext, id: string, key: string): string[] {
  const labels = context.textsOf(key).flatMap((label) => [label, ...withoutBrackets(label).split(",")]);
  return [id, ...labels];
}

/** The id that a text stands for, if it stands for only one. */
export function choiceFinder(context: ImportContext, choices: Choices): (text: string) => string | undefined {
  const entries = Object.entries(choices);
  const index = new NameIndex(
    entries.flatMap(([id, key]) => choiceNames(context, id, key).map((name) => [name, id] as const)),
  );
  const labels = new NameIndex(entries.flatMap(([id, key]) => context.textsOf(key).map((name) => [name, id] as const)));
  return (text) => {
    // The index drops signs, and "-2" is not the choice "2".
    if (isNumeric(text)) return undefined;
    const named = index.named(text);
    if (named.length > 0) return named.length === 1 ? named[0] : labels.named(text)[0];
    return labels.abbreviated(text);
  };
}

export function notAChoice(choices: Choices): Refusal {
  const labels = Object.values(choices).map(displayText);
  return new Refusal("QUATUOR.columns.fix.choice", { choices: labels.join(" · ") });
}

/** Cuts a list at its commas, semicolons, bullets and lines, but not inside brackets. */
export function splitList(cell: string): string[] {
  const entries = [""];
  let depth = 0;
  for (const character of cell) {
    if (character === "(") depth += 1;
    if (character === ")" && depth > 0) depth -= 1;
    if (depth === 0 && ",;•·|\n".includes(character)) entries.push("");
    else entries.push(`${entries.pop() ?? ""}${character}`);
  }
  return entries.map((entry) => entry.trim()).filter((entry) => !isBlank(entry));
}
