/** One of Quatuor's own exports, perhaps edited by hand. All that it holds is kept, reported or refused. */
import { parseInteger, parseText } from "../../../rules/input.ts";
import { isObject, type JsonObject } from "../../../rules/json.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { phrase } from "../../../rules/refusal.ts";
import { asTyped } from "../../forms/values.ts";
import { DOCUMENT_ID } from "../../system.ts";
import { displayText } from "../../text.ts";
import type { Remark } from "../shapes.ts";
import type { FileContext, WholeSource } from "./context.ts";
import { FILE_LIMITS, requireAtMost } from "./json-text.ts";
import { readEffect } from "./own-effect.ts";
import { defaultedRemarks, misshapen, missing } from "./own-fields.ts";
import { readSystem } from "./own-system.ts";

type Raw = Record<string, unknown>;
type DocumentName = "Actor" | "Item";

interface Reading {
  context: FileContext;
  remarks: Remark[];
}

const ITEM_KEYS = ["_id", "name", "type", "img", "system", "effects", "folder", "sort", "ownership", "flags", "_stats"];
const KEYS = { Item: ITEM_KEYS, Actor: [...ITEM_KEYS, "items", "prototypeToken"] };
const MOST_SORT = Number.MAX_SAFE_INTEGER;

/** `place` says where it stands until its name is known. */
function named(raw: unknown, place: string): Raw & { name: string } {
  if (!isObject(raw) || typeof raw.name !== "string") throw missing(`${place}name`);
  const name = parseText("QUATUOR.field.name", raw.name.replace(/\p{Cc}+/gu, " "), LIMITS.name);
  if (!name) throw missing(`${place}name`);
  return { ...raw, name };
}

/** Of two with one id, Foundry would show only one. */
function readEmbedded(
  owner: Raw & { name: string },
  key: "items" | "effects",
  { context, remarks }: Reading,
  readOne: (raw: Raw & { name: string }) => JsonObject,
): JsonObject[] {
  const list = owner[key];
  const place = `${owner.name} › ${key}`;
  if (!Array.isArray(list)) throw missing(place);
  requireAtMost(place, list.length, FILE_LIMITS[key]);
  const ids = new Set<unknown>();
  return list.map((entry, index) => {
    const raw = named(entry, `${place}.${index}.`);
    const isUsable = typeof raw._id === "string" && DOCUMENT_ID.test(raw._id) && !ids.has(raw._id);
    if (!isUsable) remarks.push({ kind: "guessed", why: phrase("QUATUOR.importFile.newId", { name: raw.name }) });
    const _id = isUsable ? String(raw._id) : context.newId();
    ids.add(_id);
    return { ...readOne(raw), _id };
  });
}

/** A key that is not known is only reported, since a later Foundry may write more. */
function knownKeys(raw: Raw & { name: string }, documentName: DocumentName, remarks: Remark[]): JsonObject {
  const kept: JsonObject = {};
  for (const [key, value] of Object.entries(raw as JsonObject)) {
    if (KEYS[documentName].includes(key)) kept[key] = value;
    else
      remarks.push({ kind: "ignored", why: phrase("QUATUOR.importFile.unknownKey", { name: `${raw.name} › ${key}` }) });
  }
  if (kept.img != null && typeof kept.img !== "string") throw misshapen(`${raw.name} › img`);
  if (kept.sort != null) kept.sort = parseInteger(`${raw.name} › sort`, asTyped(kept.sort), -MOST_SORT, MOST_SORT) ?? 0;
  for (const key of ["flags", "prototypeToken", "ownership", "_stats"]) {
    if (key in kept && !isObject(kept[key])) throw misshapen(`${raw.name} › ${key}`);
  }
  const absent = ["img", "prototypeToken"].filter((key) => KEYS[documentName].includes(key) && !(key in kept));
  remarks.push(...defaultedRemarks(raw.name, absent));
  return kept;
}

/** A sheet lists only the items of its own game. */
function reportStrangers(items: readonly JsonObject[], gameId: string, { context, remarks }: Reading): void {
  for (const { name, type } of items as WholeSource[]) {
    if (gameId === "" || context.types.get(type)?.gameId === gameId) continue;
    remarks.push({ kind: "ignored", why: phrase("QUATUOR.importFile.strangeItem", { name }) });
  }
}

function readDocument(raw: Raw & { name: string }, reading: Reading, wanted?: DocumentName): WholeSource {
  const { context, remarks } = reading;
  const { name } = raw;
  const type = typeof raw.type === "string" ? raw.type : "";
  const stored = context.types.get(type);
  if (!stored || (wanted && stored.documentName !== wanted)) throw missing(`${name} › type`);
  const source: WholeSource = {
    ...knownKeys(raw, stored.documentName, remarks),
    name,
    type,
    system: readSystem({ type, stored, raw: raw.system, name: `${name} › system` }, context, remarks),
    effects: readEmbedded(raw, "effects", reading, (effect) =>
      readEffect(effect, `${name} › ${displayText(effect.name)}`, remarks),
    ),
  };
  if (stored.documentName === "Item") return source;
  const items = readEmbedded(raw, "items", reading, (item) => readDocument(item, reading, "Item"));
  reportStrangers(items, stored.gameId, reading);
  return { ...source, items };
}

export function readOwnExport(raw: unknown, context: FileContext): { source: WholeSource; remarks: Remark[] } {
  const remarks: Remark[] = [];
  const { _id, folder: _folder, ownership: _ownership, ...source } = readDocument(named(raw, ""), { context, remarks });
  return { source, remarks };
}
