import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "../support/table.ts";
import { attack, labelsOf, rowsOf, scene } from "./scene.ts";

test("a parry stops the blow, and an NPC's threshold and margin stay with the Argyle", async () => {
  const { place, ward, gm, player } = scene();
  const card = await attack(player, ward, "Sword", [place("brigand")], 6, 5, 5);
  expect(player.text(card)).toContain("Success · margin +0");
  const parry = await gm.queueDice(12, 10, 1).click(card, "Parry");
  expect(gm.text(parry)).toContain("Threshold 23");
  expect(rowsOf(player, card)).toEqual(["parried"]);
  expect(player.text(parry)).toMatch(/^Staff Parry/);
  expect(player.text(parry)).not.toMatch(/Threshold|margin/);
});

test("any successful dodge stops the blow, whatever the margins", async () => {
  const { place, ward, gm, player } = scene();
  const card = await attack(gm, place("brigand"), "Staff", [ward], 12, 12, 12);
  expect(player.text(card)).toContain("has yet to answer");
  await player.queueDice(7, 6, 6).click(card, "Dodge");
  expect(rowsOf(player, card)).toEqual(["dodged"]);
});

test("a failed parry lets the wounds through, and each level is offered its Endurance test", async () => {
  const { table, place, ward, gm, player } = scene();
  const card = await attack(gm, place("raider"), "Great axe", [ward], 9, 9, 9);
  await player.queueDice(1, 2, 3).click(card, "Parry");
  await player.click(card, "Suffer 2 wound levels");
  expect(table.read(ward, "wounds.open")).toBe(2);
  await player.queueDice(14).click(card, "Compensate");
  expect(table.read(ward, "wounds")).toEqual({ open: 1, tested: 0, compensated: 1 });
  await player.queueDice(1).click(card, "Compensate");
  expect(labelsOf(player, card)).not.toContain("Compensate (Endurance test)");
});

test("a target with no weapon in hand cannot parry", async () => {
  const { table, place, ward, gm, player } = scene();
  for (const weapon of table.read(ward, "weapons")) table.actor(ward).item(weapon.id).update({ equipped: false });
  const card = await attack(gm, place("raider"), "Great axe", [ward], 9, 9, 9);
  expect(await refusalOf(player.click(card, "Parry"))).toBe("No weapon in hand can parry.");
});

test("an attack with no map and no target is answered by whoever steps in, here by margins", async () => {
  const { table, ward, gm, player } = scene({ defence: "margin" });
  const card = await attack(gm, table.importActor("raider"), "Great axe", [], 8, 8, 4);
  expect(player.text(await player.queueDice(9, 5, 5).click(card, "Parry"))).toContain("Success · margin +3");
  await player.click(card, "Suffer 2 wound levels");
  expect(table.read(ward, "wounds.open")).toBe(2);
});

test("one roll meets each passive target's own threshold", async () => {
  const { table, place, ward, gm } = scene();
  const targets = [place("brigand"), place("wolf")];
  for (const target of targets) table.actor(target).update({ reacts: false });
  // Against Maelwen's maîtrise of −3, the brigand sets a threshold of 7 and the wolf 15.
  const card = await attack(gm, ward, "Sword", targets, 3, 3, 3);
  expect(rowsOf(gm, card)).toEqual([
    "no reaction (base threshold 10) · hit",
    "no reaction (base threshold 18) · missed",
  ]);
  expect(gm.text(card)).not.toContain("Threshold");
});

test("one roll may hit a passive target and be parried by another", async () => {
  const { table, place, ward, gm } = scene();
  const wolf = place("wolf");
  const raider = place("raider");
  table.actor(wolf).update({ reacts: false });
  const card = await attack(gm, ward, "Sword", [wolf, raider], 6, 6, 6);
  await gm.queueDice(12, 12, 12).click(card, "Parry");
  expect(rowsOf(gm, card)).toEqual(["no reaction (base threshold 18) · hit", "parried"]);
  await gm.click(card, "Suffer 1 wound level");
  expect(table.read(wolf, "wounds.open")).toBe(1);
  expect(table.read(raider, "wounds.open")).toBe(0);
});

test("a surprised NPC's base stays secret, and its armour takes levels off", async () => {
  const { table, place, ward, gm, player } = scene();
  const raider = place("raider");
  table.actor(raider).addItem({ type: "nadirArmour", system: { equipped: true, protection: 1 } });
  const dialog = await player.target(raider).queueDice(3, 3, 3).openRoll(ward, "Sword");
  expect(dialog.view.preview.odds).toBeDefined();
  expect(dialog.enter({ surprise: true, damage: 3 }).view.preview.odds).toBeFalsy();

  const card = await dialog.submit();
  expect(rowsOf(player, card)).toEqual(["no reaction · hit"]);
  expect(player.text(card)).not.toMatch(/Threshold|margin/);
  await gm.click(card, "Suffer 2 wound levels");
  expect(table.read(raider, "wounds.open")).toBe(2);
  await gm.take(card, "undo");
  expect(table.read(raider, "wounds.open")).toBe(0);
});

test("a surprise needs a target", async () => {
  const { ward, player } = scene();
  expect(await refusalOf(player.roll(ward, "Sword", { declare: { surprise: true } }))).toContain("Pick the target");
});

test("someone who has succumbed cannot attack", async () => {
  const { table, place, gm } = scene();
  const brigand = place("brigand");
  table.actor(brigand).update({ "wounds.open": 4 });
  expect(await refusalOf(gm.roll(brigand, "Staff"))).toBe("Brigand cannot act: Succumbs to wounds.");
});

test("a correction takes back the wounds exactly when it changes what was dealt", async () => {
  const corrections = fc.record({
    difficulty: fc.integer({ min: -5, max: 5 }),
    damage: fc.integer({ min: 1, max: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(corrections, async (correction) => {
      const { table, place, ward, gm, player } = scene();
      table.actor(ward).update({ reacts: false });
      const card = await attack(gm, place("raider"), "Great axe", [ward], 5, 5, 4);
      await player.click(card, "Suffer 2 wound levels");
      await gm.take(card, "correct", correction);
      const stillStands = correction.difficulty <= 0 && correction.damage === 2;
      expect(table.read(ward, "wounds.open")).toBe(stillStands ? 2 : 0);
    }),
    { numRuns: 40 },
  );
});

test("five players fight copies of one NPC, one hidden and one deleted in mid-contest", async () => {
  const { table, place, gm } = scene({ declarations: "never" });
  const brigand = table.importActor("brigand");
  const foes = ["A", "B", "C", "D", "E"].map((letter) => table.placeToken(brigand, { name: `Foe ${letter}` }));
  const lurker = table.placeToken(brigand, { name: "Lurker", hidden: true });
  const names = ["player1", "player2", "player3", "player4", "player5"] as const;
  const seats = names.map((name) => table.join(name));
  const wards = names.map((name) => place("maelwen", name));
  table.startCombat([...foes, lurker, ...wards]);

  for (const [index, seat] of seats.entries()) {
    expect(seat.cards).toHaveLength(index);
    await attack(seat, wards[index], "Sword", [foes[index]], 9, 9, 9);
  }
  const { cards } = gm;
  expect(cards).toHaveLength(5);
  table.deleteActor(foes[4]);
  await gm.queueDice(12, 12, 12).click(cards[0], "Parry");
  await gm.queueDice(1, 1, 1).click(cards[1], "Dodge");
  for (const card of cards.slice(2)) await gm.click(card, "Take the blow");
  for (const card of cards.slice(1, 4)) await gm.click(card, "Suffer 1 wound level");

  expect(gm.text(cards[4])).not.toContain("has yet to answer");
  expect(foes.slice(0, 4).map((foe) => table.read(foe, "wounds.open"))).toEqual([0, 1, 1, 1]);
  expect([brigand, lurker].map((actor) => table.read(actor, "wounds.open"))).toEqual([0, 0]);
  for (const [index, seat] of seats.entries()) {
    expect(seat.cards.filter((card) => seat.text(card).includes("damage applied"))).toHaveLength(3);
    expect((await seat.openRoll(wards[index], "Sword")).text).not.toMatch(/Lurker|Foe E/);
  }
  const fighters = table.rows.map(({ name }) => name);
  expect(fighters).toContain("Foe D");
  expect(fighters).not.toContain("Foe E");
});

test("the dialog counts a crowd of targets instead of giving each a line", async () => {
  const { table, place, player, ward } = scene();
  const crowd = Array.from({ length: 5 }, () => place("raider"));
  for (const target of crowd.slice(3)) table.actor(target).update({ reacts: false });
  const { notes } = (await player.target(...crowd).openRoll(ward, "Sword")).view.preview;
  expect(notes.filter((note: string) => /parry|react/.test(note))).toEqual([
    expect.stringMatching(/^3 targets may parry or dodge \(.+%\)$/),
    "2 targets do not react: their Élusivité sets the base",
  ]);
});
