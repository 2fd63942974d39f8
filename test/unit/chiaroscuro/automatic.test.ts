import { expect, test } from "vitest";
import { disclosedView } from "../../../src/core/engine/cards/disclosure.ts";
import { gather } from "./scene.ts";

/** Bastien and Ysaure against one NPC that answers by itself. */
function skirmish(npc = "cutthroat") {
  const scene = gather("bastien", "ysaure");
  const { table, gm, one, two } = scene;
  table.world.autoNpcs = true;
  const foe = table.placeToken(table.importActor(npc), { name: "Foe" });
  return {
    ...scene,
    foe,
    settle: (card: string) => table.playAutomatic(card, gm, one, two),
    waits: (card: string) => table.awaited(card).map(({ actor, decision }) => [actor, decision]),
    health: (uuid: string) => table.read(uuid, "health.value"),
    view: (card: string) => disclosedView(table.world, table.card(card), gm.client.viewer),
  };
}

/** Bastien's 19 gets past the NPC's defence, and he rolls 12 damage. */
async function blow(scene = skirmish()) {
  const { gm, one, hero, foe, settle, waits } = scene;
  const attack = await one.target(foe).queueDice(4, 4, 4, 4).roll(hero, "sword");
  gm.queueDice(1, 1);
  await settle(attack);
  expect(waits(attack)).toEqual([[hero, "damage"]]);
  const damage = await one.queueDice(3, 4).take(attack, "damage");
  await settle(attack);
  return { ...scene, attack, damage };
}

test("an NPC takes no damage while the player can still double it", async () => {
  const { table, one, hero, foe, attack, damage, settle, waits, health } = await blow();
  expect(health(foe)).toBe(22);
  expect(table.awaited(attack)).toMatchObject([{ actor: hero, offers: ["aspect:clair", `concede:${hero}:`] }]);

  await one.click(damage, "Keep this damage");
  await settle(attack);
  expect(health(foe)).toBe(13);
  expect(waits(attack)).toEqual([]);
  expect(table.read(hero, "aspect.clair")).toBe(3);
});

test("a point of Aspect ends the wait too, and the folded exchange keeps it and the fall", async () => {
  const scene = skirmish();
  scene.table.actor(scene.foe).update({ "health.value": 14 });
  const { one, foe, attack, damage, settle, health, view } = await blow(scene);
  await one.take(damage, "aspect");
  await settle(attack);
  expect(health(foe)).toBe(0);
  expect(view(attack).rows).toMatchObject([{ uuid: foe, landed: true }]);
  expect(view(damage)).toMatchObject({ summary: "Clair Aspect", rows: [{ text: expect.stringMatching(/Coma$/) }] });
});

test("with no point left there is nothing to ask, and an undone step is not played again", async () => {
  const scene = skirmish();
  scene.table.actor(scene.hero).update({ "aspect.clair": 0 });
  const { gm, foe, attack, damage, settle, waits, health } = await blow(scene);
  expect([health(foe), waits(attack)]).toEqual([13, []]);

  await gm.take(damage, "undo");
  await settle(attack);
  expect([health(foe), waits(attack)]).toEqual([22, [[foe, "wound"]]]);
});

test("an NPC's attack takes one click to defend and one for the wound, and none of the GM's", async () => {
  const { table, gm, two, ally, foe, settle, waits, health } = skirmish("bravo");
  const attack = await gm.target(ally).queueDice(6, 6, 6, 6, 6, 6).roll(foe, "sword");
  await settle(attack);
  expect(waits(attack)).toEqual([[ally, "defence"]]);
  await two.queueDice(1, 1, 1).take(attack, "answer:defend");
  await settle(attack);
  expect(waits(attack)).toEqual([[ally, "wound"]]);
  await two.take(table.cards.at(-1)!, "apply");
  expect([health(ally), waits(attack)]).toEqual([12, []]);
  expect(table.read(foe, "aspect")).toEqual({ clair: 1, obscur: 1 });
});

test("an NPC waits for a defender whose Aspect would turn the blow, and spends none to turn it back", async () => {
  const { table, gm, two, ally, foe, settle, waits, view } = skirmish("bravo");
  const attack = await gm.target(ally).queueDice(2, 2, 2, 2).roll(foe, "sword");
  const defence = await two.queueDice(1, 2, 2).take(attack, "answer:defend");
  await settle(attack);
  expect(table.awaited(attack)).toMatchObject([
    { card: attack, actor: ally, decision: "spend" },
    { card: defence, actor: ally, decision: "spend" },
  ]);
  await two.take(defence, "aspect");
  expect(waits(attack)).toEqual([[foe, "spend"]]);
  await settle(attack);
  expect(waits(attack)).toEqual([]);
  expect(view(attack).rows).toMatchObject([{ landed: false }]);
  expect(table.read(foe, "aspect")).toEqual({ clair: 1, obscur: 1 });
});

test("an NPC that its own point would save accepts the blow", async () => {
  const { table, gm, one, hero, foe, settle, waits } = skirmish("bravo");
  const attack = await one.target(foe).queueDice(3, 3, 3, 3).roll(hero, "sword");
  gm.queueDice(2, 2, 3, 3);
  await settle(attack);
  expect(table.card(attack).moves).toMatchObject([{ name: "concede", by: foe }]);
  expect(waits(attack)).toEqual([[hero, "damage"]]);
  expect(table.read(foe, "aspect.clair")).toBe(1);
});

test.each([
  { faces: [1, 1], skill: "Parade" },
  { faces: [4, 5], skill: "Melee" },
])("an NPC picks its defence by the odds against the total: $skill against $faces", async ({ faces, skill }) => {
  const { table, two, ally, foe, settle } = skirmish();
  // 1d6 + 7 never fails against a low total, and only 2d6 + 3 can reach a high one.
  table.actor(foe).update({ "characteristics.vigueur": 7 });
  const system = { characteristic: "vigueur", defends: true };
  table.actor(foe).addItem({ type: "chiaroscuroSkill", name: "Parade", system });
  const attack = await two
    .target(foe)
    .queueDice(...faces)
    .roll(ally, "dagger");
  await settle(attack);
  expect(table.card(attack).children[0].data.title).toBe(skill);
});

test("an attacker decides on Aspect only once every defence is in", async () => {
  const { gm, one, two, hero, ally, foe, settle, waits } = skirmish();
  const attack = await one.target(foe, ally).queueDice(2, 2, 2, 3).roll(hero, "sword");
  gm.queueDice(5, 6);
  await settle(attack);
  expect(waits(attack)).toEqual([[ally, "defence"]]);
  await two.take(attack, "pass");
  expect(waits(attack)).toEqual([[hero, "spend"]]);
});

test("a miss against a difficulty waits only for a point that would turn it", async () => {
  const { one, hero, foe, waits, view } = skirmish();
  const miss = (difficulty: number) => one.target(foe).queueDice(2, 2, 2, 2).roll(hero, "sword", { difficulty });
  expect(waits(await miss(15))).toEqual([]);
  const near = await miss(14);
  expect(waits(near)).toEqual([[hero, "spend"]]);
  await one.take(near, "concede");
  expect(waits(near)).toEqual([]);
  expect(view(near).rows).toMatchObject([{ uuid: foe, text: "The blow misses", landed: false }]);
});

test("a hero in a coma is not asked to defend, nor one whose armour holds to take the wound", async () => {
  const { table, gm, hero, foe, settle, waits } = skirmish();
  table.actor(hero).update({ "health.value": 0 });
  const attack = await gm.target(hero).queueDice(3, 3, 1).roll(foe, "dagger");
  await settle(attack);
  expect(waits(attack)).toEqual([]);
  expect(table.card(attack).children[0].moves).toMatchObject([{ name: "apply", value: 0 }]);
});

test("an attack is its fighter's turn for the round, until it is withdrawn", async () => {
  const { table, gm, one, hero, foe } = skirmish();
  const isDone = () => table.rows.find(({ actor }) => actor === foe)!.done;
  table.startCombat([table.placeToken(hero), foe]);
  await gm.target(hero).roll(foe, "dagger");
  await one.rollInitiative(hero);
  await gm.rollInitiative(foe);
  expect(isDone()).toBe(false);

  const attack = await gm.roll(foe, "dagger");
  expect(isDone()).toBe(true);
  await gm.take(attack, "undo");
  expect(isDone()).toBe(false);
});

test("four heroes and eight minions play a round with no click of the GM's but the eight attacks", async () => {
  const { table, gm, one, two, hero, ally, foe, settle } = skirmish();
  const heroes = [hero, ally, table.importActor("orsola", ["player1"]), table.importActor("anselme", ["player2"])];
  const seatOf = (uuid: string) => (heroes.indexOf(uuid) % 2 === 0 ? one : two);
  const base = table.importActor("cutthroat");
  const minions = [foe, ...Array.from({ length: 7 }, () => table.placeToken(base))];
  table.startCombat([...heroes.map((uuid) => table.placeToken(uuid)), ...minions]);
  for (const fighter of [...heroes, ...minions]) await gm.rollInitiative(fighter);

  for (let turn = 0; table.rows.some(({ current }) => current); turn += 1) {
    const { actor } = table.rows.find(({ current }) => current)!;
    const isHero = heroes.includes(actor);
    const weapon = table.actor(actor).system.items.find(({ type }) => type === "chiaroscuroWeapon")!;
    const seat = isHero ? seatOf(actor).target(minions[turn % 8]) : gm.target(heroes[turn % 4]);
    const attack = await seat.roll(actor, weapon.id);
    for (await settle(attack); table.awaited(attack).length > 0; await settle(attack)) {
      const [{ card, actor: awaited, offers }] = table.awaited(attack);
      expect(heroes).toContain(awaited);
      await seatOf(awaited).take(card, offers[0]);
    }
    expect(turn).toBeLessThan(12);
  }
  expect(table.rows.every(({ done }) => done)).toBe(true);
});
