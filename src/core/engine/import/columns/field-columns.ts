/** A column for each field that a sheet names. */
import { type AnyField, leafFields, type NumberField } from "../../../rules/fields.ts";
import { parseText } from "../../../rules/input.ts";
import { type Json, valueAt } from "../../../rules/json.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { displayText, hasText, t } from "../../text.ts";
import { type ImportContext, typeIn } from "../context.ts";
import type { Choices, TypeVocabulary } from "../game-import.ts";
import { htmlToText, textToHtml } from "../prose.ts";
import {
  choiceFinder,
  isDice,
  isNumeric,
  notAChoice,
  readFlag,
  readNumber,
  splitList,
  withoutBrackets,
} from "./cell-values.ts";
import { type Column, type Draft, remark, store } from "./column.ts";
import { knownItems } from "./known-items.ts";

/** How one kind of value is read and written. */
interface Spelling {
  read(cell: string, draft: Draft): Json;
  write(value: unknown): string;
  holds?: ((cell: string) => boolean) | undefined;
}

const FLAG: Spelling = {
  read: readFlag,
  write: (value) => t(value === true ? "QUATUOR.columns.yes" : "QUATUOR.columns.no"),
};

const PROSE: Spelling = { read: textToHtml, write: (value) => htmlToText(String(value)) };

function textSpelling(label: string, maxLength: number): Spelling {
  return { read: (cell) => parseText(label, cell, maxLength), write: String };
}

function numberSpelling(field: NumberField): Spelling {
  const { sides } = field;
  return {
    read: (cell) => readNumber(cell, field),
    write: (value) => (sides ? `${String(value)}d${sides}` : String(value)),
    holds: sides ? isDice : undefined,
  };
}

/** `other` reads what is not among the choices. */
function choiceSpelling(context: ImportContext, choices: Choices, other?: Spelling): Spelling {
  const find = choiceFinder(context, choices);
  const labels = new Map(Object.entries(choices));
  return {
    read(cell, draft) {
      const id = find(cell);
      if (id !== undefined) return id;
      if (other) return other.read(cell, draft);
      throw notAChoice(choices);
    },
    write(value) {
      const label = labels.get(String(value));
      return label === undefined ? (other?.write(value) ?? String(value)) : displayText(label);
    },
    holds: (cell) => find(cell) !== undefined || other?.holds?.(cell) === true,
  };
}

/** A number whose values have names, such as a rank. */
function namedNumberSpelling(context: ImportContext, field: NumberField, choices: Choices): Spelling {
  const named = choiceSpelling(context, choices);
  return {
    ...named,
    read: (cell, draft) => (isNumeric(cell) ? readNumber(cell, field) : Number(named.read(cell, draft))),
  };
}

function linkSpelling(context: ImportContext, label: string, type: string): Spelling {
  const known = knownItems(context, type);
  return {
    read(cell, { remarks, isExact }) {
      const typed = parseText(label, cell, LIMITS.name);
      const linked = known.linked(typed);
      if (linked) return known.linkTo(linked);
      if (isExact) return typed;
      const near = known.abbreviated(typed);
      if (near) remarks.push(remark("guessed", "QUATUOR.columns.readAs", { value: typed, name: near.name }));
      else remarks.push(remark("guessed", "QUATUOR.columns.unknownLink", { column: label, value: typed }));
      return near ? known.linkTo(near) : typed;
    },
    write: (value) => known.nameOf(String(value)),
    holds: type === context.skillType ? (cell) => known.named(cell) !== undefined : undefined,
  };
}

function listSpelling(element: Spelling): Spelling {
  return {
    read: (cell, draft) => splitList(cell).map((entry) => element.read(entry, draft)),
    write: (value) => (Array.isArray(value) ? value.map((entry) => element.write(entry)).join(", ") : ""),
  };
}

interface Place {
  context: ImportContext;
  label: string;
  choices: Choices | undefined;
  /** The sub-type that it names. */
  link: string | undefined;
}

function spellingOf(field: AnyField, place: Place): Spelling | undefined {
  const { context, label, choices, link } = place;
  switch (field.kind) {
    case "flag":
      return FLAG;
    case "html":
      return PROSE;
    case "choice":
      return choiceSpelling(context, field.choices);
    case "number":
      return choices ? namedNumberSpelling(context, field, choices) : numberSpelling(field);
    case "text": {
      const linked = link === undefined ? undefined : linkSpelling(context, label, link);
      return choices ? choiceSpelling(context, choices, linked) : (linked ?? textSpelling(label, field.maxLength));
    }
    case "list": {
      const element = spellingOf(field.element, place);
      return element && listSpelling(element);
    }
    default:
      return undefined;
  }
}

/** The core's own fields have their labels elsewhere than a game's. */
const COMMON_LABELS: Record<string, string> = {
  description: "QUATUOR.sheet.description",
  notes: "QUATUOR.sheet.notes",
};

export function fieldColumns(context: ImportContext, type: string, vocabulary: TypeVocabulary): Column[] {
  const { fields, skillLinks } = typeIn(context, type);
  const { hidden = [], labels, choices, links } = vocabulary;
  return leafFields({ kind: "group", fields }).flatMap(([path, field]): Column[] => {
    const key = labels?.[path] ?? COMMON_LABELS[path] ?? field.label ?? `${context.gameId.toUpperCase()}.field.${path}`;
    if (!hasText(key) || hidden.some((group) => `${path}.`.startsWith(`${group}.`))) return [];
    const label = t(key);
    const link = links?.[path] ?? (skillLinks.includes(path) ? context.skillType : undefined);
    const spelling = spellingOf(field, { context, label, choices: choices?.[path], link });
    if (!spelling) return [];
    const texts = context.textsOf(key);
    const column: Column = {
      id: path,
      label,
      names: [...texts, ...texts.map(withoutBrackets), path],
      paths: [path],
      isUsual: false,
      isFlag: field.kind === "flag",
      repeats: field.kind === "html",
      read(cell, draft) {
        const value = spelling.read(cell, draft);
        const before = field.kind === "html" && !draft.isExact ? valueAt(draft.source.system, path) : undefined;
        store(draft, path, typeof before === "string" && typeof value === "string" ? before + value : value);
      },
      write({ system }) {
        const value = valueAt(system, path) ?? "";
        return value === "" ? "" : spelling.write(value);
      },
    };
    return [spelling.holds ? { ...column, holds: spelling.holds } : column];
  });
}
