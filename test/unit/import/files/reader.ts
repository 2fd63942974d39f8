import { storedTypes } from "../../../../src/core/data/import/stored-types.ts";
import { type FileReader, readFile } from "../../../../src/core/engine/import/files/read-file.ts";
import type { Entry } from "../../../../src/core/engine/import/shapes.ts";
import { phraseText } from "../../../../src/core/engine/text.ts";
import { Refusal } from "../../../../src/core/rules/refusal.ts";
import { allGames } from "../../../../src/core/data/registry.ts";
import { addGames } from "../../../../src/core/ui/games.ts";
import { GAMES } from "../../../../src/games/index.ts";
import { asLine } from "../../support/language.ts";
import { Table } from "../../support/table.ts";

addGames(GAMES.filter((game) => !allGames().includes(game)));
const files = await Promise.all(GAMES.map(async (game) => (await game.loadUi()).loadFiles!()));

export function tableOf(gameId: string, language: "en" | "fr" = "en") {
  return new Table(
    GAMES.find(({ id }) => id === gameId)!,
    { language },
  );
}

/** Foundry's cleaning of HTML needs a page, so a browser test covers it. */
export function readerFor(table: Table, cleanHtml = (html: string) => html): FileReader {
  const game = GAMES.find(({ id }) => id === table.world.gameId)!;
  const models = table.catalogue();
  const sourceOf = ({ slug }): any => table.packItem(slug);
  let made = 0;
  return {
    gameId: game.id,
    types: storedTypes(),
    firstFields: Object.assign({}, ...files.map(({ firstFields }) => firstFields)),
    converters: new Map(
      GAMES.flatMap(({ id }, index) => (files[index].converter ? [[id, files[index].converter]] : [])),
    ),
    steps: [],
    starters: models.filter((model: any) => game.isStarter(model)).map(sourceOf),
    catalogue: models.map(sourceOf),
    house: (rules) => table.world.house(rules),
    cleanHtml,
    newId: () => `new${String((made += 1)).padStart(13, "0")}`,
  };
}

export const remarksOf = ({ remarks }: Pick<Entry, "remarks">) => remarks.map(({ why }) => asLine(phraseText(why)));

/** The one document of a file, with its remarks in words. */
export function readOne(data: unknown, reader: FileReader) {
  const [entry] = readFile(typeof data === "string" ? data : JSON.stringify(data), reader);
  const source: any = entry.source;
  const named = (name: string) => source.items.find((item) => item.name === name || item.system.slug === name);
  return { source, system: source.system, named, said: remarksOf(entry).join("\n") };
}

export function refusalFrom(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return asLine(phraseText(error));
    throw error;
  }
  return "accepted";
}

/** A sample actor as Export Data writes it. */
export function exportOf(table: Table, slug: string): any {
  const { name, type, system, items } = table.actor(table.importActor(slug));
  const withEnvelope = (source: any) => ({ img: "a.svg", flags: {}, ...source });
  const whole = (effect: any) => ({ disabled: false, ...effect });
  return structuredClone(
    withEnvelope({
      name,
      type,
      system: system._source,
      prototypeToken: {},
      effects: [],
      items: items.contents.map(({ source }) => withEnvelope({ ...source, effects: source.effects!.map(whole) })),
    }),
  );
}
