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
import { COMMON_NAMES } from "./common-names.ts";
import { knownItems } from "./known-items.ts";
import { NameIndex, wordsOf } from "./name-index.ts";

/** How one kind of value is read and written. */
interface Spelling {
  read(cell: string, draft: Draft): Json;
  write(value: unknown): string;
  holds?: ((cell: string) => boolean) | undefined;
}

const POINTS = ["point", "pt", "pts"];
const ARTICLE = /^(?:(\p{L}+) )?(?:(?:de )?l['’]|d['’]|(?:de la|du|des|de|les|le|la) )(.+)$/iu;

const FLAG: Spelling = {
  read: readFlag,
  write: (value) => t(value === true ? "QUATUOR.columns.yes" : "QUATUOR.columns.no"),
};

const PROSE: Spelling = { read: textToHtml, write: (value) => htmlToText(String(value)) };

function textSpelling(label: string, maxLength: number): Spelling {
  return { read: (cell) => parseText(label, cell, maxLength), write: String };
}

/** Under "Actions", "2 actions" is 2. Any other unit may change its meaning, and stays to be refused. */
function withoutUnit(cell: string, names: readonly string[]): string {
  const [, number = "", unit] = /^([-+−–]?\d+)\s*(\p{L}\D*)$/u.exec(cell) ?? [];
  const firstWords = names.flatMap((name) => wordsOf(name).slice(0, 1));
  return unit !== undefined && isAmong(unit, [...names, ...firstWords, ...POINTS]) ? number : cell;
}

/** Under "Sphère", "des Vents" and "Sphère des Vents" are "Vents". */
function withoutArticle(cell: string, names: readonly string[]): string {
  const [, noun, rest = cell] = ARTICLE.exec(cell) ?? [];
  return noun === undefined || isAmong(noun, names) ? rest : cell;
}

function isAmong(text: string, names: readonly string[]): boolean {
  return new NameIndex(names.map((name) => [name, name] as const)).named(text).length > 0;
}

function numberSpelling(field: NumberField, names: readonly string[]): Spelling {
  const { sides } = field;
  return {
    read: (cell) => readNumber(withoutUnit(cell, names), field),
    write: (value) => (sides ? `${String(value)}d${sides}` : String(value)),
    holds: sides ? isDice : undefined,
  };
}

/** `other` reads what is not among the choices. */
function choiceSpelling({ context, names }: Place, choices: Choices, other?: Spelling): Spelling {
  const find = choiceFinder(context, choices);
  const labels = new Map(Object.entries(choices));
  return {
    read(cell, draft) {
      const id = find(cell);
      if (id !== undefined) return id;
      if (other) return other.read(cell, draft);
      const bare = find(withoutArticle(cell, names));
      if (bare === undefined) throw notAChoice(choices);
      return bare;
    },
    write(value) {
      const label = labels.get(String(value));
      return label === undefined ? (other?.write(value) ?? String(value)) : displayText(label);
    },
    holds: (cell) => find(cell) !== undefined || other?.holds?.(cell) === true,
  };
}

/** A number whose values have names, such as a rank. */
function namedNumberSpelling(place: Place, field: NumberField, choices: Choices): Spelling {
  const named = choiceSpelling(place, choices);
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
  /** All that its column may be called. */
  names: readonly string[];
  choices: Choices | undefined;
  /** The sub-type that it names. */
  link: string | undefined;
}

function spellingOf(field: AnyField, place: Place): Spelling | undefined {
  const { context, label, names, choices, link } = place;
  switch (field.kind) {
    case "flag":
      return FLAG;
    case "html":
      return PROSE;
    case "choice":
      return choiceSpelling(place, field.choices);
    case "number":
      return choices ? namedNumberSpelling(place, field, choices) : numberSpelling(field, names);
    case "text": {
      const linked = link === undefined ? undefined : linkSpelling(context, label, link);
      return choices ? choiceSpelling(place, choices, linked) : (linked ?? textSpelling(label, field.maxLength));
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
    const texts = context.textsOf(key);
    const names = [...texts.map(withoutBrackets), ...(vocabulary.names?.[path] ?? []), ...(COMMON_NAMES[path] ?? [])];
    const spelling = spellingOf(field, { context, label, names, choices: choices?.[path], link });
    if (!spelling) return [];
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
