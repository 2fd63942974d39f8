/** The file of Foundry's Export Data and Import Data. */
import { asData, asSources, type Data } from "../../shared/objects.ts";
import { CHANGE_TYPES, EMBEDDED } from "../../shared/protocol.ts";
import { session } from "../base/state.ts";
import type { Document } from "./document.ts";
import type { Change } from "./effect.ts";

/**
 * The first stable build of each generation. Foundry migrates an older file, takes one that names no
 * version for older than v10, and refuses a newer one.
 */
const CORE_VERSIONS = { 13: "13.341", 14: "14.359" };

/** The part of `_stats` that Foundry's server writes, and ignores in an update. */
const MANAGED_STATS = ["coreVersion", "systemId", "systemVersion", "createdTime", "modifiedTime", "lastModifiedBy"];

/** A source and all that is embedded in it. */
function sourcesIn(documentName: string, source: Data): Data[] {
  const lists = Object.entries(EMBEDDED[documentName] ?? {});
  return [
    source,
    ...lists.flatMap(([name, field]) => asSources(source[field]).flatMap((child) => sourcesIn(name, child))),
  ];
}

/** Only an effect's own changes and duration are stored otherwise by v14. */
function needsV14({ statuses, system, duration }: Data): boolean {
  const isEffect = Array.isArray(statuses);
  return isEffect && ("changes" in asData(system) || "units" in asData(duration));
}

/** Names the oldest Foundry that reads it, whichever is being played, so that it goes into v13 as into v14. */
export function exportedData(document: Document): Data {
  const data = document.toCompendium();
  const sources = sourcesIn(document.documentName, data);
  const { id: systemId, version: systemVersion } = session.manifest;
  const versions = { coreVersion: CORE_VERSIONS[sources.some(needsV14) ? 14 : 13], systemId, systemVersion };
  const origins = { compendiumSource: null, duplicateSource: null, exportSource: null };
  const history = { createdTime: null, modifiedTime: null, lastModifiedBy: null };
  for (const source of sources) {
    source._stats = { ...origins, ...asData(source._stats), ...versions, ...history };
    // The users of this world mean nothing in another.
    delete source.ownership;
  }
  asData(data._stats).exportSource = { worldId: session.worldId, uuid: document.uuid, ...versions };
  return data;
}

export function exportedFileName({ documentName, name, id }: Document): string {
  const words =
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${["fvtt", documentName, ...words, id].join("-")}.json`;
}

/** v14 moves the changes of an effect that v13 wrote. */
function moveChangesToSystem(effect: Data): void {
  const changes = (effect.changes as Change[]).map(({ mode = 2, ...change }) => ({
    ...change,
    type: CHANGE_TYPES[mode],
  }));
  if (changes.length > 0) effect.system = { ...asData(effect.system), changes };
}

export function importedData(documentName: string, json: string): Data {
  const data = asData(JSON.parse(json));
  for (const source of sourcesIn(documentName, data)) {
    const stats = Object.entries(asData(source._stats));
    source._stats = Object.fromEntries(stats.filter(([key]) => !MANAGED_STATS.includes(key)));
    if (session.generation >= 14 && Array.isArray(source.changes)) moveChangesToSystem(source);
  }
  return data;
}
