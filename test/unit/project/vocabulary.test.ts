/** Keeps the words of `lang/` straight: one word for one thing, and sentences that fit any name and any number. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { t } from "../../../src/core/engine/text.ts";
import { CHECKOUT, listFiles } from "../../../tools/build/files.ts";
import type { Language } from "../../../tools/build/lang.ts";
import { GAMES } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { TEXTS } from "../support/language.ts";
import { createTable } from "../support/table.ts";

/** The keys whose text matches. The compendia's entries are fiction, and say what they like. */
function keysSaying(language: Language, pattern: RegExp, among = /./): string[] {
  const texts = [...TEXTS[language]].filter(([key]) => among.test(key) && !key.includes(".pack."));
  return texts.filter(([, text]) => pattern.test(text)).map(([key]) => key);
}

describe("undo and cancel", () => {
  test("a button that says « Annuler » undoes", () => {
    const buttons = keysSaying("fr", /^(Tout annuler|Annuler)\b/);
    expect(buttons).toContain("QUATUOR.card.undo");
    expect(buttons.filter((key) => !TEXTS.en.get(key)!.startsWith("Undo"))).toEqual([]);
  });

  test("what is « annulé » is undone in English, never cancelled or withdrawn", () => {
    const undoing = keysSaying("fr", /annul/i);
    expect(undoing.filter((key) => !/\bundo/i.test(TEXTS.en.get(key)!))).toEqual([]);
  });
});

describe("turns and rounds", () => {
  const ROUNDS = { chiaroscuro: "2 rounds", nadir: "2 rounds", prophecy: "2 tours", loss: "2 Tours" };

  test.each(GAMES)("the core counts $id's rounds in its book's word", (game) => {
    createTable(game, { language: "fr" });
    expect(t("QUATUOR.effects.rounds", { count: 2 })).toBe(entryFor(game.id, ROUNDS, "ROUNDS"));
  });

  test("the core's French leaves both words to the games", () => {
    expect(keysSaying("fr", /(?<!\{)\b(tours?|rounds?)\b/i, /^QUATUOR\.(?!term\.)/)).toEqual([]);
  });

  test.each(GAMES)("$id never says « tour » for both", ({ id }) => {
    const root = id.toUpperCase();
    const isRound = /^tour$/i.test(TEXTS.fr.get(`${root}.term.round`) ?? "");
    const own = new RegExp(`^${root}\\.`);
    const otherMeaning = keysSaying("en", isRound ? /\bturns?\b/i : /\brounds?\b/i, own);
    expect(keysSaying("fr", /\btours?\b/i, own).filter((key) => otherMeaning.includes(key))).toEqual([]);
    if (isRound) expect(keysSaying("fr", /\brounds?\b/i, own)).toEqual([]);
  });

  test("no template gives such a text to Foundry's localize, which would leave the game's word out", () => {
    const keys = keysSaying("fr", /\{rounds?\}/);
    const folder = join(CHECKOUT, "templates");
    const templates = listFiles(folder).map((path) => readFileSync(join(folder, path), "utf8"));
    expect(keys.filter((key) => templates.some((template) => template.includes(`localize "${key}"`)))).toEqual([]);
  });
});

describe("French", () => {
  test("puts no name after a word that a vowel would elide", () => {
    const pattern = /\b(de|que|le|la) \{(name|names|actor|target|weapon|foe|to|score|source)\}/i;
    expect(keysSaying("fr", pattern)).toEqual([]);
  });

  test("has typographic apostrophes, and no space that could break before its punctuation", () => {
    expect(keysSaying("fr", /'| [:;?!%»]|« /)).toEqual([]);
  });
});

test.each(["fr", "en"] as const)("a count before a plural noun has its singular too, in %s", (language) => {
  /** Said only of several. */
  const ALWAYS_PLURAL = [
    "QUATUOR.refuse.faceCount",
    "QUATUOR.dialog.targets",
    "QUATUOR.tracker.rollNpcs",
    "QUATUOR.importText.severalNames",
  ];
  const plurals = keysSaying(language, /\{count\}\s\p{L}{2,}s\b/u).filter((key) => !key.endsWith(".other"));
  expect(plurals.filter((key) => !ALWAYS_PLURAL.includes(key))).toEqual([]);
});

test("English has none of the French words that are no game's term", () => {
  expect(keysSaying("en", /(?<!\{)\b(malus(es)?|séance)\b/i)).toEqual([]);
});

test("Loss never says « gratuite » without Augmentation", () => {
  const withNoun = keysSaying("fr", /Augmentation/);
  expect(keysSaying("fr", /gratuite/i, /^LOSS\./).filter((key) => !withNoun.includes(key))).toEqual([]);
});
