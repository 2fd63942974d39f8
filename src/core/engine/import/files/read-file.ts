/** Tells what each document of a JSON file is, and has it read as that. */
import { isObject, valueAt } from "../../../rules/json.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { phrase, Refusal } from "../../../rules/refusal.ts";
import { asTyped } from "../../forms/values.ts";
import { SYSTEM } from "../../system.ts";
import type { Entry, Remark } from "../shapes.ts";
import type { FileContext, WholeSource } from "./context.ts";
import type { Converter } from "./conversion.ts";
import { converted } from "./converted.ts";
import { documentsIn } from "./json-text.ts";
import { readOwnExport } from "./own-export.ts";

export interface FileReader extends FileContext {
  /** By the id of their game. Those of the other games only tell whose file it is. */
  converters: ReadonlyMap<string, Converter>;
}

export interface ReadDocument {
  source: WholeSource;
  remarks: Remark[];
  /** The other tool that it comes from, if any, as a key of `lang/`. */
  tool?: string;
}

/** Where Foundry has written an export's system, from version 14 back to 12. */
const SYSTEM_PATHS = ["_stats.exportSource.systemId", "_stats.systemId", "flags.exportSource.system"];
const ROLL20_PATHS = ["character.attribs", "attribs", "attributes"];

function requireGame(gameId: string, reader: FileReader): void {
  if (gameId === reader.gameId || gameId === "") return;
  const words = { found: `${gameId.toUpperCase()}.name`, wanted: `${reader.gameId.toUpperCase()}.name` };
  throw new Refusal("QUATUOR.importFile.otherGame", words);
}

/** Why a document that nothing recognised is refused, unless it may be one of ours that was damaged. */
function refuseStranger(data: object): void {
  const system = SYSTEM_PATHS.map((path) => valueAt(data, path)).find((id) => typeof id === "string");
  if (system && system !== SYSTEM) throw new Refusal("QUATUOR.importFile.otherSystem", { system: system.slice(0, 60) });
  if (ROLL20_PATHS.some((path) => Array.isArray(valueAt(data, path))))
    throw new Refusal("QUATUOR.importFile.otherSheet");
  if (!("system" in data)) throw new Refusal("QUATUOR.importFile.unknown");
}

export function readDocument(data: unknown, reader: FileReader): ReadDocument {
  if (!isObject(data)) throw new Refusal("QUATUOR.importFile.unknown");
  const stored = reader.types.get(asTyped(data.type));
  if (stored) {
    requireGame(stored.gameId, reader);
    return readOwnExport(data, reader);
  }
  for (const [gameId, converter] of reader.converters) {
    if (!converter.recognises(data)) continue;
    requireGame(gameId, reader);
    return { ...converted(converter, data, reader), tool: converter.tool };
  }
  refuseStranger(data);
  return readOwnExport(data, reader);
}

function unreadable(data: unknown, { key, words }: Refusal): Omit<Entry, "line"> {
  const name = asTyped(valueAt(data, "name") ?? valueAt(data, "character.name")).slice(0, LIMITS.name);
  return { source: { type: "", name, system: {} }, remarks: [{ kind: "unreadable", why: phrase(key, words) }] };
}

/** A lone document that cannot be read is refused. Among several, it keeps only itself out. */
export function readFile(text: string, reader: FileReader): Entry[] {
  const documents = documentsIn(text);
  return documents.map((data, index) => {
    try {
      const { source, remarks } = readDocument(data, reader);
      return { line: index + 1, source, remarks };
    } catch (error) {
      if (!(error instanceof Refusal) || documents.length === 1) throw error;
      return { line: index + 1, ...unreadable(data, error) };
    }
  });
}
