/** The tables and buttons from which pages of settings are made. */
import type { Control, Row } from "../../engine/forms/controls.ts";
import { t } from "../../engine/text.ts";
import type { JsonObject } from "../../rules/json.ts";

/** A list of numbers that a table shows as one column. */
export interface Column {
  /** Translated. */
  header: string;
  /** The input for any of its entries, named by the path of the list. */
  input: Control;
}

/** Lists whose length is free, side by side. */
export interface Steps {
  columns: Column[];
  length: number;
  most: number;
  /** Translated. */
  rowLabel(index: number): string;
}

export function tableOf(name: string, label: string, columns: string[], rows: Row[]): Control {
  return { kind: "table", name, label, columns, rows };
}

/** `label` is a key of `lang/`. */
export function fillButton(name: string, label: string, icon: string, sets: JsonObject): Control {
  return { kind: "button", name, label: t(label), icon, sets };
}

/** The input for one entry of a list, named after its place so that a refusal says which it is. */
export function cellOf({ header, input }: Column, index: number, place: string): Control {
  const label = t("QUATUOR.table.cell", { name: header, place });
  return { ...input, name: `${input.name}.${index}`, label, required: !input.nullable };
}

/** A row for each step, with buttons to add one and to remove any but the only one. */
export function stepsTable(name: string, label: string, steps: Steps): Control {
  const { columns, length, most } = steps;
  const pathsAt = (index: number): string[] => columns.map(({ input }) => `${input.name}.${index}`);
  function removeButton(index: number): Control {
    const label = t("QUATUOR.table.remove", { place: steps.rowLabel(index) });
    return { kind: "button", name: `remove:${name}:${index}`, label, icon: "fa-xmark", drops: pathsAt(index) };
  }
  const rows = Array.from({ length }, (_, index) => {
    const label = steps.rowLabel(index);
    const cells = columns.map((column) => cellOf(column, index, label));
    return { label, cells: [...cells, length > 1 ? removeButton(index) : ""] };
  });
  const blankRow = Object.fromEntries(pathsAt(length).map((path) => [path, null]));
  const buttons = length < most ? [fillButton(`add:${name}`, "QUATUOR.table.add", "fa-plus", blankRow)] : [];
  return { ...tableOf(name, label, [...columns.map(({ header }) => header), ""], rows), buttons };
}

/** Marks a setting as changed, and gives it the button that writes its defaults back. `usual` is translated. */
export function asChanged(control: Control, usual: string, defaults: JsonObject): Control {
  const reset = fillButton(`reset:${control.name}`, "QUATUOR.table.putBack", "fa-rotate-left", defaults);
  return { ...control, usual, buttons: [reset, ...(control.buttons ?? [])] };
}
