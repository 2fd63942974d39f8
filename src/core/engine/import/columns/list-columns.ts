/** An actor's items, as lists in a cell, or as a column for each skill. */
import { folded } from "../../../rules/input.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { phraseText, t } from "../../text.ts";
import { typeLabel } from "../context.ts";
import type { DocumentSource, ItemSource } from "../shapes.ts";
import { splitOutsideBrackets } from "../text/words.ts";
import { LONGEST_VALUE, splitList } from "./cell-values.ts";
import { type Column, type Draft, type Format, isGiven, newDraft, quoted, remark, spelling } from "./column.ts";
import { merged, whole } from "./defaults.ts";
import { readValues } from "./inline.ts";
import { knownItems } from "./known-items.ts";
import { readListed } from "./owned-items.ts";

export const SKILL_COLUMN = "skillInHeader";

const NOTHING = new Set(["aucun", "aucune", "neant", "rien", "sans", "none"]);

const AND = / (?:et|and|&) /g;
const AND_AFTER_VALUE = /(?<=[\d)]) (?:et|and|&) (?=\p{L})/gu;
/** "Bagarre 3 / Esquive 2", or with only a space between them. */
const AFTER_LEVEL = /(?<=\d) ?[-–—/] ?(?=\p{L}{3})|(?<=\d) (?=\p{Lu}\D+\d)/gu;

function isSkills({ type, context }: Format): boolean {
  return type === context.skillType;
}

/** Spells an item of a list, a weapon with its damage. A skill that was never raised is left out. */
function listing(format: Format): (item: ItemSource) => string {
  const { main, type, byId } = format;
  if (!main) return ({ name }) => name;
  const valueOf = (item: ItemSource): string => spelling(main, whole(format, item));
  if (isSkills(format)) {
    const untrained = valueOf(newDraft(type).source);
    return (item) => {
      const value = isGiven(item, main) ? spelling(main, item) : untrained;
      return value === untrained ? "" : `${item.name} ${value}`;
    };
  }
  const isArms = byId.has("quantity") && main.id !== "quantity";
  return (item) => {
    const value = isArms ? valueOf(item) : "";
    return value === "" ? item.name : `${item.name} (${value})`;
  };
}

/** Values with no name go to the last item of their kind: "Arme : Griffes", then "Dégâts : 2d6". */
function add({ listed }: Draft, draft: Draft, format: Format): void {
  const last = draft.source.name === "" ? listed.findLast((entry) => entry.format === format)?.draft : undefined;
  if (!last) {
    listed.push({ draft, format });
    return;
  }
  last.source.system = merged(last.source.system, draft.source.system);
  last.remarks.push(...draft.remarks);
}

function readEntry(entry: string, format: Format): Draft {
  try {
    return readListed(entry, format);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal("QUATUOR.columns.fix.entry", { entry: quoted(entry), fix: phraseText(error) });
  }
}

/** A book's "Équipement" also lists weapons and armour. */
function formatFor(entry: string, format: Format, others: readonly Format[]): Format {
  if (format.type !== `${format.context.gameId}Gear`) return format;
  const isKnownTo = ({ context, type }: Format): boolean =>
    knownItems(context, type).named(entry.replace(/\(.*/s, "")) !== undefined;
  return [format, ...others.filter(({ byId }) => byId.has("quantity"))].find(isKnownTo) ?? format;
}

/** Whatever values follow the name. */
function namesKnownItem(entry: string, { context, type }: Format): boolean {
  return knownItems(context, type).named(entry.replace(/[(:\d].*/s, "")) !== undefined;
}

/** The entries that no comma parts: "Esquive 4 et Escalade 3", "épée et dague". */
function entriesIn(text: string, format: Format): string[] {
  const known = knownItems(format.context, format.type);
  const isKnown = (entry: string): boolean => namesKnownItem(entry, format);
  if (text.length > LONGEST_VALUE || known.named(text)) return [text];
  const pieces = splitOutsideBrackets(text, AND_AFTER_VALUE);
  const entries = isSkills(format) ? pieces.flatMap((piece) => splitOutsideBrackets(piece, AFTER_LEVEL)) : pieces;
  return entries.flatMap((entry) => {
    const names = splitOutsideBrackets(entry, AND);
    return !isKnown(entry) && names.every(isKnown) ? names : [entry];
  });
}

/** `others` are the formats of all the game's items. */
export function listColumn(format: Format, others: readonly Format[]): Column {
  const { context, type, main } = format;
  const label = typeLabel(context, type);
  const texts = context.textsOf(label);
  const spell = listing(format);
  const ofType = ({ items = [] }: DocumentSource): ItemSource[] => items.filter((item) => item.type === type);
  return {
    id: type,
    label: t("QUATUOR.columns.list", { type: label }),
    names: [...texts, ...texts.flatMap((text) => text.split(/ o[ur] /))],
    paths: [],
    isUsual: false,
    repeats: true,
    read(cell, draft, header) {
      const names = new Set<string>();
      const entries = splitList(cell).flatMap((text) => entriesIn(text, format));
      for (const entry of entries.filter((text) => !NOTHING.has(folded(text)))) {
        const itemFormat = formatFor(entry, format, others);
        const listed = readEntry(entry, itemFormat);
        const { name } = listed.source;
        if (isSkills(format) && name === "") throw new Refusal("QUATUOR.columns.fix.skill");
        if (isSkills(format) && main && !isGiven(listed.source, main)) {
          listed.remarks.push(remark("guessed", "QUATUOR.columns.noValue", { name }));
        }
        // Under "Désavantages", each entry is one.
        if (itemFormat.byId.get("kind")?.holds?.(header)) readValues(header, listed, itemFormat);
        add(draft, listed, itemFormat);
        names.add(folded(name));
      }
      // What an export listed, and the GM has since taken out of the list, goes.
      const isDropped = (item: ItemSource): boolean =>
        item.type === type && !!spell(item) && !names.has(folded(item.name));
      if (draft.source.items) draft.source.items = draft.source.items.filter((item) => !isDropped(item));
    },
    write: (source) => ofType(source).map(spell).filter(Boolean).join(", "),
    holds: (cell) => splitList(cell).some((entry) => namesKnownItem(entry, format)),
  };
}

/** A column that holds one skill's value, under that skill's name. */
export function skillColumn(format: Format, main: Column): Column {
  return {
    id: SKILL_COLUMN,
    label: t("QUATUOR.columns.skillInHeader", { type: typeLabel(format.context, format.type) }),
    names: [],
    paths: [],
    isUsual: false,
    repeats: true,
    read(cell, draft, header) {
      const listed = readListed(header, format);
      if (listed.source.name === "") throw new Refusal("QUATUOR.columns.fix.header");
      main.read(cell, listed, "");
      add(draft, listed, format);
    },
  };
}
