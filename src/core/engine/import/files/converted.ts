/** Runs a converter, and fits what it gives to Quatuor's schemas, saying what did not fit. */
import { validData } from "../../../rules/field-values.ts";
import { type AnyField, childField } from "../../../rules/fields.ts";
import { isObject, type Json, type JsonObject, valueAt } from "../../../rules/json.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { phrase } from "../../../rules/refusal.ts";
import { clamp } from "../../../rules/sum.ts";
import { displayText, t } from "../../text.ts";
import type { ItemSource, Remark } from "../shapes.ts";
import type { FileContext, WholeSource } from "./context.ts";
import { Conversion, type Converter } from "./conversion.ts";
import { FILE_LIMITS, requireAtMost } from "./json-text.ts";

/** A path or a web address that ends as an image does. */
const IMAGE = /^(?:https?:\/\/)?[^:<>"]+\.(?:avif|gif|jpe?g|png|svg|webp)(?:\?[\w=&]*)?$/i;
/** Those of Foundry's own, and of the system left behind. */
const STOCK_IMAGE = /^(?:icons\/svg\/|systems\/(?!quatuor\/))/;

function imageOr(fallback: string, path: unknown): string {
  return typeof path === "string" && IMAGE.test(path) && !STOCK_IMAGE.test(path) ? path : fallback;
}

function shortened(text: string, max: number, label: string, conversion: Conversion): string {
  if (text.length <= max) return text;
  conversion.keep(label, text);
  conversion.guess(phrase("QUATUOR.importFile.shortened", { name: label, max }));
  return `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

function fitted(field: AnyField | undefined, value: Json, owner: string, path: string, conversion: Conversion): Json {
  const label = (): string => `${owner} › ${displayText(field?.label ?? path)}`;
  if (field?.kind === "text" && typeof value === "string")
    return shortened(value, field.maxLength, label(), conversion);
  if (field?.kind === "number" && typeof value === "number") {
    const kept = clamp(value, field.min, field.max);
    if (kept !== value) conversion.guess(phrase("QUATUOR.importFile.clamped", { name: label(), value, kept }));
    return kept;
  }
  if (field?.kind === "list" && Array.isArray(value)) {
    return value.map((entry) => fitted(field.element, entry, owner, path, conversion));
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, part]): [string, Json] => {
    return [key, fitted(childField(field, key), part, owner, path ? `${path}.${key}` : key, conversion)];
  });
  return Object.fromEntries(entries);
}

function whole(source: ItemSource, conversion: Conversion): WholeSource {
  const { type, img, effects = [] } = source;
  const stored = conversion.context.types.get(type);
  if (!stored) throw new Error(`No game has the sub-type ${type}`);
  const typeName = t(`TYPES.${stored.documentName}.${type}`);
  const given = source.name.replace(/\p{Cc}+/gu, " ").trim();
  if (!given) conversion.guess(phrase("QUATUOR.importFile.unnamed", { name: typeName }));
  const name = shortened(given || typeName, LIMITS.name, typeName, conversion);
  const system = fitted({ kind: "group", fields: stored.fields }, { ...source.system }, name, "", conversion);
  return {
    type,
    name,
    img: imageOr(stored.img, img),
    system: validData<JsonObject>(stored.fields, system),
    effects,
  };
}

/** As a blank character's. Foundry's default token is hostile and blind. */
const CHARACTER_TOKEN = { actorLink: true, disposition: 1, sight: { enabled: true } };

export function converted(
  converter: Converter,
  data: object,
  context: FileContext,
): { source: WholeSource; remarks: Remark[] } {
  const conversion = new Conversion(context);
  const character = converter.convert(data, conversion);
  const { items: givenItems = [] } = character;
  requireAtMost(`${character.name.slice(0, LIMITS.name)} › items`, givenItems.length, FILE_LIMITS.items);
  const actor = whole(character, conversion);
  const items = givenItems.map((item) => ({ ...whole(item, conversion), _id: context.newId() }));
  const notes = conversion.text(actor.system.notes) + conversion.notes(converter.tool);
  const src = imageOr(conversion.text(actor.img), valueAt(data, "prototypeToken.texture.src"));
  const token = { name: actor.name, texture: { src } };
  const source: WholeSource = {
    ...actor,
    // It was played elsewhere, so creating it must not refill its pools.
    system: { ...actor.system, notes, wasPlayed: true },
    items,
    prototypeToken: actor.type.endsWith("Character") ? { ...token, ...CHARACTER_TOKEN } : token,
  };
  return { source, remarks: conversion.remarks() };
}
