import { describe, expect, it } from "vitest";
import { offerIds, pools, scene, skill } from "./scene.ts";

/** Everyone hits and dodges on a 5, and earns 1 NR on a 10. */
function skirmish({ hero = {}, foe = {}, dice = 1 } = {}) {
  const made = scene();
  const { table, gm, one } = made;
  table.world.autoNpcs = true;
  const damage = { strength: 1, bonus: 5, dice };
  const sword = { type: "prophecyWeapon", name: "Sword", system: { damage, equipped: true } };
  const items = [skill("edgedWeapons", "Edged weapons", 5), skill("dodge", "Dodge", 5), sword];
  const scores = { attributes: { physical: 5 }, characteristics: { coordination: 2, perception: 2 } };
  const ada = made.character("Ada", "player1", { ...scores, ...hero }, items);
  const npc = table.createActor({ type: "prophecyNpc", name: "Rook", system: { ...scores, ...foe }, items });
  const rook = table.placeToken(npc);
  return {
    ...made,
    ada,
    rook,
    heroStrikes: (face: number, declare = {}) => one.target(rook).queueDice(face).roll(ada, "Sword", { declare }),
    foeStrikes: (face: number) => gm.target(ada).queueDice(face).roll(rook, "Sword"),
    /** Plays what needs no click, then gives who is awaited and for what. */
    async next(card: string) {
      await table.playAutomatic(card, gm, one);
      return table.awaited(card).map(({ actor, decision }) => `${actor === ada ? "Ada" : "Rook"} ${decision}`);
    },
    last: () => table.cards.at(-1)!,
    row: (card: string) => table.card(card).kind.view(table.card(card), table.world, gm.client.viewer).rows[0],
  };
}

describe("an NPC's attack", () => {
  it("costs the player one click to dodge and one for the wound, and the GM no more", async () => {
    const { table, gm, one, ada, foeStrikes, next, last, row } = skirmish();
    const attack = await foeStrikes(5);
    expect(await next(attack)).toEqual(["Ada defence"]);
    expect(row(attack).landed).toBeUndefined();
    await one.queueDice(2).click(attack, "Dodge");
    gm.queueDice(4);
    expect(await next(attack)).toEqual(["Ada wound"]);
    await one.click(last(), "Apply 14 damage");
    expect(await next(attack)).toEqual([]);
    expect(table.read(ada, "wounds.light")).toBe(1);
    expect(row(attack)).toMatchObject({ uuid: ada, text: "fails to dodge", landed: true });
  });

  it("waits while Chance could save the dodge", async () => {
    const { table, one, foeStrikes, next, row } = skirmish({ hero: pools(0, 3) });
    const attack = await foeStrikes(5);
    const dodge = await one.queueDice(3).click(attack, "Dodge");
    expect(await next(attack)).toEqual(["Ada spend"]);
    expect(table.awaited(attack)[0]!.offers).toHaveLength(2);
    expect(row(attack).landed).toBeUndefined();
    await one.click(dodge, "Spend 2 Chance");
    expect(await next(attack)).toEqual([]);
    expect(row(attack).landed).toBe(false);
  });

  it("accepts a miss rather than spend its own Chance", async () => {
    const { rook, foeStrikes, next, points, row } = skirmish({ foe: pools(2, 3) });
    const attack = await foeStrikes(4);
    expect(await next(attack)).toEqual([]);
    expect(points(rook)).toEqual([2, 3]);
    expect(row(attack)).toMatchObject({ text: "the blow misses", landed: false });
  });

  it("keeps its highest Tendance", async () => {
    const { gm, ada, rook, next } = skirmish();
    gm.target(ada).queueDice(2, 8, 4);
    const attack = await gm.roll(rook, "Sword", { declare: { tendencies: true } });
    expect(await next(attack)).toEqual(["Ada defence"]);
    expect(gm.card(attack).total).toBe("18");
  });

  it("asks nothing of a target with no action left, but the wound", async () => {
    const { table, gm, one, ada, rook, foeStrikes, next, row } = skirmish();
    table.startCombat([table.placeToken(ada), rook]);
    await one.queueDice(9).rollInitiative(ada);
    await gm.queueDice(3).rollInitiative(rook);
    await one.act(ada, "act");
    const attack = await foeStrikes(5);
    expect(await next(attack)).toEqual(["Ada wound"]);
    expect(row(attack)).toMatchObject({ text: "takes the blow undefended", landed: true });
  });

  it("waits for a riposte that the player has earned, or for the word that there is none", async () => {
    const { one, foeStrikes, next } = skirmish({ hero: pools(6, 0) });
    const attack = await foeStrikes(5);
    const dodge = await one.queueDice(9).click(attack, "Dodge", { mastery: 6 });
    expect(await next(attack)).toEqual(["Ada answer"]);
    await one.click(dodge, "Do not riposte");
    expect(await next(attack)).toEqual([]);
    await one.click(dodge, "Undo");
    expect(offerIds(one, dodge)).toContain("riposte");
  });
});

describe("a hero's attack", () => {
  it("takes no click from the GM, and a step that is undone is not played again", async () => {
    const { table, gm, one, rook, heroStrikes, next, points } = skirmish({ foe: pools(2, 3) });
    const attack = await heroStrikes(5);
    gm.queueDice(4);
    expect(await next(attack)).toEqual(["Ada damage"]);
    const damage = await one.queueDice(4).click(attack, "Roll damage");
    expect(await next(attack)).toEqual([]);
    expect(table.read(rook, "wounds.light")).toBe(1);
    expect(points(rook)).toEqual([2, 3]);
    await gm.click(damage, "Undo");
    expect(await next(attack)).toEqual(["Rook wound"]);
    expect(table.read(rook, "wounds.light")).toBe(0);
  });

  it("needs no click for damage that has no die", async () => {
    const { table, gm, rook, heroStrikes, next } = skirmish({ dice: 0 });
    const attack = await heroStrikes(5);
    gm.queueDice(4);
    expect(await next(attack)).toEqual([]);
    expect(table.read(rook, "wounds.scratch")).toBe(1);
  });

  it("does not have an NPC waste an action on a dodge that cannot succeed", async () => {
    const { heroStrikes, next, row } = skirmish({ foe: { wounds: { fatal: 1 }, attributes: { physical: 2 } } });
    const attack = await heroStrikes(5);
    expect(await next(attack)).toEqual(["Ada damage"]);
    expect(row(attack).text).toBe("takes the blow undefended");
  });

  it("waits for a Tendance, then for Chance", async () => {
    const { one, heroStrikes, next } = skirmish({ hero: pools(0, 3) });
    one.queueDice(3, 2);
    const attack = await heroStrikes(1, { tendencies: true });
    expect(await next(attack)).toEqual(["Ada choice"]);
    await one.take(attack, "keep:dragon");
    expect(await next(attack)).toEqual(["Ada spend"]);
    await one.click(attack, "Accept the result");
    expect(await next(attack)).toEqual([]);
    expect(offerIds(one, attack)).not.toContain("luck");
  });

  it("does not wait again on an old miss when Chance comes back", async () => {
    const { one, ada, heroStrikes, next } = skirmish({ hero: pools(0, 1, [0, 6]) });
    const attack = await heroStrikes(2);
    await one.adjust(ada, "luck.value", 4);
    expect(one.offers(attack)).toContainEqual({ id: "luck", label: "Spend 3 Chance", blocked: "" });
    expect(await next(attack)).toEqual([]);
  });

  it("is answered by the riposte that an NPC earns, as an exchange of its own", async () => {
    const { table, gm, heroStrikes, next, last } = skirmish({ foe: { attributes: { physical: 12 } } });
    const attack = await heroStrikes(5);
    gm.queueDice(9, 2);
    expect(await next(attack)).toEqual(["Ada defence"]);
    expect(table.card(last())).toMatchObject({ data: { riposte: true, action: false }, kind: { opensExchange: true } });
  });
});

it("an active opposition names each side, the GM, then the loser", async () => {
  const { table, gm, one, ada, rook, next } = skirmish({ hero: pools(0, 3) });
  await one.queueDice(4).roll(ada, "will", { declare: { situation: "active", opponent: rook } });
  const opposition = table.cards[0]!;
  expect(await next(opposition)).toEqual(["Rook answer"]);
  await gm.queueDice(6).take(opposition, "answer:side");
  expect(table.awaited(opposition)).toMatchObject([{ actor: "", decision: "choice" }]);
  await gm.take(opposition, "settle:luck");
  expect(await next(opposition)).toEqual(["Ada spend"]);
  await one.click(opposition, "Accept the result");
  expect(await next(opposition)).toEqual([]);
});

it("in a round of four heroes against eight brigands, the GM only attacks", async () => {
  const { table, gm, one } = scene();
  table.world.autoNpcs = true;
  const samples = ["maelis", "tiercelin", "ysoline", "orsan"];
  const heroes = samples.map((slug) => table.placeToken(table.importActor(slug, ["player1"])));
  const brigand = table.importActor("brigand");
  const foes = Array.from({ length: 8 }, () => table.placeToken(brigand));
  table.startCombat([...heroes, ...foes]);
  for (const uuid of [...heroes, ...foes]) await gm.rollInitiative(uuid);

  let gmAttacks = 0;
  for (let row = table.rows.find(({ current }) => current); row; row = table.rows.find(({ current }) => current)) {
    const isHero = heroes.includes(row.actor);
    const standing = (isHero ? foes : heroes).filter((uuid) => !table.actor(uuid).system.incapacity());
    const seat = (isHero ? one : gm).target(standing[table.cards.length % standing.length]!);
    const attack = await seat.roll(row.actor, table.read(row.actor, "weapons")[0].name);
    if (!isHero) gmAttacks += 1;
    await table.playAutomatic(attack, gm, one);
    for (let [step] = table.awaited(attack); step; [step] = table.awaited(attack)) {
      expect(heroes).toContain(step.actor);
      await one.take(
        step.card,
        one.offers(step.card).find(({ id, blocked }) => step!.offers.includes(id) && !blocked)!.id,
      );
      await table.playAutomatic(attack, gm, one);
    }
  }
  expect(table.rows.every(({ done }) => done)).toBe(true);
  expect(gmAttacks).toBeGreaterThan(0);
  expect(gmAttacks).toBeLessThanOrEqual(16);
});
