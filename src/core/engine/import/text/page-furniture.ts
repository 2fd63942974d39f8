/** Takes out what a page prints around its text: its number, and its running head. */
import { folded } from "../../../rules/input.ts";
import type { Labels, Remark } from "../shapes.ts";
import type { Line } from "./lines.ts";
import { ignored } from "./remarks.ts";
import { isInCapitals, isNumber, isPageNumber, shareOf } from "./words.ts";

const LONGEST_HEAD = 80;
const SHORTEST_PAGE = 20;
const CHAPTER = /^(?:\d{1,3}\W+)?(?:chapitre|chapter|annexe|appendix) (?:\d+|[ivx]+)\b|^©/i;
const NUMBERED_HEAD = /^\d{2,3} (?:[|•·] )?\p{Lu}[^\d:]+$|^[^\d:]+ (?:[|•·]|(?:[-–—] )?(?:[Pp]age|p\.)) \d{1,3}$/u;

function isBareNumber(line: Line | undefined): boolean {
  return line !== undefined && isNumber(line.text);
}

/** A number alone is a value under a label, among other numbers, or where it ends a wrapped list of scores. */
function isScore(lines: readonly Line[], index: number, labels: Labels): boolean {
  const line = lines[index];
  const above = lines[index - 1];
  if (!line || !above || !/^\d+$/.test(line.text)) return false;
  if (isBareNumber(lines[index + 1])) return line.text.length < 3 && lines[index + 1]?.isAfterBlank === false;
  if (line.isAfterBlank) return false;
  if (labels.isLabel(above.text)) return true;
  if (isBareNumber(above) && isBareNumber(line) && hasLabelAbove(lines, index, labels)) return true;
  const end = `${lines[index - 2]?.text ?? ""} ${above.text}`.slice(-LONGEST_HEAD);
  const isAfterLabel = labels.isLabel(end.slice(end.lastIndexOf(" ") + 1)) && /\d/.test(above.text);
  return isAfterLabel || /[:+−×]$/.test(end) || (Number(line.text) <= 20 && /\d ?[,;] [^\d,;.]+$/.test(end));
}

/** Whether a column of numbers is matched by a column of labels above it. */
function hasLabelAbove(lines: readonly Line[], index: number, labels: Labels): boolean {
  const above = lines.slice(Math.max(0, index - 60), index + 1).reverse();
  const numbers = above.findIndex((line) => !isBareNumber(line));
  return numbers > 0 && labels.isLabel(above[2 * numbers - 1]?.text ?? "");
}

function countBy(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function pageNumbersOf(lines: readonly Line[], labels: Labels): Set<Line> {
  // In "Esquive", "4", "Épée", "5", the numbers are too many to be pages.
  const isEveryOther = lines.length > 3 && shareOf(lines, isBareNumber) >= 0.4;
  const pages = lines.filter((line, index) => {
    if (!isPageNumber(line.text) || (isEveryOther && /^\d+$/.test(line.text) && !line.isAfterBlank)) return false;
    return !isScore(lines, index, labels);
  });
  return new Set(pages);
}

function isHeadline({ text }: Line): boolean {
  return isInCapitals(text) && !/\d/.test(text);
}

function runningHeadsOf(lines: readonly Line[], pages: ReadonlySet<Line>, labels: Labels): Set<Line> {
  const isPage = (line: Line | undefined): boolean => line !== undefined && pages.has(line);
  const couldBeHead = (line: Line): boolean => {
    const [firstWord = ""] = line.text.split(/[ \t]/, 1);
    if (line.isBulleted || isPage(line) || line.text.length > LONGEST_HEAD) return false;
    return !labels.isLabel(firstWord) && !labels.isSkill(line.text);
  };
  const isBesidePage = (index: number): boolean => isPage(lines[index - 1]) || isPage(lines[index + 1]);
  const beside = lines.filter(
    (line, index) => couldBeHead(line) && /^\p{Lu}[^:\d]*$/u.test(line.text) && isBesidePage(index),
  );
  const counts = countBy(beside.map(({ text }) => folded(text)));
  const isRepeated = (line: Line): boolean => (counts.get(folded(line.text)) ?? 0) > 1;
  const areCapitalsRare = shareOf(lines, isHeadline) < 0.3;
  const areNumbersRare = shareOf(lines, ({ text }) => NUMBERED_HEAD.test(text.slice(0, LONGEST_HEAD))) < 0.3;
  const heads = lines.filter((line, index) => {
    if (!couldBeHead(line)) return false;
    if (CHAPTER.test(line.text) || isRepeated(line)) return true;
    // Capitals that break into a sentence, or stand apart, where the page turned.
    const next = lines[isPage(lines[index + 1]) ? index + 2 : index + 1];
    const [nextWord = ""] = next?.text.split(/[ \t]/, 1) ?? [];
    const isAboveScores = labels.isLabel(nextWord) && nextWord !== next?.text;
    const isApart = /^\p{Ll}/u.test(nextWord) || (next?.isAfterBlank !== false && !isAboveScores);
    if (isBesidePage(index) && isApart && areCapitalsRare && isHeadline(line)) return true;
    // In a short list, "20 Carreaux" is an entry.
    const isPageLong = lines.length > SHORTEST_PAGE || line.isAfterBlank || !/^\d+ \p{Lu}\p{Ll}/u.test(line.text);
    return (
      areNumbersRare && isPageLong && NUMBERED_HEAD.test(line.text) && !labels.isLabel(lines[index - 1]?.text ?? "")
    );
  });
  return new Set(heads);
}

export function withoutFurniture(lines: readonly Line[], labels: Labels, remarks: Remark[]): Line[] {
  const pages = pageNumbersOf(lines, labels);
  const heads = runningHeadsOf(lines, pages, labels);
  const kept: Line[] = [];
  let isAfterPage = false;
  for (const line of lines) {
    if (pages.has(line)) remarks.push(ignored("QUATUOR.importText.pageNumber", line.line, line.text));
    else if (heads.has(line)) remarks.push(ignored("QUATUOR.importText.runningHead", line.line, line.text));
    // The gap at the foot of a page ends nothing.
    else kept.push(isAfterPage ? { ...line, isAfterBlank: false } : line);
    isAfterPage = pages.has(line) || heads.has(line);
  }
  return kept;
}
