/** Foundry's Import Data, which writes a file over one actor or item. */
import { loadFileReader } from "../../data/import/exported-file.ts";
import { gameOf, requirePlayedGame } from "../../data/registry.ts";
import { readOnto } from "../../engine/import/files/read-onto.ts";
import { showReport } from "./report-window.ts";

/** `write` is Foundry's own import, which gets only what was read whole. */
export async function importData(target: Actor | Item, json: string, write: (json: string) => unknown): Promise<void> {
  const reader = await loadFileReader(gameOf(target.type) ?? requirePlayedGame());
  const read = readOnto(json, target.toObject(), reader);
  await write(JSON.stringify(read.source));
  if (read.tool !== undefined || read.remarks.length > 0) await showReport(read);
}
