/** The entries of a list or of stat blocks while they are read, and the grid that they make. */

import { t } from "../../text.ts";
import { checkCell, checkColumnCount, checkRowCount } from "../limits.ts";
import type { Grid, Labels, Part, Remark } from "../shapes.ts";
import { keyOf } from "./labels.ts";
import type { Line } from "./lines.ts";
import { ignored, inLineOrder } from "./remarks.ts";

export interface Field {
  /** As it was written. Blank for a value that has none. */
  label: string;
  part?: Part;
  value: string;
}

export interface TextRecord {
  line: number;
  name: string;
  fields: Field[];
  /** Pieces of its description, each with the space or the line break that comes before it. */
  prose: string[];
}

export function addProse(record: TextRecord, { text, isBulleted, isAfterBlank }: Omit<Line, "spaced">): void {
  if (isBulleted) record.prose.push(`\n• ${text}`);
  else record.prose.push(isAfterBlank ? `\n${text}` : ` ${text}`);
}

/** Its fields, with its prose as a description, or after the one that it has. */
function fieldsOf(record: TextRecord, labels: Labels): Field[] {
  const prose = record.prose.join("").trim();
  if (prose === "") return record.fields;
  const label = t("QUATUOR.importText.proseLabel");
  const own = record.fields.find((field) => keyOf(field.label, labels) === keyOf(label, labels));
  if (!own) return [...record.fields, { label, value: prose }];
  return record.fields.map((field) => (field === own ? { label, value: `${own.value}\n${prose}` } : field));
}

/** The name comes first. A label that a record repeats gets a column for each time. */
export function gridOf(
  layout: Grid["layout"],
  records: readonly TextRecord[],
  labels: Labels,
  remarks: Remark[],
): Grid {
  checkRowCount(records.length);
  const header = records.length > 0 ? [""] : [];
  const parts: (Part | undefined)[] = header.map(() => "name");
  const columns = new Map<string, number>();
  const sparse = records.map((record) => {
    const cells = new Map([[0, record.name]]);
    const seen = new Map<string, number>();
    for (const { label, part, value } of fieldsOf(record, labels)) {
      if (value === "" && !part) remarks.push(ignored("QUATUOR.importText.noValue", record.line, label));
      if (value === "") continue;
      const name = part ? `(${part})` : keyOf(label, labels);
      const time = (seen.get(name) ?? 0) + 1;
      seen.set(name, time);
      const key = `${name} ${time}`;
      const column = columns.get(key) ?? header.length;
      header[column] ??= label;
      parts[column] = part;
      checkColumnCount(header.length, record.line);
      columns.set(key, column);
      cells.set(column, value.replaceAll("\t", " "));
    }
    for (const cell of cells.values()) checkCell(cell, record.line);
    return { line: record.line, cells };
  });
  const rows = sparse.map(({ line, cells }) => ({ line, cells: header.map((_, column) => cells.get(column) ?? "") }));
  return { layout, header, parts, rows, remarks: inLineOrder(remarks) };
}
