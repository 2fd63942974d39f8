import { skillTypeOf } from "../../../src/core/data/game.ts";
import { readGrid } from "../../../src/core/data/import/read-grid.ts";
import { importedTypes } from "../../../src/core/data/import/types.ts";
import { coinId } from "../../../src/core/rules/coins.ts";
import type { ImportContext } from "../../../src/core/engine/import/context.ts";
import { formatOf } from "../../../src/core/engine/import/format.ts";
import { matchColumns } from "../../../src/core/engine/import/match-columns.ts";
import { readEntries } from "../../../src/core/engine/import/read-entries.ts";
import type { ItemSource } from "../../../src/core/engine/import/shapes.ts";
import { t } from "../../../src/core/engine/text.ts";
import { GAMES } from "../../../src/games/index.ts";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { readEntries as readPack } from "../../../tools/build/pack-sources.ts";
import { TEXTS } from "./language.ts";

/** A game with its real compendium, named in the language now spoken, and these items in its world. */
export async function importContext(gameId: string, worldItems: ItemSource[] = []): Promise<ImportContext> {
  const game = GAMES.find(({ id }) => id === gameId)!;
  const packed = readPack(CHECKOUT, `packs/${gameId}/items.yaml`).map(({ slug, type, system }) => ({
    type,
    name: t(`${gameId.toUpperCase()}.pack.${slug}.name`),
    system: { ...system, slug },
  }));
  const { vocabulary } = await (await game.loadUi()).loadImport!();
  return {
    gameId,
    types: importedTypes(game),
    skillType: skillTypeOf(game),
    vocabulary,
    known: [...packed, ...worldItems],
    coins: (game.coins ?? []).map((name, rank) => ({
      id: coinId(rank),
      name,
      plural: "",
      rate: null,
      isRemoved: false,
    })),
    textsOf: (key) => [TEXTS.fr, TEXTS.en].flatMap((texts) => texts.get(key) ?? []),
  };
}

/** A text through the whole pipeline, short of writing. */
export function readText(context: ImportContext, type: string, text: string, chosen: Record<number, string> = {}) {
  const format = formatOf(context, type);
  const grid = readGrid(text, format.labels);
  const { mapping, remarks } = matchColumns(grid, format, chosen);
  return { mapping, remarks, entries: readEntries(grid, mapping, format) };
}
