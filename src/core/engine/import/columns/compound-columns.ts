/** The columns that a game spells itself. */
import { type AnyField, fieldAt } from "../../../rules/fields.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { t } from "../../text.ts";
import { type ImportContext, typeIn } from "../context.ts";
import type { CellTools, Choices, Compound } from "../game-import.ts";
import { choiceFinder, notAChoice, plainText, shortText } from "./cell-values.ts";
import { type Column, refusalOf, store } from "./column.ts";

function cellTools(context: ImportContext): CellTools {
  const finders = new WeakMap<Choices, (text: string) => string | undefined>();
  return {
    choose(text, choices) {
      const find = finders.get(choices) ?? choiceFinder(context, choices);
      finders.set(choices, find);
      const id = find(text);
      if (id === undefined) throw notAChoice(choices);
      return id;
    },
  };
}

function requireInBounds(field: AnyField | undefined, value: unknown): void {
  if (field?.kind !== "number" || (Number(value) >= field.min && Number(value) <= field.max)) return;
  throw new Refusal("QUATUOR.columns.fix.number", { min: field.min, max: field.max });
}

export function compoundColumn(context: ImportContext, type: string, compound: Compound): Column {
  const root: AnyField = { kind: "group", fields: typeIn(context, type).fields };
  const tools = cellTools(context);
  return {
    id: compound.id,
    label: t(compound.label),
    names: context.textsOf(compound.label),
    paths: compound.paths,
    isUsual: false,
    read(cell, draft) {
      const values = Object.entries(compound.read(plainText(shortText(cell)), tools));
      for (const [path, value] of values) requireInBounds(fieldAt(root, path), value);
      for (const [path, value] of values) store(draft, path, value);
    },
    write: ({ system }) => compound.write(system),
    holds(cell) {
      const text = plainText(cell);
      return compound.sign?.test(text) === true && !refusalOf(() => compound.read(shortText(text), tools));
    },
  };
}
