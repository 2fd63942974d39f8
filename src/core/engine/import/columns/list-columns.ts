/** An actor's items, as lists in a cell, or as a column for each skill. */
import { folded } from "../../../rules/input.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { phraseText, t } from "../../text.ts";
import { typeLabel } from "../context.ts";
import type { DocumentSource, ItemSource } from "../shapes.ts";
import { splitList } from "./cell-values.ts";
import { type Column, type Draft, type Format, isGiven, newDraft, quoted, remark, spelling } from "./column.ts";
import { merged, whole } from "./defaults.ts";
import { readValues } from "./inline.ts";
import { knownItems } from "./known-items.ts";
import { ownedItem, readListed } from "./owned-items.ts";

export const SKILL_COLUMN = "skillInHeader";

const NOTHING = new Set(["aucun", "aucune", "neant", "rien", "sans", "none"]);

function isSkills({ type, context }: Format): boolean {
  return type === context.skillType;
}

/** Spells an item of a list. A skill that was never raised is left out. */
function listing(format: Format): (item: ItemSource) => string {
  const { main, type } = format;
  if (!main || !isSkills(format)) return ({ name }) => name;
  const untrained = spelling(main, whole(format, newDraft(type).source));
  return (item) => {
    const value = isGiven(item, main) ? spelling(main, item) : untrained;
    return value === untrained ? "" : `${item.name} ${value}`;
  };
}

/** Adds an item or, when the actor has it already, its values. Those with no name go to the last of their kind. */
function add(listed: Draft, { source, remarks }: Draft, format: Format, header: string): ItemSource {
  const items = (source.items ??= []);
  const { name, system } = listed.source;
  const findOwn = (wanted: string): ItemSource | undefined =>
    items.findLast((item) => item.type === format.type && (wanted === "" || folded(item.name) === folded(wanted)));
  // Under "Désavantages", each entry is one.
  if (format.byId.get("kind")?.holds?.(header)) readValues(header, listed, format);
  const item = findOwn(name) ?? ownedItem(format, listed);
  const own = findOwn(item.name);
  if (own) own.system = merged(own.system, system);
  else items.push(item);
  remarks.push(...listed.remarks);
  return own ?? item;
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
      // An export's list that was edited replaces the one that it showed.
      const replaced = new Set(draft.isExact ? ofType(draft.source).filter(spell) : []);
      for (const entry of splitList(cell).filter((text) => !NOTHING.has(folded(text)))) {
        const itemFormat = formatFor(entry, format, others);
        const listed = readEntry(entry, itemFormat);
        if (isSkills(format) && listed.source.name === "") throw new Refusal("QUATUOR.columns.fix.skill");
        if (isSkills(format) && main && !isGiven(listed.source, main)) {
          listed.remarks.push(remark("guessed", "QUATUOR.columns.noValue", { name: listed.source.name }));
        }
        replaced.delete(add(listed, draft, itemFormat, header));
      }
      if (replaced.size > 0) draft.source.items = (draft.source.items ?? []).filter((item) => !replaced.has(item));
    },
    write: (source) => ofType(source).map(spell).filter(Boolean).join(", "),
    holds(cell) {
      const known = knownItems(context, type);
      return splitList(cell).some((entry) => known.named(entry.replace(/[(:\d].*/s, "")) !== undefined);
    },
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
      add(listed, draft, format, "");
    },
  };
}
