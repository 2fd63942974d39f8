import { describe, expect, test } from "vitest";
import { parsePrice } from "../../../src/core/rules/price-input.ts";
import { t } from "../../../src/core/engine/text.ts";
import { loss } from "../../../src/games/loss/index.ts";
import { nadir } from "../../../src/games/nadir/index.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { refusalOf } from "../support/table.ts";
import { shopScene } from "./scene.ts";

describe("Prophecy", () => {
  test.each(["en", "fr"] as const)("each default price says what it charges, in %s", async (language) => {
    const { shop } = await shopScene(prophecy, "", { language });
    for (const { kind, typed, terms } of shop.rules.usualPrices!) {
      const { scale = "level" } = shop.kinds.find(({ id }) => id === kind)!;
      expect(parsePrice(t(typed), scale).terms).toEqual(terms);
    }
  });

  test("a skill costs its new level, double when reserved, and a specialisation has no price", async () => {
    const { table, hero, row } = await shopScene(prophecy);
    const skill = table.actor(hero).addItem({ type: "prophecySkill", name: "Heraldry", system: { value: 4 } });
    expect(row("Heraldry").price).toBe(5);
    skill.update({ otherCaste: true });
    expect(row("Heraldry").price).toBe(10);
    skill.update({ specialises: "swimming" });
    expect(row("Heraldry").price).toBe("");
  });

  test("magic costs a non-mage double, and its reserves come and go with it", async () => {
    const { table, hero, row, click, refund } = await shopScene(prophecy, "maelis");
    const before = table.pools(hero);
    expect(row("Fire").price).toBe(2);
    await click(row("Fire"));
    await click(row("Sorcery"));
    const will = table.read(hero, "characteristics.will");
    expect(table.pools(hero)).toMatchObject({ "reserves.fire": 1, "reserves.general": will });
    await refund("Fire → 1");
    expect(table.pools(hero)).toMatchObject({ "reserves.fire": 0, "reserves.general": will });
    await refund();
    expect(table.pools(hero)).toEqual(before);
    table.actor(hero).update({ caste: "mage" });
    expect(row("Fire").price).toBe(1);
  });

  test("a sphere's odds are those of a casting with the best discipline", async () => {
    const { table, hero, row } = await shopScene(prophecy, "maelis");
    table.actor(hero).update({ "disciplines.sorcery": 5, "spheres.fire": 3 });
    // d10 + 8 reaches 15 on a 7, and d10 + 9 on a 6.
    expect(row("Fire").odds).toMatchObject({ text: "40% → 50%", difficulty: "" });
    expect(row("Sorcery").odds?.hint).toContain("Sorcery + Fire");
  });

  test("a spell of the catalogue is bought once at its complexity, and leaves with its refund", async () => {
    const { state, catalogue, row, click, refund } = await shopScene(prophecy, "maelis");
    catalogue.push({ _id: "entry", type: "prophecySpell", name: "Ashfall", system: { complexity: 7, cost: 3 } });
    const offered = row("Ashfall");
    await click(offered);
    expect(state().items.find(({ name }) => name === "Ashfall")).toMatchObject({ complexity: 7, cost: 3 });
    expect(state().experienceLeft).toBe(486);
    expect(row("Ashfall")).toBeUndefined();
    expect(await refusalOf(click(offered))).toBe("“Ashfall” is already on the sheet.");
    await refund();
    expect([row("Ashfall").price, state().experienceLeft]).toEqual([14, 500]);
  });

  test("a privilege bought by name costs three times its cost, and is refunded even once deleted", async () => {
    const { table, hero, state, open, refund } = await shopScene(prophecy);
    const dialog = await open({ ware: "privilege" });
    expect(dialog.enter({ listed: 4 }).refusal).toBe("Name: fill this in.");
    expect(dialog.enter({ name: "Right of way" }).text).toContain("Price: 12");
    await dialog.submit();
    const bought = state().items.find(({ name }) => name === "Right of way");
    expect([bought.cost, state().experienceLeft]).toEqual([4, 488]);
    table.actor(hero).item(bought.id).delete();
    await refund();
    expect(state().experienceLeft).toBe(500);
  });

  test("the GM's window previews a rule, names a fault, and can take a default away", async () => {
    const { openPrices, setPrices, shelves } = await shopScene(prophecy);
    const dialog = (await openPrices()).enter({ attribute: "niveau actuel × 2 + 5" });
    expect(dialog.control("attribute")?.hint?.replaceAll("\u00a0", " ")).toContain("Level 1: 5 XP · Level 2: 7 XP");
    expect(dialog.enter({ luck: "3 per level" }).refusal).toContain("Chance. “Per” can be read two ways");
    await dialog.close();
    await setPrices({ skill: "" });
    expect(shelves().find(({ kind }) => kind === "skill")?.rule).toBe("");
  });

  test("a formula becomes a table of its own prices, which is stored and opens again as a table", async () => {
    const { openPrices, setPrices, table, shop } = await shopScene(prophecy);
    await setPrices({ attribute: "niveau × 2", "table:attribute": "", "remove:attribute:3": "", "attribute.1": "5" });
    const stored = [{ kind: "attribute", typed: "2 ; 5 ; 6", terms: [], table: [2, 5, 6] }];
    expect(table.world.house(shop.rules.prices).rules).toEqual(stored);
    const dialog = await openPrices();
    expect(dialog.control("attribute")?.rows?.map(({ label }) => label)).toEqual(
      [1, 2, 3].map((level) => `Level\u00a0${level}`),
    );
    expect(dialog.enter({ skill: "7" }).control("skill")?.usual).toMatch(/Default: .*level/);
    expect(await dialog.enter({ "reset:skill": true }).submit()).toEqual(stored);
  });
});

test("in Nadir a purchase lowers the score, each step costs more, and the scale ends", async () => {
  const { table, hero, row, click, refund, setPrices } = await shopScene(nadir);
  await setPrices({ mastery: "niveau × 3", trait: "niveau" });
  const skill = table.actor(hero).addItem({ type: "nadirSkill", name: "Weaving", system: { mastery: 1 } });
  expect(row("Weaving")).toMatchObject({ note: "+1 → 0", price: 3 });
  await click(row("Weaving"));
  expect(row("Weaving")).toMatchObject({ note: "0 → −1", price: 6 });
  await refund();
  expect(skill.system.mastery).toBe(1);

  skill.update({ mastery: -9 });
  table.actor(hero).update({ "traits.intellect": 2 });
  expect(row("Weaving").button).toBeUndefined();
  expect(await refusalOf(click(row("Weaving")))).toBe("Weaving stops at −9.");
  expect(await refusalOf(click(row("Intellect")))).toBe("Intellect stops at 2.");
});

test("the catalogue does not offer what the sheet has under another name", async () => {
  const { table, hero, catalogue, row } = await shopScene(nadir);
  table.actor(hero).addItem({ type: "nadirSkill", name: "Tissage", system: { slug: "weaving" } });
  for (const slug of ["weaving", "dyeing"])
    catalogue.push({ _id: slug, type: "nadirSkill", name: slug, system: { slug } });
  expect([row("weaving"), row("dyeing").ware]).toEqual([undefined, "skill"]);
});

describe("Loss", () => {
  test("a learnt Talent takes one specialisation, named as it is bought", async () => {
    const { table, hero, rows, open, refund, setPrices, state } = await shopScene(loss);
    await setPrices({ specialisation: "5" });
    const talent = table.actor(hero).addItem({ type: "lossSkill", name: "Rigging", system: { score: 2 } });
    const offered = () => rows().find(({ ware }) => ware === `specialise:${talent.id}`);
    await (await open(offered()!)).enter({ detail: "Storms" }).submit();
    expect([talent.system.specialisation, state().experienceLeft, offered()]).toEqual(["Storms", 495, undefined]);
    await refund("Rigging → Storms");
    expect([talent.system.specialisation, state().experienceLeft]).toEqual(["", 500]);
  });

  test.each([
    ["chant.life.harmony", "life-harmony"],
    ["chant.life.score", "life-harmony"],
    ["specialise:life-harmony", "life-harmony"],
    ["affinities.faith", "Omens"],
  ])("%s shows the odds that %s then has", async (ware, rolled) => {
    const { table, player, hero, rows, open } = await shopScene(loss, "ysaure");
    table.actor(hero).update({ "chant.life.score": 3, "chant.life.harmony": 3, "traits.mind": 3 });
    const system = { score: 4, category: "spirituality", trait: "mind" };
    table.actor(hero).addItem({ type: "lossSkill", name: "Omens", system });
    const oddsInDialog = async () => (await player.openRoll(hero, rolled)).view.preview.odds.text;
    const row = rows().find((each) => each.ware === ware)!;
    const before = await oddsInDialog();
    const dialog = await open(row);
    await dialog.enter({ price: 1, ...(dialog.control("detail") && { detail: "Wounds" }) }).submit();
    expect(row.odds?.text).toBe(`${before} → ${await oddsInDialog()}`);
  });

  test("only a Chanteur is offered the Chant", async () => {
    const { table, hero, shelves } = await shopScene(loss, "ysaure");
    const hasChant = () => shelves().some(({ kind }) => kind.startsWith("chant"));
    expect(hasChant()).toBe(false);
    table.actor(hero).update({ "chant.life.score": 1 });
    expect(hasChant()).toBe(true);
  });

  test("the end of an Épisode offers the GM its experience once, for characters, and takes it back", async () => {
    const { table, gm, player, state } = await shopScene(loss);
    const captain = table.importActor("captain");
    table.actor(captain).update({ "inspirations.courage": 0 });
    const awards = (seat, card) => seat.offers(card).flatMap(({ id }) => (id.startsWith("award") ? [id] : []));
    expect(awards(gm, await gm.clock("scene"))).toEqual([]);
    const card = await gm.clock("episode");
    expect([awards(gm, card), awards(player, card)]).toEqual([["award:episode"], []]);
    await gm.take(card, "award:episode", { amount: 4 });
    expect([state().experienceLeft, table.read(captain, "experienceLeft"), awards(gm, card)]).toEqual([504, 0, []]);
    expect(player.text(card)).toContain("+4 each");
    await gm.take(card, "undo");
    expect(state().experienceLeft).toBe(500);
  });

  test("an Aventure pays as much again, and what was spent holds back its undo", async () => {
    const { gm, state, row, click, refund, setPrices } = await shopScene(loss);
    const card = await gm.clock("adventure");
    await gm.take(card, "award:episode", { amount: 5 });
    await (await gm.openOffer(card, "award:adventure")).submit();
    expect(state().experienceLeft).toBe(510);
    await setPrices({ virtue: "508" });
    await click(row("Courage"));
    expect(await refusalOf(gm.take(card, "undo"))).toContain("Courage →");
    await refund();
    await gm.take(card, "cancel");
    expect(state().experienceLeft).toBe(500);
  });
});
