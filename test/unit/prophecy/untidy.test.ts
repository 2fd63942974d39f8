import { describe, expect, it } from "vitest";
import { draftOf } from "../../../src/core/engine/cards/draft.ts";
import { REST } from "../../../src/core/engine/common-cards/grants.ts";
import { ROLL_REQUEST } from "../../../src/core/engine/common-cards/request.ts";
import { declareHazard } from "../../../src/core/ui/gm/hazard-dialog.ts";
import { hazard } from "../../../src/games/prophecy/cards/fight/hazard.ts";
import { refusalOf } from "../support/table.ts";
import { offerIds, pools, scene, skill } from "./scene.ts";

/** Two archers with one action a round each, and 14 before the die. */
function archers() {
  const made = scene();
  const { table, gm, character } = made;
  const scores = { attributes: { physical: 8 }, characteristics: { coordination: 2, perception: 2 }, ...pools(4, 3) };
  const items = [
    skill("missileWeapons", "Missile weapons", 6),
    skill("dodge", "Dodge", 6),
    table.packItem("bow"),
    table.packItem("leather", { equipped: true }),
  ];
  const ada = character("Ada", "player1", scores, items);
  const bo = character("Bo", "player2", scores, items);
  const hurt = (target: string, values: object) =>
    gm.post("", (client) => declareHazard(client, hazard), { dice: 0, targets: [target], ...values });
  return { ...made, ada, bo, hurt };
}

describe("an open dialog", () => {
  it("follows a serious wound from ND 15 to 18, and keeps what was typed", async () => {
    const { table, one, ada } = archers();
    const dialog = (await one.openRoll(ada, "Bow")).enter({ mastery: 1 });
    expect(dialog.text).toContain("ND 15");
    table.actor(ada).update({ "wounds.serious": 1 });
    expect((await dialog.refresh()).text).toMatch(/ND 18.*80%/);
    one.queueDice(2);
    expect(one.card(await dialog.submit())).toMatchObject({ total: "17", target: { value: "18" } });
  });

  it("uses the help received meanwhile", async () => {
    const { table, one, two, ada, bo } = archers();
    const dialog = await one.openRoll(ada, "dodge");
    await two.click(await two.queueDice(9).roll(bo, "dodge"), "+2 for Ada");
    one.queueDice(2);
    expect(one.card(await dialog.submit()).total).toBe("18");
    expect(table.read(ada, "help")).toBe(0);
  });

  it("refuses a blank ND, even one that started at 0", async () => {
    const { one, ada } = archers();
    for (const difficulty of [15, 0]) {
      const dialog = await one.openRoll(ada, "dodge", { difficulty });
      expect(dialog.enter({ difficulty: "" }).refusal).toBe("ND: enter a number.");
    }
  });

  it("calls Maîtrise by its name when it refuses it", async () => {
    const { one, ada } = archers();
    expect((await one.openRoll(ada, "dodge")).enter({ mastery: -1 }).refusal).toMatch(/^Maîtrise/);
  });

  it("keeps the ND of the GM's request, even for a success with no roll", async () => {
    const { gm, one, ada } = archers();
    const request = { game: "prophecy", ref: "dodge", label: "Dodge", difficulty: 10, hidden: false, blind: false };
    const card = await gm.post("", () => draftOf(ROLL_REQUEST, request, { targets: [{ uuid: ada, name: "Ada" }] }));
    const dialog = await one.openOffer(card, "answer:roll");
    expect(dialog.control("difficulty")?.blocked).toBeDefined();
    expect(dialog.control("situation")).toBeUndefined();
    expect(one.card(await dialog.submit("automatic")).target?.value).toBe("10");
  });
});

describe("a round", () => {
  async function fight() {
    const made = archers();
    const { table, one, two, ada, bo } = made;
    table.startCombat([ada, bo]);
    const initiative = await one.queueDice(9).rollInitiative(ada);
    await two.queueDice(5).rollInitiative(bo);
    return { ...made, initiative, shoot: () => one.target(bo).queueDice(2).roll(ada, "Bow") };
  }

  it("lends no action to dodge an attack of the round before", async () => {
    const { gm, two, bo, shoot } = await fight();
    const attack = await shoot();
    await two.act(bo, "act");
    await gm.nextRound();
    await two.rollInitiative(bo);
    expect(await refusalOf(two.click(attack, "Dodge"))).toBe("No action left this round.");
  });

  it("pays nothing for the late dodge of an attack of the round before", async () => {
    const { table, gm, two, bo, shoot } = await fight();
    const attack = await shoot();
    await gm.nextRound();
    await two.rollInitiative(bo);
    await two.click(attack, "Dodge");
    expect(table.rows.find(({ actor }) => actor === bo)?.done).toBe(false);
  });

  it("keeps an initiative that has been played", async () => {
    const { one, initiative, shoot } = await fight();
    await shoot();
    expect(await refusalOf(one.take(initiative, "undo"))).toContain("“Bow” came later");
  });

  it("that has not started is named by an attack", async () => {
    const { table, one, ada } = archers();
    table.startCombat([ada], { begin: false });
    expect(one.card(await one.roll(ada, "Bow")).notices).toHaveLength(1);
  });
});

describe("the night", () => {
  it("leaves Chance on yesterday's card at its exact price", async () => {
    const { table, gm, one, ada } = archers();
    await one.adjust(ada, "luck.value", -1);
    const card = await one.queueDice(4).roll(ada, "dodge", { difficulty: 20 });
    await gm.clock("night");
    await one.click(card, "Spend 2 Chance");
    expect(table.read(ada, "luck.value")).toBe(1);
  });

  it("refills NPCs and their tokens, and names to the GM alone those who needed it", async () => {
    const { table, gm, one, points } = archers();
    const captain = table.importActor("renegade");
    const token = table.placeToken(captain, { name: "Sentry" });
    await gm.adjust(token, "mastery.value", -2);
    const card = await gm.clock("night");
    expect(points(token)).toEqual([3, 2]);
    expect(gm.card(card).declared).toEqual(["Ada", "Bo", "Sentry"]);
    expect(one.card(card).declared).toEqual(["Ada", "Bo"]);
  });
});

describe("a pool", () => {
  it("is neither left above its maximum nor refilled by editing it down and up", () => {
    const { table, ada, points } = archers();
    table.actor(ada).update({ "mastery.value": 2 });
    table.actor(ada).update({ "mastery.max": 1 });
    expect(points(ada)).toEqual([1, 3]);
    table.actor(ada).update({ "mastery.max": 4 });
    table.actor(ada).update({ "luck.value": 9 });
    expect(points(ada)).toEqual([2, 3]);
  });
});

describe("damage with no attack", () => {
  it("is rolled, applied by the target's player against armour, and undone", async () => {
    const { table, gm, one, two, bo, hurt } = archers();
    gm.queueDice(6, 7);
    const card = await hurt(bo, { name: "Fall", dice: 2, amount: 3 });
    expect(offerIds(one, card)).toEqual([]);
    await two.click(card, "Apply 11 damage");
    expect(table.read(bo, "wounds.light")).toBe(1);
    await two.click(card, "Undo");
    expect(table.read(bo, "wounds.light")).toBe(0);
  });

  it("may ignore armour, and kill", async () => {
    const { table, two, bo, hurt } = archers();
    await two.click(await hurt(bo, { amount: 41, ignoresArmour: true }), "Apply 41 damage");
    expect([...table.actor(bo).statuses]).toEqual(["dead"]);
  });

  it("does not tell players an NPC's wound", async () => {
    const { table, gm, one, hurt } = archers();
    const card = await hurt(table.placeToken(table.importActor("ashWolf")), { amount: 25 });
    await gm.click(card, "Apply");
    expect(gm.text(card)).toContain("Serious wound");
    expect(one.text(card)).not.toContain("wound");
  });
});

describe("an undo", () => {
  it("of a wound waits for that of the wound that it made spill", async () => {
    const { table, two, bo, hurt } = archers();
    const first = await hurt(bo, { amount: 40 });
    const second = await hurt(bo, { amount: 40 });
    for (const card of [first, second]) await two.click(card, "Apply 35 damage");
    expect(await refusalOf(two.click(first, "Undo"))).toContain("No box left: the wound moves up a level");
    for (const card of [second, first]) await two.click(card, "Undo");
    expect(table.read(bo, "wounds")).toMatchObject({ fatal: 0, death: 0 });
  });

  it("of a healed wound does not clear a newer one", async () => {
    const { table, gm, two, bo, hurt } = archers();
    const first = await hurt(bo, { amount: 20 });
    await two.click(first, "Apply");
    const healed = [{ uuid: bo, changes: table.actor(bo).system.healing(1) }];
    await gm.post("", () => draftOf(REST, { amount: 1, note: "", healed }, { targets: [{ uuid: bo, name: "Bo" }] }));
    await two.click(await hurt(bo, { amount: 20 }), "Apply");
    expect(await refusalOf(two.click(first, "Undo"))).toContain("came later");
  });

  it("of help that was used does not take a later gift instead", async () => {
    const { one, two, ada, bo } = archers();
    const first = await two.queueDice(9).roll(bo, "dodge");
    await two.click(first, "+2 for Ada");
    await one.roll(ada, "Bow");
    await two.click(await two.queueDice(9).roll(bo, "dodge"), "+2 for Ada");
    expect(await refusalOf(two.click(first, "Undo"))).toContain("“Bow” came later");
  });
});

describe("conditions", () => {
  it("the dead neither roll damage, give help nor get any", async () => {
    const { table, one, two, ada, bo } = archers();
    const attack = await one.queueDice(2).roll(ada, "Bow");
    const test = await one.queueDice(9).roll(ada, "dodge");
    table.actor(ada).setStatus("dead");
    expect(await refusalOf(one.click(attack, "Roll damage"))).toBe("Ada cannot act: Dead.");
    expect(await refusalOf(one.click(test, "+2 for Bo"))).toBe("Ada cannot act: Dead.");
    expect(two.text(await two.queueDice(9).roll(bo, "dodge"))).not.toContain("for Ada");
  });

  it("damage does not wait for the Chance of a dodger who has died", async () => {
    const { table, one, two, ada, bo } = archers();
    const attack = await one.target(bo).queueDice(2).roll(ada, "Bow");
    await two.queueDice(1).click(attack, "Dodge", { modifier: -2 });
    expect(one.text(attack)).not.toContain("Roll damage");
    table.actor(bo).update({ "wounds.death": 1 });
    expect(one.text(attack)).toContain("Roll damage");
  });

  it("an opener who dies before rolling can yield the opposition", async () => {
    const { table, one, two, ada, bo } = archers();
    one.client.beforeRoll = () => false;
    const card = await one.roll(ada, "dodge", { declare: { situation: "active", opponent: bo } });
    table.actor(ada).setStatus("dead");
    await one.click(card, "Yield");
    expect(two.card(card).verdict?.text).toBe("Ada yields");
    expect(offerIds(two, card)).toEqual([]);
  });

  it("a wound's status that is set by hand raises the ND, and only the worst counts", async () => {
    const { table, one, ada } = archers();
    table.actor(ada).update({ "wounds.light": 1 });
    table.actor(ada).setStatus("seriousWound");
    expect(one.card(await one.roll(ada, "dodge")).target?.value).toBe("18");
  });
});

describe("secrets", () => {
  it("of a passive opposition hold when both players own both characters", async () => {
    const { table, gm, one, two, ada, bo } = archers();
    table.actor(ada).owners.add("player2");
    table.actor(bo).owners.add("player1");
    const card = await one.queueDice(9).roll(ada, "dodge", { declare: { situation: "passive", opponent: bo } });
    expect(offerIds(one, card)).not.toContain("resist");
    expect(gm.card(await gm.take(card, "resist")).notices).toEqual(["The sheet has no Psychology: Empathy stands in."]);
    await gm.click(card, "Reveal the outcome");
    expect(gm.card(card).target?.value).toBe("13");
    expect(one.card(card)).toMatchObject({ target: undefined, verdict: { tone: "success" } });
    expect(one.text(card)).not.toContain("for Bo");
    expect(two.cards).toEqual([]);
  });

  it("of an attack keep its NR from the dodger's dialog, which waits until it is revealed", async () => {
    const { gm, one, two, ada, bo } = archers();
    const attack = await one.target(bo).queueDice(9).roll(ada, "Bow", { hidden: true, difficulty: 15 });
    expect(offerIds(two, attack)).toEqual([]);
    await gm.click(attack, "Reveal the outcome");
    expect((await two.openOffer(attack, "answer:dodge")).text).toContain("Riposte at 3 NR");
  });
});

it("a riposte with no weapon in use says that it is bare-handed", async () => {
  const { one, two, ada, bo } = archers();
  const attack = await one.target(bo).queueDice(2).roll(ada, "Bow");
  const dodge = await two.queueDice(9).click(attack, "Dodge", { mastery: 2 });
  expect(two.text(await two.click(dodge, "Riposte"))).toContain("No weapon is in use: bare hands.");
});
