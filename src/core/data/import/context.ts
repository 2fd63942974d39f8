/** Gathers what reading a table needs of Foundry. */
import { coinRules } from "../../engine/goods/coinage.ts";
import type { ImportContext } from "../../engine/import/context.ts";
import type { ItemSource } from "../../engine/import/shapes.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { SYSTEM } from "../../engine/system.ts";
import { hasText, t } from "../../engine/text.ts";
import { storedHouse } from "../../foundry/lookups.ts";
import { valueAt } from "../../rules/json.ts";
import { inOwnLanguage, packContents } from "../compendia.ts";
import { type GameModels, skillTypeOf } from "../game.ts";
import { importedTypes } from "./types.ts";

async function fetchLanguage(lang: string): Promise<unknown> {
  const response = await fetch(`systems/${SYSTEM}/lang/${lang}.json?version=${game.system.version}`);
  if (!response.ok) throw new Error(`${response.url} did not load`);
  return response.json();
}

/** A book may be in one language and its reader in the other. */
const loadLanguages = onDemand(() => Promise.all(["fr", "en"].map(fetchLanguage)));

export async function loadImportContext(played: GameModels): Promise<ImportContext> {
  const [languages, gameImport, packed] = await Promise.all([
    loadLanguages(),
    played.loadUi().then((ui) => ui.loadImport?.()),
    packContents<Item>(played.id, "items"),
  ]);
  const ofPack = packed.map((item) => inOwnLanguage(item.toObject(), "description"));
  const ofWorld = game.items.contents.filter(({ type }) => type in played.items).map((item) => item.toObject());
  return {
    gameId: played.id,
    types: importedTypes(played),
    skillType: skillTypeOf(played),
    vocabulary: gameImport?.vocabulary ?? { types: {} },
    known: [...ofPack, ...ofWorld] as unknown as ItemSource[],
    coins: storedHouse(coinRules(played)).coins,
    textsOf(key) {
      const texts = [hasText(key) ? t(key) : undefined, ...languages.map((texts) => valueAt(texts, key))];
      return [...new Set(texts)].filter((text) => typeof text === "string");
    },
  };
}
