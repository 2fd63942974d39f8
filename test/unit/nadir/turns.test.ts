import { expect, test } from "vitest";
import type { House } from "../../../src/games/nadir/rules/house.ts";
import { refusalOf } from "../support/table.ts";
import { attack, duel, labelsOf, ranksOf, rowsOf, scene, turnOf } from "./scene.ts";

const DECLARE_FIRST = "Nobody acts until everyone has a rank and has declared.";

/** Maelwen and the scout Tudwal against a brigand and a raider who has three actions. */
function ambush(house: Partial<House> = {}) {
  const setup = scene(house);
  const { table, place, ward } = setup;
  const scout = place("tudwal", "player2");
  const brigand = place("brigand");
  const raider = place("raider");
  table.actor(raider).update({ implication: 3 });
  table.startCombat([ward, scout, brigand, raider]);
  return { ...setup, scout, brigand, raider, friend: table.join("player2") };
}

test("the first round lists declarations from the highest rank down, then actions from the lowest up", () => {
  expect(ranksOf(ambush().table)).toEqual([20, 18, 17, 14, 14, 17, 18, 20, 24, 27, 28, 30, 37, 40]);
});

test("nobody attacks before all have declared, even with an attack that takes no action", async () => {
  const { ward, player } = ambush();
  const dialog = await player.openRoll(ward, "Sword");
  expect(dialog.refusal).toBe(DECLARE_FIRST);
  expect(await refusalOf(dialog.enter({ overlap: true }).submit())).toBe(DECLARE_FIRST);
});

test("a round goes through the declarations, then through everyone's actions in turn", async () => {
  const { table, ward, scout, brigand, raider, gm, player, friend } = ambush();
  const steps: [string, () => Promise<unknown>][] = [
    ["20 raider", () => gm.act(raider, "declare")],
    ["18 brigand", () => gm.act(brigand, "declare")],
    ["17 maelwen", () => player.act(ward, "declare", { intention: "Hold <b>the ford</b>" })],
    ["14 tudwal", () => friend.act(scout, "declare")],
    ["14 tudwal", () => friend.act(scout, "act", { action: "longCharge" })],
    ["17 maelwen", () => attack(player, ward, "Sword", [brigand])],
    ["18 brigand", () => attack(gm, brigand, "Staff", [ward])],
    ["20 raider", () => attack(gm, raider, "Great axe", [ward])],
    ["27 maelwen", () => player.act(ward, "move")],
    ["27 maelwen", () => player.act(ward, "pass")],
    ["28 brigand", () => gm.act(brigand, "pass")],
    ["30 raider", () => attack(gm, raider, "Great axe", [ward])],
    ["37 maelwen", () => player.act(ward, "pass")],
    ["40 raider", () => attack(gm, raider, "Great axe", [ward])],
  ];
  for (const [turn, play] of steps) {
    expect(turnOf(table)).toBe(turn);
    await play();
  }
  expect(turnOf(table)).toBeUndefined();
  expect(table.rows[2].detail).toBe("“Hold <b>the ford</b>”");
});

test("a charge at two moves takes three actions, and ends in the next round", async () => {
  const { table, scout, friend } = ambush({ declarations: "never" });
  const menu = await friend.open(() => friend.act(scout, "act"));
  expect(menu.control("action")?.options).toContainEqual({
    value: "longCharge",
    label: "NADIR.action.longCharge",
    note: "3 actions",
  });
  await menu.enter({ action: "longCharge" }).submit();
  expect(table.rows.map(({ detail }) => detail)).toContain("Charge, 2 of 3");
  table.world.combat!.round = 2;
  expect(table.rows[0].detail).toBe("Charge, 3 of 3");
});

test("a charge overlaps no other action", async () => {
  const { ward, player } = duel();
  const charge = player.act(ward, "act", { action: "charge", overlap: true });
  expect(await refusalOf(charge)).toBe("A charge overlaps no other action.");
});

test("the first move of a round is free, and the next takes an action", async () => {
  const { ward, player } = duel();
  const moveLabel = () => player.turnActions(ward).find(({ id }) => id === "move")?.label;
  expect(moveLabel()).toBe("Move (free)");
  await player.act(ward, "move");
  expect(moveLabel()).toBe("Move (1 action)");
});

test("a weapon must be drawn before it attacks, and then changes the rank", async () => {
  const { table, ward, player } = duel();
  expect(await refusalOf(player.roll(ward, "Spear"))).toBe("“Spear” is not in hand: draw it first.");
  const spear = table.actor(ward).item("spear").id;
  const menu = await player.open(() => player.act(ward, "act"));
  expect(menu.control("action")?.options).toContainEqual({ value: spear, label: "Draw: Spear", note: "free" });
  await menu.enter({ action: spear }).submit();
  expect(turnOf(table)).toBe("16 maelwen");
});

/** Maelwen has spent her three actions, and the raider has one left. */
async function exhausted() {
  const setup = duel();
  const { table, ward, raider, gm, player } = setup;
  table.actor(raider).update({ implication: 3 });
  await player.act(ward, "pass");
  await gm.act(raider, "pass");
  await player.act(ward, "pass");
  const unanswered = await attack(gm, raider, "Great axe", [ward], 6, 6, 6);
  await player.act(ward, "pass");
  return { ...setup, unanswered };
}

test("a target who runs out of actions before answering takes the blow at its passive base", async () => {
  const { player, unanswered } = await exhausted();
  const blocked = "No action is left this round: no parry and no dodge.";
  expect(player.offers(unanswered)).toMatchObject([
    { label: "Parry", blocked },
    { label: "Dodge", blocked },
    { label: "Take the blow", blocked: "" },
  ]);
  await player.click(unanswered, "Take the blow");
  expect(rowsOf(player, unanswered)).toEqual(["no reaction (base threshold 16) · hit"]);
});

test("a target with no action left sets the threshold, and a correction to a miss takes its wounds back", async () => {
  const { table, ward, raider, gm, player } = await exhausted();
  table.actor(ward).update({ "wounds.open": 1 });
  const card = await attack(gm, raider, "Great axe", [ward], 5, 5, 4);
  expect(gm.text(card)).toContain("Threshold 14");
  expect(labelsOf(gm, card)).not.toContain("Parry");
  await player.click(card, "Suffer 2 wound levels");
  expect(table.read(ward, "wounds.open")).toBe(3);
  await gm.take(card, "correct", { difficulty: 1 });
  expect(gm.text(card)).toContain("missed");
  expect(table.read(ward, "wounds.open")).toBe(1);
});

test("an attack needs an action", async () => {
  const { ward, player } = await exhausted();
  expect((await player.openRoll(ward, "Sword")).refusal).toContain("Not enough actions this round");
});

async function duelWithDice(house: Partial<House>) {
  const setup = duel({ initiativeDie: true, ...house });
  await setup.player.queueDice(2).rollInitiative(setup.ward);
  await setup.gm.queueDice(1).rollInitiative(setup.raider);
  return setup;
}

test("the optional d10 is rolled once by each fighter, and adds to every rank", async () => {
  const { table, ward, raider, gm, player } = duel({ initiativeDie: true });
  await player.queueDice(2).rollInitiative(ward);
  expect(table.rows.filter(({ rank }) => rank === null)).toMatchObject([{ actor: raider }]);
  expect(await gm.rollInitiative(ward)).toBe("");
  await gm.queueDice(1).rollInitiative(raider);
  expect(ranksOf(table)).toEqual([19, 21, 29, 31, 39]);
});

test("a delay moves every action that is left", async () => {
  const { table, ward, player } = await duelWithDice({ delaying: true });
  expect(turnOf(table)).toBe("19 maelwen");
  await player.act(ward, "delay", { rank: 25 });
  expect(ranksOf(table)).toEqual([21, 25, 31, 35, 45]);
});

test("the dialog of a delay says why a rank will not do, and stays open", async () => {
  const { table, ward, player } = await duelWithDice({ delaying: true });
  const dialog = await player.open(() => player.act(ward, "delay"));
  expect(dialog.enter({ rank: 3 }).refusal).toContain("19");
  await dialog.enter({ rank: 25 }).submit();
  expect(ranksOf(table)).toEqual([21, 25, 31, 35, 45]);
  expect(table.read(ward, "receipts").at(-1).note).toBe("NADIR.turn.delay");
});

test("under the house rule, a reaction uses up the round's last action", async () => {
  const { table, ward, raider, gm, player } = await duelWithDice({ delaying: true, reactionUsesAction: true });
  await player.act(ward, "delay", { rank: 25 });
  const card = await attack(gm, raider, "Great axe", [ward], 9, 9, 9);
  expect(player.text(await player.queueDice(12, 12, 12).click(card, "Dodge"))).toContain("Used up the last action");
  expect(table.rows.at(-1)).toMatchObject({ rank: 45, detail: "Reaction", done: true });
});
