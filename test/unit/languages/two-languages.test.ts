import { describe, expect, test } from "vitest";
import { TYPED_NAME } from "../../../src/core/data/item-model.ts";
import { rollDataOf } from "../../../src/core/data/roll-data.ts";
import { loggedText } from "../../../src/core/engine/actors/logged-text.ts";
import { findRollable } from "../../../src/core/engine/actors/rollables.ts";
import { ItemFinder } from "../../../src/core/engine/adding/finder.ts";
import { stepNote } from "../../../src/core/engine/advancement/wares.ts";
import { findStacks } from "../../../src/core/engine/ammunition/stacks.ts";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { folded } from "../../../src/core/rules/input.ts";
import { setValueAt } from "../../../src/core/rules/json.ts";
import { giveItem } from "../../../src/core/ui/goods/give-dialogs.ts";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import type { Language } from "../../../tools/build/lang.ts";
import { savedWorld } from "../../browser/worlds/saved.ts";
import { GAMES } from "../../support/games.ts";
import { factsOf } from "../cards/facts.ts";
import { speak, TEXTS } from "../support/language.ts";
import { createTable, type Table } from "../support/table.ts";

const DIRECTIONS: [Language, Language][] = [
  ["fr", "en"],
  ["en", "fr"],
];

/** Goes over to the browser of someone who reads this language, where every document is prepared anew. */
function readIn(table: Table, language: Language) {
  speak(language);
  for (const actor of table.world.documents.values()) {
    for (const item of actor.items) item.write({});
    actor.update({});
  }
}

describe.each(GAMES)("$id", (game) => {
  const facts = factsOf(game.id);
  const textOf = (language: Language, slug: string, field = "name") =>
    TEXTS[language].get(`${game.id.toUpperCase()}.pack.${slug}.${field}`)!;

  /** A hero and a foe, made by someone who reads `language`. */
  function scene(language: Language) {
    const table = createTable(game, { language, house: facts.house });
    const hero = table.placeToken(table.importActor(facts.hero, ["player1"]), { actorLink: true });
    const foe = table.placeToken(table.importActor(facts.foe));
    return { table, hero, foe, sheet: table.actor(hero), gm: table.join("gm"), player: table.join("player1") };
  }

  test.each(DIRECTIONS)("each entry copied in %s reads in %s, and stays stored as it was", (maker, reader) => {
    const { table, sheet } = scene(maker);
    const copies = table.catalogue().map(({ slug }) => {
      const text = textOf(maker, slug, "text")?.replaceAll("\u00a0", "&nbsp;");
      return table.packItem(slug, { description: text ? `<p>${text}</p>` : "" });
    });
    const owner = table.actor(table.createActor({ type: sheet.type, items: copies }));
    readIn(table, reader);
    for (const { name, system } of owner.items) {
      const text = textOf(reader, system.slug, "text");
      expect([name, system.name]).toEqual([textOf(maker, system.slug), textOf(reader, system.slug)]);
      expect(system.description).toBe(text ? `<p>${text}</p>` : "");
    }
    const shown = owner.system.items.map(({ name }) => name);
    expect(shown).toEqual(shown.toSorted(new Intl.Collator(reader).compare));
  });

  test("the compendium's items in a world of the first release read in either language", () => {
    const table = createTable(game);
    const items = savedWorld(game.id).Actor.flatMap(({ items }) => items.filter(({ system }) => system.slug));
    const owner = table.actor(table.createActor({ type: `${game.id}Character`, items }));
    expect(items.length).toBeGreaterThan(10);
    for (const language of ["fr", "en"] as const) {
      readIn(table, language);
      for (const { system } of owner.items) expect(system.name).toBe(textOf(language, system.slug));
    }
  });

  test.each(DIRECTIONS)("what is rolled in %s reads in %s on its card and in the strip", async (roller, reader) => {
    const { table, hero, foe, gm, player } = scene(roller);
    const skillTest = await player.roll(hero, facts.skill, { difficulty: facts.easy });
    const attack = await player.target(foe).roll(hero, facts.weapon);
    await gm.take(attack, "correct", { modifier: game.id === "nadir" ? -30 : 30 });
    readIn(table, reader);
    expect(gm.text(skillTest)).toContain(textOf(reader, facts.skill));
    const { title, steps } = gm.block(attack);
    const contexts = (await gm.questions(attack)).map(({ context }) => context);
    expect(contexts.join()).toContain(textOf(reader, facts.weapon));
    const shown = JSON.stringify([gm.text(skillTest), title, steps, contexts]);
    expect(shown).toContain(textOf(reader, facts.weapon));
    for (const { slug } of table.actor(hero).system.items) {
      const isAlike = textOf(reader, slug).includes(textOf(roller, slug));
      if (!isAlike) expect(shown).not.toMatch(new RegExp(`[" ]${textOf(roller, slug)}["\\s]`));
    }
  });

  test("a name that a user typed stays, even when it is another entry's or the other language's", async () => {
    const { table, hero, sheet, player } = scene("fr");
    const skill = sheet.item(facts.skill);
    const weaponName = textOf("fr", facts.weapon);
    sheet.item(facts.weapon).delete();
    skill.rename(weaponName);
    const card = await player.roll(hero, skill.id, { difficulty: facts.easy });
    readIn(table, "en");
    expect(skill.system.name).toBe(weaponName);
    expect(player.text(card)).toContain(weaponName);
    expect(loggedText(sheet.system, weaponName)).toBe(weaponName);

    skill.rename(textOf("fr", facts.skill));
    setValueAt(skill, TYPED_NAME, skill.name);
    expect(skill.system.name).toBe(textOf("fr", facts.skill));
  });

  test.each(DIRECTIONS)("what was made in %s is found by either name in %s", (maker, reader) => {
    const { table, sheet } = scene(maker);
    readIn(table, reader);
    for (const slug of [facts.skill, facts.weapon]) {
      const { system } = sheet.item(slug);
      const listed = [{ uuid: slug, name: system.name, img: "", origin: "", system: {} }];
      const finder = new ItemFinder(sheet.system, system.type, {}, listed);
      for (const name of [textOf(maker, slug), textOf(reader, slug).toUpperCase()]) {
        expect(findRollable(sheet.system, name)).toBe(system);
        expect(finder.find(name).shown).toMatchObject([{ uuid: slug, isHeld: true }]);
      }
    }
    const arrows = sheet.addItem({ ...table.packItem("arrows"), name: textOf(maker, "arrows") });
    const skills = rollDataOf(sheet.system).skills as Record<string, number>;
    expect(skills[facts.skill]).toBeTypeOf("number");
    for (const language of [maker, reader]) {
      expect(findStacks(sheet.system.items, textOf(language, "arrows"))).toContain(arrows.system);
      expect(skills[folded(textOf(language, facts.skill))]).toBe(skills[facts.skill]);
    }
  });

  test("a purchase is logged in its writer's language and read in the reader's", () => {
    const { table, sheet } = scene("fr");
    const note = stepNote(sheet.item(facts.skill).system.name, "3");
    readIn(table, "en");
    expect(loggedText(sheet.system, note)).toBe(stepNote(textOf("en", facts.skill), "3"));
  });
});

describe("between a French and an English player", () => {
  function pair() {
    const table = createTable(prophecy, { language: "fr" });
    const type = "prophecyCharacter";
    const french = table.createActor({ type, name: "Corde", owners: ["player1"], items: [table.packItem("dagger")] });
    speak("en");
    const english = table.createActor({ type, name: "Ada", owners: ["player2"], items: [table.packItem("dagger")] });
    table.join("gm");
    return { table, french, english, one: table.join("player1"), two: table.join("player2") };
  }

  test("goods join their like, and a character who is called like an entry is not translated", async () => {
    const { table, french, english, one, two } = pair();
    readIn(table, "fr");
    await giveItem(one.client, french, table.actor(french).item("dagger").id, { to: english });
    readIn(table, "en");
    expect(table.actor(english).system.items).toMatchObject([{ name: "Dagger", quantity: 2 }]);
    expect(two.text(table.cards.at(-1)!)).toMatch(/Corde.*Dagger|Dagger.*Corde/);
  });

  test("an effect given in one language is named and renewed in the other", async () => {
    const table = createTable(prophecy, { language: "fr" });
    const player = table.join("player1");
    const items = [table.packItem("carterCordial")];
    const hero = table.createActor({ type: "prophecyCharacter", owners: ["player1"], items });
    async function use() {
      const card = await player.post(hero, (client, actor) => declareUse(client, actor!, actor!.items[0]));
      await table.playAutomatic(card, player);
    }
    const labels = () => table.read(hero, "effects").flatMap(({ item, label }) => (item ? [] : label));
    await use();
    readIn(table, "en");
    expect(labels()).toEqual(["Carter’s cordial"]);
    await use();
    readIn(table, "fr");
    expect(labels()).toEqual(["Cordial du charretier"]);
  });

  test.each(DIRECTIONS)("a Mystère recalled on a card rolled in %s reads whole in %s", async (roller, reader) => {
    const table = createTable(chiaroscuro, { language: roller });
    const player = table.join("player1");
    const card = await player.roll(table.importActor("bastien", ["player1"]), "melee");
    readIn(table, reader);
    expect(player.text(card)).toContain({ fr: "Tenir debout", en: "Stay standing" }[reader]);
  });

  test("a Glyphe written again in the other language takes its own place", async () => {
    const table = createTable(chiaroscuro, { language: "fr" });
    const player = table.join("player1");
    const hero = table.importActor("orsola", ["player1"]);
    const dagger = table.actor(hero).item("dagger");
    const declare = { subject: dagger.id, degree: "simple" };
    await player.queueDice(6, 6, 6).roll(hero, "glypheDeTranchant", { declare });
    readIn(table, "en");
    expect(dagger.system.effects).toMatchObject([{ label: "Glyphe of Keenness" }]);
    await player.queueDice(6, 6, 6).roll(hero, "glypheDeTranchant", { declare });
    expect(dagger.system.glyphs).toHaveLength(1);
  });
});
