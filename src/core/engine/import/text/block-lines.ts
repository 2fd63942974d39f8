/** Sorts the lines of stat blocks into those that hold labelled values and those that do not. */
import type { Labels } from "../shapes.ts";
import { cutAtLabels, type LabelledLine } from "./labelled-line.ts";
import type { Line } from "./lines.ts";
import type { Field } from "./records.ts";
import { fieldsOfStrip, type Strip, stripAt } from "./strips.ts";
import { labelLength, textOf, tokensOf } from "./tokens.ts";
import { endsSentence, isCapitalised, isTitle, withoutTrailing, wordCount } from "./words.ts";

export interface BlockLine extends Line, LabelledLine {
  /** Labels and values that cannot be paired. */
  uneven?: Strip;
}

/** Headings inside a block, which name none. */
const SECTION =
  /^(?:caractéristiques|caracs?\.?|characteristics|attributs|attributes|traits|vertus|virtues|tendances|statistiques|stats|scores|profil|combat|réserves)\s?:?$/i;

export function isSection(text: string): boolean {
  return SECTION.test(text);
}

/** "Dague (dégâts 1d6, prix 2)" keeps its values in a bracket. */
function cutInBracket(text: string, labels: Labels): LabelledLine | undefined {
  const [, name, inner = "", rest = ""] = /^([^(:]+)\(([^()]+)\)(.*)$/.exec(text) ?? [];
  if (name === undefined || wordCount(name.trim()) > 6) return undefined;
  const { lead, fields } = cutAtLabels(inner, labels);
  const isLoneScore = fields.length === 1 && /^\d+$/.test(fields[0]?.value ?? "");
  if (lead !== "" || fields.length === 0 || isLoneScore || withoutTrailing(rest, " .,;") !== "") return undefined;
  return { lead: `${name.trim()} :`, fields };
}

/** "Honneur 3 (Pouvoir 4, Empathie 5)" gives three scores. */
function withInnerScores(field: Field, labels: Labels): Field[] {
  const [, value, inner] = /^(\d+) ?\(([^()]+)\)\.?$/.exec(field.value) ?? [];
  if (value === undefined || inner === undefined) return [field];
  const { lead, fields } = cutAtLabels(inner, labels);
  return lead === "" && fields.length > 0 ? [{ label: field.label, value }, ...fields] : [field];
}

/** "Sphère du Feu" needs no colon, since "Feu" is a value of that very field. */
function choiceWithoutColon(text: string, labels: Labels): Field | undefined {
  const [, label, value] = /^(\p{L}+) (?:: |d[eu]s? (?:la |l['’])?|d['’]|of )?(.+)$/u.exec(text) ?? [];
  if (label === undefined || value === undefined || labels.isSkill(value)) return undefined;
  const field = labels.fieldNamed(label);
  return field !== undefined && labels.fieldsHolding(value).includes(field) ? { label, value } : undefined;
}

/** A sentence may hold a label and a number by chance: "difficulté 15 pour y résister." */
function isAccident({ lead, fields }: LabelledLine, text: string): boolean {
  const [{ label, value } = { label: "", value: "" }] = fields;
  if (fields.length > 1) return false;
  const hasColon = /^\s*[:=]/.test(text.slice(text.indexOf(label, lead.length) + label.length));
  if (lead === "") return !isCapitalised(label) && !hasColon && (wordCount(value) > 3 || endsSentence(value));
  if (hasColon) return false;
  return wordCount(lead) > 6 || (!/[:–—-]$/.test(lead) && endsSentence(value)) || /^\S+ \p{Ll}+ \p{Ll}/u.test(value);
}

/** A label that its bold type alone set apart: "Compétences Esquive 4", or "Compétences" above a list. */
function fieldWithoutColon(text: string, labels: Labels): Field | undefined {
  const tokens = tokensOf(text.slice(0, 200), labels);
  const length = labelLength(tokens, 0, (words) => labels.isLabel(words));
  if (length === 0 || !isCapitalised(text)) return undefined;
  const value = text.slice(tokens[length]?.start ?? text.length);
  return value === "" || isCapitalised(value) ? { label: textOf(tokens.slice(0, length)), value } : undefined;
}

function cutLine(line: Line, above: BlockLine | undefined, labels: Labels): LabelledLine {
  const { text } = line;
  const outside = cutAtLabels(text, labels);
  const cut = outside.fields.length > 0 ? outside : (cutInBracket(text, labels) ?? outside);
  const isListedSkill = line.isBulleted && cut.fields.every(({ label }) => labels.isSkill(label));
  const isPlain = cut.fields.length === 0 || isListedSkill || isAccident(cut, text);
  if (!isPlain) return { lead: cut.lead, fields: cut.fields.flatMap((field) => withInnerScores(field, labels)) };
  const choice = above && !line.isAfterBlank ? choiceWithoutColon(text, labels) : undefined;
  if (choice) return { lead: "", fields: [choice] };
  const isInBlock = above !== undefined && above.fields.length > 0;
  const field = isInBlock && !line.isBulleted ? fieldWithoutColon(text, labels) : undefined;
  // After a gap, "Armure Lourde" is rather the name of the next block.
  const isField = field && (!line.isAfterBlank || isTitle(field.label) || /\d/.test(field.value));
  return isField ? { lead: "", fields: [field] } : { lead: text, fields: [] };
}

/** "Dragon" is a label, but a name when other labels follow it in place of a value. */
function isLabelAsName({ text, fields }: BlockLine, next: BlockLine | undefined): boolean {
  return fields[0]?.label === text && fields[0].value === "" && next?.lead === "" && !isTitle(text);
}

export function blockLinesOf(lines: readonly Line[], labels: Labels): BlockLine[] {
  const sorted: BlockLine[] = [];
  let resume = 0;
  for (const [index, line] of lines.entries()) {
    if (index < resume) continue;
    const strip = isSection(line.text) ? undefined : stripAt(lines, index, labels);
    if (strip) {
      const uneven = strip.labels.length === strip.values.length ? undefined : strip;
      sorted.push({ ...line, lead: "", fields: fieldsOfStrip(strip), uneven });
      resume = index + strip.length;
    } else {
      sorted.push({ ...line, ...cutLine(line, sorted.at(-1), labels) });
    }
  }
  return sorted.map((line, index) =>
    isLabelAsName(line, sorted[index + 1]) ? { ...line, lead: line.text, fields: [] } : line,
  );
}

/** A list may hold a label here and there: "Perception 4", or its own heading. */
export function areBlocks(lines: readonly BlockLine[], labels: Labels): boolean {
  const hasValue = ({ label, value }: Field): boolean => value !== "" && !labels.isSkill(label);
  const count = lines.reduce((sum, { fields }) => sum + fields.filter(hasValue).length, 0);
  const [first, second] = lines;
  if (count !== 1) return count > 1;
  if (first?.fields.length === 1) return first.lead !== "" && lines.length === 1;
  return second?.lead === "" && second.fields.some(hasValue) && !isTitle(second.fields[0]?.label ?? "");
}
