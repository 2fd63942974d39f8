import fc from "fast-check";
import { expect, test } from "vitest";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { createTable, refusalOf, type Seat } from "../support/table.ts";
import { gather } from "./scene.ts";

const offerOf = (seat: Seat, card: string, id: string) => seat.offers(card).find((offer) => offer.id.startsWith(id));

test("an attack against a difficulty deals damage only once it succeeds, to whom the player picks", async () => {
  const { one, two, hero, ally } = gather("ysaure", "bastien");
  const attack = await one.queueDice(1, 1).roll(hero, "dagger", { declare: { difficulty: 10 } });
  expect(one.card(attack).verdict?.text).toBe("Failure");
  expect(offerOf(one, attack, "damage")).toBeUndefined();

  await one.take(attack, "aspect:clair");
  const damage = await one.queueDice(1).take(attack, "damage", { targets: [ally] });
  await two.click(damage, /Apply.*0/);
  expect(one.text(damage)).toContain("armour 6");
});

test("a folded exchange keeps a point of Aspect in sight only when it would turn the roll", async () => {
  const { one, hero } = gather("ysaure", "bastien");
  const blockAgainst = async (difficulty: number) =>
    one.block(await one.queueDice(1, 1).roll(hero, "dagger", { declare: { difficulty } }));
  expect(JSON.stringify((await blockAgainst(10)).turns)).toContain("aspect:clair");
  const hopeless = await blockAgainst(30);
  expect(hopeless).toMatchObject({ isSettled: true, turns: [] });
  expect(JSON.stringify(hopeless.steps)).toContain("aspect:clair");
});

/** Ysaure's 11 against Bastien's 11, with no target declared. */
async function tie(house = {}) {
  const scene = gather("ysaure", "bastien", { house });
  const attack = await scene.one.queueDice(3, 3).roll(scene.hero, "dagger");
  const defence = await scene.two.queueDice(1, 1, 2, 2).take(attack, "answer:defend");
  return { ...scene, attack, defence };
}

test("the attacker wins a tie, and a defender who accepts it can no longer spend", async () => {
  const { one, two, attack, defence } = await tie();
  expect(two.card(attack).title).toBe("Attack: Dagger");
  expect(one.text(attack)).toContain("defence 11 · The blow lands");
  expect(offerOf(two, defence, "aspect")).toBeDefined();

  await two.click(attack, "Accept the result");
  expect(offerOf(two, defence, "aspect")).toBeUndefined();
  expect(offerOf(one, attack, "damage")).toMatchObject({ blocked: "" });
});

test("the house can give ties to the defender", async () => {
  const { one, attack } = await tie({ attackerWinsTies: false });
  expect(one.text(attack)).toContain("defence 11 · The blow is stopped");
});

test("a correction of applied damage gives the Vitalité back, and offers the new amount", async () => {
  const { table, gm, one, two, ally, attack } = await tie();
  await two.take(attack, "concede");
  const damage = await one.queueDice(6).take(attack, "damage");
  await two.click(damage, /Apply.*2/);
  expect(table.read(ally, "health.value")).toBe(28);

  await gm.take(damage, "correct", { modifier: "+3" });
  expect(table.read(ally, "health.value")).toBe(30);
  expect(offerOf(two, damage, "apply")?.label).toMatch(/Apply.*5/);
});

/** Ysaure's 10 with her bow against Orsola, who wears leather and is about to defend. */
async function shot() {
  const scene = gather("ysaure", "orsola");
  const { table, one, hero, ally } = scene;
  table.actor(ally).addItem(table.packItem("leather"));
  const attack = await one.queueDice(2, 2, 2).roll(hero, "bow", { declare: { targets: [ally] } });
  return { ...scene, attack };
}

test("the defence's dialog gives the total to reach", async () => {
  const { two, attack } = await shot();
  expect((await two.openOffer(attack, "answer:defend")).text).toContain("To reach 11");
});

test("damage waits while the loser can spend, and each point turns the exchange", async () => {
  const { one, two, attack } = await shot();
  const defence = await two.queueDice(4, 4).take(attack, "answer:defend");
  expect(one.text(attack)).toContain("defence 10 · The blow lands");
  expect(await refusalOf(one.take(attack, "damage"))).toContain("must first answer, spend Aspect or accept");

  await two.take(defence, "aspect:clair");
  expect(one.text(attack)).toContain("defence 12 · The blow is stopped");
  await one.take(attack, "aspect:obscur");
  expect(two.card(defence).verdict?.text).toBe("The blow lands");
  expect(offerOf(one, attack, "damage")).toMatchObject({ blocked: "" });
});

test("damage is doubled, reduced by armour, applied and undone", async () => {
  const { table, one, two, hero, ally, attack } = await shot();
  await two.take(await two.queueDice(4, 4).take(attack, "answer:defend"), "aspect:clair");
  await one.take(attack, "aspect:obscur");
  const damage = await one.queueDice(3, 4).take(attack, "damage");
  await one.take(damage, "aspect:obscur");
  await two.click(damage, /Apply.*12/);
  expect(table.read(ally, "health.value")).toBe(13);
  expect(table.read(hero, "aspect")).toEqual({ clair: 2, obscur: 1 });

  await two.take(damage, "undo");
  expect(table.read(ally, "health.value")).toBe(25);
  await two.take(damage, "apply");
  expect(table.read(ally, "penalty.value")).toBe(-2);
});

/** Five players, each facing one of six unlinked copies of an NPC. The sixth is hidden. */
async function melee() {
  const table = createTable(chiaroscuro);
  const gm = table.join("gm");
  const base = table.importActor("cutthroat");
  const foes = [1, 2, 3, 4, 5, 6].map((n) => table.placeToken(base, { name: `Thug ${n}`, hidden: n === 6 }));
  const party = (["player1", "player2", "player3", "player4", "player5"] as const).map((name, index) => ({
    seat: table.join(name).target(foes[index]),
    hero: table.placeToken(table.importActor("bastien", [name]), { name: `Hero ${index + 1}` }),
    foe: foes[index],
  }));
  const fighters = [...party.map(({ hero }) => hero), ...foes];
  table.startCombat(fighters);
  for (const fighter of fighters) await gm.rollInitiative(fighter);
  return { table, gm, base, party, hidden: foes[5] };
}

test("each unlinked copy of an NPC takes its own wounds, from the GM, and keeps its scores secret", async () => {
  const { table, gm, base, party } = await melee();
  expect(gm.cards).toHaveLength(11);
  for (const [index, { seat, hero, foe }] of party.entries()) {
    const attack = await seat.queueDice(4, 4, 4, 4).roll(hero, "sword");
    expect(gm.text(attack)).toContain(`Thug ${index + 1}`);
    const defence = await gm.take(attack, "answer:defend");
    const damage = await seat.queueDice(index + 1, 1).take(attack, "damage");
    expect(gm.text(damage)).toContain(`Thug ${index + 1}`);
    expect(offerOf(seat, damage, "apply")).toBeUndefined();

    await gm.take(damage, "apply");
    expect(table.read(foe, "health.value")).toBe(22 - (index + 2 + 5 - 3));
    expect(seat.card(defence).total).toMatch(/^\d+$/);
    expect(seat.card(defence).sum).toBe("");
  }
  expect(table.read(base, "health.value")).toBe(22);
});

test("no player gets a hidden fighter's card, or can aim at it", async () => {
  const { table, gm, party, hidden } = await melee();
  const hiddenCards = gm.cards.filter((id) => table.card(id).actor === hidden);
  expect(hiddenCards).toHaveLength(1);
  for (const { seat, hero } of party) {
    expect(seat.cards).not.toContain(hiddenCards[0]);
    const dialog = await seat.openRoll(hero, "sword");
    expect(dialog.text).toContain("Thug 5");
    expect(dialog.text).not.toContain("Thug 6");
  }
});

test("a deleted target cannot defend, but the GM can pass for it", async () => {
  const { table, gm, party } = await melee();
  const [{ seat, hero, foe }] = party;
  const attack = await seat.roll(hero, "sword");
  table.deleteActor(foe);
  expect(offerOf(gm, attack, "answer:defend")?.blocked).toBe("This character no longer exists.");
  await gm.click(attack, "Do not defend");
  expect(seat.text(attack)).toContain("does not defend");
  expect(table.rows).toHaveLength(10);
});

test("whatever the dice, cancelling an attack gives back all that its exchange took", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.boolean(), fc.boolean(), async (seed, attackerSpends, defenderSpends) => {
      const { table, gm, one, two, hero, ally } = gather("bastien", "ysaure", { seed });
      const before = [table.pools(hero), table.pools(ally)];
      const attack = await one.target(ally).roll(hero, "sword");
      const defence = await two.take(attack, "answer:defend");
      if (defenderSpends) await two.take(defence, "aspect");
      if (attackerSpends) await one.take(attack, "aspect");
      if (offerOf(gm, attack, "concede")) await gm.take(attack, "concede");

      const hits = Number(gm.card(attack).total) >= Number(gm.card(defence).total);
      expect(offerOf(one, attack, "damage")?.blocked).toBe(hits ? "" : undefined);
      if (hits) await two.take(await one.take(attack, "damage"), "apply");
      expect(table.read(ally, "health.value") < 25).toBe(hits);

      await gm.take(attack, "cancel");
      expect([table.pools(hero), table.pools(ally)]).toEqual(before);
    }),
    { numRuns: 40 },
  );
});
