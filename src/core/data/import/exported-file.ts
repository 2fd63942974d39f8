/** JSON files: Quatuor's own exports, and the characters of other tools. */
import type { Converter, GameFiles } from "../../engine/import/files/conversion.ts";
import { looksLikeJson } from "../../engine/import/files/json-text.ts";
import { type FileReader, readFile } from "../../engine/import/files/read-file.ts";
import type { Entry, ItemSource } from "../../engine/import/shapes.ts";
import { storedHouse } from "../../foundry/lookups.ts";
import { inOwnLanguage, packContents } from "../compendia.ts";
import type { GameModels } from "../game.ts";
import { STEPS } from "../migration-steps.ts";
import { allGames, requirePlayedGame } from "../registry.ts";
import { starterItems } from "../starters.ts";
import { storedTypes } from "./stored-types.ts";

async function filesOf(owner: GameModels): Promise<[string, GameFiles | undefined]> {
  return [owner.id, await (await owner.loadUi()).loadFiles?.()];
}

/** For documents of this game. */
export async function loadFileReader({ id }: GameModels): Promise<FileReader> {
  const converters = new Map<string, Converter>();
  const firstFields = {};
  for (const [gameId, files] of await Promise.all(allGames().map(filesOf))) {
    if (files?.converter) converters.set(gameId, files.converter);
    Object.assign(firstFields, files?.firstFields);
  }
  const packed = await packContents<Item>(id, "items");
  return {
    gameId: id,
    types: storedTypes(),
    firstFields,
    converters,
    steps: STEPS,
    // A skill of the GM's own list may be a bare name.
    starters: (await starterItems(`${id}Character`)).map((item) => ({ system: {}, ...item })) as ItemSource[],
    catalogue: packed.map((item) => inOwnLanguage(item.toObject(), "description")) as ItemSource[],
    house: storedHouse,
    cleanHtml: (html) => foundry.utils.cleanHTML(html),
    newId: () => foundry.utils.randomID(),
  };
}

/** Whole documents of the game being played. Undefined for a text that is not JSON. */
export async function readExportedFile(text: string): Promise<Entry[] | undefined> {
  return looksLikeJson(text) ? readFile(text, await loadFileReader(requirePlayedGame())) : undefined;
}
