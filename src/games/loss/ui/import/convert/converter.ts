/** A character of Roll20's sheet, as VTT Enhancement Suite or R20Exporter writes it. */
import type { Conversion, Converter, ImportSource } from "../../../../../core/engine/index.ts";
import { isObject, phrase, valueAt } from "../../../../../core/rules/index.ts";
import { Attributes } from "./attributes.ts";
import { armourOf, itemsOf } from "./items.ts";
import { byId, COIN_NAMES } from "./names.ts";
import { scoresOf } from "./scores.ts";

const TOOL = "LOSS.convert.tool";
const TELLTALES = /^\s*value(honneur|courage|sagesse)\s*$/i;
/** What is read here, or is Roll20's own bookkeeping. */
const KNOWN_KEYS = [
  ...["name", "avatar", "bio", "gmnotes", "attribs", "attributes", "abilities"],
  ...["schema_version", "type", "id", "oldId", "defaulttoken", "tags", "controlledby", "inplayerjournals", "archived"],
];

function characterIn(data: object): Record<string, unknown> {
  const character = valueAt(data, "character");
  return isObject(character) ? character : { ...data };
}

function attributesIn({ attribs, attributes }: Record<string, unknown>): unknown[] {
  return [attribs, attributes].flatMap((list): unknown[] => (Array.isArray(list) ? list : []));
}

function recognises(data: object): boolean {
  const names = attributesIn(characterIn(data)).map((attribute) => valueAt(attribute, "name"));
  return names.some((name) => typeof name === "string" && TELLTALES.test(name));
}

/** Roll20 often stores HTML as JavaScript's old `escape` wrote it, which `decodeURIComponent` rejects. */
function unescaped(text: string): string {
  if (/[<\s]/.test(text)) return text;
  return text.replace(/%(u[\da-f]{4}|[\da-f]{2})/gi, (_escape, code: string) => {
    return String.fromCharCode(parseInt(code.replace(/^u/i, ""), 16));
  });
}

/** A player reads their character's notes, so the GM's stay out of them. */
function reportExtras(character: Record<string, unknown>, conversion: Conversion): void {
  if (conversion.html(unescaped(conversion.text(character.gmnotes)))) conversion.ignore(phrase("LOSS.convert.gmNotes"));
  if (conversion.text(character.abilities)) conversion.ignore(phrase("LOSS.convert.macros"));
  const others = Object.keys(character).filter((key) => !KNOWN_KEYS.includes(key) && character[key]);
  // These may be the GM's notes under another name.
  if (others.length > 0)
    conversion.ignore(phrase("QUATUOR.importFile.unknownKey", { name: others.join(", ").slice(0, 200) }));
}

function convert(data: object, conversion: Conversion): ImportSource {
  const character = characterIn(data);
  const attributes = new Attributes(conversion, attributesIn(character));
  const scores = scoresOf(attributes);
  const armour = armourOf(attributes);
  const coins = Object.entries(byId(COIN_NAMES, (name) => attributes.number(name)));
  const source: ImportSource = {
    type: "lossCharacter",
    name: conversion.text(character.name) || attributes.text("character_name"),
    img: conversion.text(character.avatar),
    system: {
      ...scores,
      adjustments: armour.adjustments,
      // The sheet has one name for the total, for what is left and for the level of Légende.
      experience: conversion.experience(attributes.number("Experience"), TOOL),
      purse: Object.fromEntries(coins.filter(([, count]) => count !== 0)),
      story: { people: attributes.text("Origine"), motivation: attributes.text("Motivation") },
      notes: conversion.html(unescaped(conversion.text(character.bio))),
    },
    items: [...itemsOf(attributes), ...armour.items],
  };
  conversion.keepHtml("LOSS.convert.label.marks", conversion.prose(attributes.text("Signes")));
  attributes.keepUnread();
  reportExtras(character, conversion);
  return source;
}

export const converter: Converter = { tool: TOOL, recognises, convert };
