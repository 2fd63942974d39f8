/** Which sub-type a text holds, when that is clear. */
import { sum } from "../../rules/sum.ts";
import { type Format, refusalOf } from "./columns/column.ts";
import { modelFor } from "./columns/defaults.ts";
import { KEPT_COLUMN } from "./columns/kept-data.ts";
import type { ImportContext } from "./context.ts";
import { formatOf } from "./format.ts";
import { type Evidence, matchColumns } from "./match-columns.ts";
import { readEntries } from "./read-entries.ts";
import type { Entry, Grid, Labels } from "./shapes.ts";

const SAMPLED_ROWS = 30;
const COLUMN_WEIGHTS: Partial<Record<Evidence, number>> = { header: 1, abbreviation: 0.5, content: 1 };
/** For a header that names the sub-type, and for rows that all have a known name. */
const NAME_WEIGHT = 2;
const EXPORT_WEIGHT = 1000;
const CLEAR_LEAD = 0.75;

function shareOf(entries: readonly Entry[], test: (entry: Entry) => boolean): number {
  return entries.filter(test).length / Math.max(entries.length, 1);
}

function scoreOf(whole: Grid, format: Format): number {
  const grid = { ...whole, rows: whole.rows.slice(0, SAMPLED_ROWS) };
  const { mapping, evidence } = matchColumns(grid, format);
  const entries = readEntries(grid, mapping, format);
  const sound = shareOf(entries, ({ remarks }) => remarks.every(({ kind }) => kind !== "unreadable"));
  if (mapping.includes(KEPT_COLUMN)) return sound * EXPORT_WEIGHT;

  const isTelling = (id: string): boolean => !["name", format.prose?.id, "img"].includes(id);
  const columns = mapping.map((id, index) => (isTelling(id) ? (COLUMN_WEIGHTS[evidence[index] ?? "place"] ?? 0) : 0));
  const nameIndex = mapping.indexOf("name");
  const namesType = evidence[nameIndex] === "header" && !/^(?:nom|name)$/i.test(grid.header[nameIndex] ?? "");
  const known = shareOf(entries, ({ source }) => modelFor(format, source.name) !== undefined);
  // Where no column tells, values may still stand beside the names: "Escalade (CORPS + Effort)".
  const hasValues = ({ source }: Entry): boolean =>
    Object.keys(source.system).some((key) => key !== format.prose?.id && typeof source.system[key] !== "number");
  const told = sum(columns) || shareOf(entries, hasValues) * NAME_WEIGHT;
  // Whatever an actor's lists hold, it is told by its scores.
  const hasScores =
    !format.isActor || mapping.some((id) => format.vocabulary.usual.includes(id) && !(id in format.context.types));
  // Names come first. Further right, "Compétence" is more likely the skill that a weapon is used with.
  const nameWeight = nameIndex > 0 ? NAME_WEIGHT / 2 : NAME_WEIGHT;
  return hasScores ? (told + nameWeight * (Number(namesType) + known)) * (0.5 + sound / 2) : 0;
}

/** `gridWith` reads the text with one sub-type's labels. Of actors that fit as well, the game's plain NPC is taken. */
export function guessType(
  context: ImportContext,
  gridWith: (labels: Labels) => Grid,
  types: readonly string[] = Object.keys(context.types).filter((type) => !type.endsWith("Character")),
): string | undefined {
  const scored = types.map((type) => {
    const format = formatOf(context, type);
    const fit = { type, isActor: format.isActor, score: 0 };
    refusalOf(() => (fit.score = scoreOf(gridWith(format.labels), format)));
    return fit;
  });
  const npc = scored.find(({ type }) => type === `${context.gameId}Npc`);
  const [best, next] = scored
    .filter((fit) => !npc || fit === npc || !fit.isActor || fit.score > npc.score)
    .sort((first, second) => second.score - first.score);
  return best && best.score - (next?.score ?? 0) >= CLEAR_LEAD ? best.type : undefined;
}
