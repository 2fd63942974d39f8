import { describe, expect, it } from "vitest";
import { itemOf } from "../../../src/core/engine/actors/actor.ts";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { refusalOf } from "../support/table.ts";
import { modifier, scene } from "./scene.ts";

const STRENGTH = "characteristics.strength";
const might = { modifiers: [modifier("score", 2, STRENGTH)], ends: "rounds", rounds: 3 };
const palsy = { name: "Palsy", modifiers: [modifier("score", -2, STRENGTH)], ends: "rounds", rounds: 3 };
const bomb = {
  targets: { base: 2 },
  resistance: "will",
  difficulty: 15,
  impact: "damage",
  dice: { base: 1 },
  amount: { base: 3 },
};

describe("a helpful item", () => {
  it("falls on its user with no click, and is undone step by step", async () => {
    const { table, one, hero, giveFlask, use } = scene();
    const flask = giveFlask(undefined, might);
    const card = await use(flask);
    await table.playAutomatic(card, one);
    const state = () => [table.read(hero, STRENGTH), table.actor(hero).item(flask).system.quantity];
    expect(state()).toEqual([7, 1]);
    await one.take(card, "undo");
    await table.playAutomatic(card, one);
    expect(state()).toEqual([5, 1]);
    await one.take(card, "undo");
    expect(state()).toEqual([5, 2]);
  });

  it("renews its effect instead of doubling it, and runs out", async () => {
    const { table, gm, two, ally, giveFlask, use, effectsOn } = scene();
    const flask = giveFlask(undefined, might);
    await table.playAutomatic(await use(flask, ally), two);
    const second = await use(flask, ally);
    await table.playAutomatic(second, two);
    expect(effectsOn(ally)).toEqual(["Flask"]);
    expect(await refusalOf(use(flask, ally))).toBe("There is no Flask left.");
    await gm.take(second, "cancel");
    expect(table.read(ally, STRENGTH)).toBe(7);
  });

  it("heals by one roll", async () => {
    const { table, one, two, ally, giveFlask, use, wounds } = scene();
    table.actor(ally).update({ "wounds.scratch": 2 });
    const card = await use(giveFlask({ impact: "healing", amount: { base: 1 } }), ally);
    await table.playAutomatic(card, one, two);
    expect(wounds(ally)).toBe(1);
    expect(table.awaited(card)).toEqual([]);
  });

  it("says how much it really healed", async () => {
    const { table, one, two, ally, giveFlask, use } = scene();
    table.actor(ally).update({ "wounds.scratch": 2 });
    await table.playAutomatic(await use(giveFlask({ impact: "healing", amount: { base: 5 } }), ally), one, two);
    expect(one.text(table.cards.at(-1)!)).toContain("Boxes healed: 2");
  });

  it("refuses more targets than it reaches, and costs nothing then", async () => {
    const { table, hero, ally, giveFlask, use } = scene();
    const flask = giveFlask(undefined, might);
    expect(await refusalOf(use(flask, hero, ally))).toBe("This reaches only 1 target.");
    expect(table.actor(hero).item(flask).system.quantity).toBe(2);
  });
});

describe("a harmful item", () => {
  it("spares the foe who resists, strikes the other, and is called off whole", async () => {
    const { table, gm, one, foes, giveFlask, use, effectsOn, wounds } = scene();
    table.world.autoNpcs = true;
    const card = await use(giveFlask(bomb, palsy), ...foes);
    gm.queueDice(9, 2);
    await table.playAutomatic(card, gm, one);
    const [{ offers }] = table.awaited(card);
    await one.queueDice(6).take(card, offers[0]);
    await table.playAutomatic(card, gm, one);
    expect(foes.map(effectsOn).flat()).toEqual(["Palsy"]);
    expect(foes.map(wounds)).toEqual(foes.map((foe) => effectsOn(foe).length));
    expect(one.block(card)).toMatchObject({
      isSettled: true,
      outcome: { text: expect.stringContaining("1 target hit · 1 target unharmed") },
    });
    await gm.take(card, "cancel");
    expect([...foes.map(wounds), ...foes.flatMap(effectsOn)]).toEqual([0, 0]);
  });

  it("waits for a player's Chance, and closes it once the power is taken", async () => {
    const { table, gm, one, two, ally, giveFlask, use, effectsOn } = scene();
    table.actor(ally).update({ "luck.max": 9, "luck.value": 9 });
    const card = await use(giveFlask(bomb, palsy), ally);
    const resistance = await two.queueDice(5).click(card, /^Resist/);
    await table.playAutomatic(card, gm, one, two);
    const [question] = await two.questions(card);
    expect(question.buttons.map(({ id }) => id).sort()).toEqual(["luck", `receive:${ally}`]);
    await two.click(card, "Suffer the effect");
    expect(effectsOn(ally)).toEqual(["Palsy"]);
    expect(two.offers(resistance).map(({ id }) => id)).not.toContain("luck");
    await two.take(card, "undo");
    await two.take(resistance, "luck");
    expect([effectsOn(ally), table.awaited(card)]).toEqual([[], []]);
  });

  it("does not land on a character without a click", async () => {
    const { table, gm, one, two, ally, giveFlask, use, effectsOn } = scene();
    const card = await use(giveFlask(undefined, palsy), ally);
    await table.playAutomatic(card, gm, one, two);
    expect(effectsOn(ally)).toEqual([]);
    expect(table.awaited(card)).toMatchObject([{ actor: ally, decision: "power" }]);
  });
});

describe("a secret power", () => {
  it("tells its target nothing and does nothing until it is revealed", async () => {
    const { table, gm, one, two, hero, ally, giveFlask, effectsOn } = scene();
    const flask = giveFlask(bomb, palsy);
    const declare = (client, actor) => declareUse(client, actor, itemOf(actor, flask)!);
    const card = await one.post(hero, declare, { targets: [ally], mode: "blind" });
    await table.playAutomatic(card, gm, one, two);
    expect(two.text(card)).not.toMatch(/Flask|Palsy|Resist/);
    expect([await two.questions(card), effectsOn(ally)]).toEqual([[], []]);
    await gm.take(card, "reveal");
    expect((await two.questions(card)).map(({ text }) => text)).toEqual([expect.stringContaining("Ally")]);
  });
});
