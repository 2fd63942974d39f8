import { expect, test } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { ATTACK } from "../../../src/games/nadir/cards/types.ts";
import { refusalOf } from "../support/table.ts";
import { attack, duel, ranksOf, rowsOf, scene, turnOf } from "./scene.ts";

const OVERLAPPED = { declare: { overlap: true } };
const CHARGE_OVERLAP = "A charge overlaps no other action.";

test("an attack left open is defended with the actions of its own round", async () => {
  const { table, ward, raider, gm, player } = duel({ reactionUsesAction: true });
  const first = await attack(gm, raider, "Great axe", [ward], 9, 9, 9);
  const second = await attack(gm, raider, "Great axe", [ward], 9, 9, 9);
  await player.act(ward, "pass");
  await player.act(ward, "pass");
  await gm.nextRound();
  await player.click(first, "Dodge");
  expect(table.rows.filter(({ done }) => done)).toEqual([]);
  expect(await refusalOf(player.click(second, "Dodge"))).toContain("No action is left");
});

test("drawing a weapon moves only the ranks still to come", async () => {
  const { table, ward, raider, gm, player } = duel();
  await attack(player, ward, "Sword", [raider]);
  await gm.act(raider, "pass");
  await player.act(ward, "act", { action: table.actor(ward).item("spear").id });
  expect(ranksOf(table)).toEqual([17, 20, 26, 30, 36]);
});

test("a later change of Décision or armour rewrites neither declarations nor actions", async () => {
  const { table, ward, raider, gm, player } = duel({ declarations: "first" });
  await gm.act(raider, "declare");
  await player.act(ward, "declare", { rank: 1 });
  await player.act(ward, "pass");
  table.actor(ward).update({ "traits.perception": 12 });
  table.actor(ward).addItem(table.packItem("mail", { equipped: true }));
  expect(ranksOf(table)).toEqual([20, 17, 18, 20, 30, 32, 42]);
});

test("a lower Implication keeps the rows already played, and takes those to come", async () => {
  const { table, ward, raider, gm, player } = duel();
  await player.act(ward, "pass");
  await gm.act(raider, "pass");
  await player.act(ward, "pass");
  table.actor(ward).update({ implication: 1 });
  expect(ranksOf(table)).toEqual([17, 20, 27, 30]);
  await gm.nextRound();
  expect(ranksOf(table)).toEqual([17, 20, 30]);
});

test("a lower Implication does not bring back a charge that was paid", async () => {
  const { table, ward, gm, player } = duel();
  await player.act(ward, "act", { action: "longCharge" });
  await gm.nextRound();
  table.actor(ward).update({ implication: 1 });
  expect(table.rows.filter(({ actor }) => actor === ward)).toMatchObject([{ rank: 17, done: false }]);
});

test("a higher Implication does not pay for a charge in a round that has ended", async () => {
  const { table, ward, raider, gm, player } = duel();
  await player.act(ward, "pass");
  await gm.act(raider, "act", { action: "longCharge" });
  await gm.nextRound();
  table.actor(raider).update({ implication: 3 });
  expect(table.rows.filter(({ actor }) => actor === raider).map(({ done }) => done)).toEqual([true, false, false]);
});

test("the end of a charge keeps its rank in the next round", async () => {
  const { table, ward, raider, gm, player } = duel();
  await player.act(ward, "pass");
  await gm.act(raider, "act", { action: "longCharge" });
  await gm.nextRound();
  table.actor(raider).item("axe").update({ equipped: false });
  expect(table.rows.filter(({ actor }) => actor === raider)).toMatchObject([{ rank: 20, done: true }, { rank: 27 }]);
});

test("marks of release 1.0 still read, and keep their rank from the next action on", async () => {
  const { table, ward, raider, gm, player } = duel();
  const mark = { id: "old", combat: table.world.combat!.id, round: 1, kind: "act", value: 1, note: "attack" };
  table.actor(ward).update({ marks: [mark] });
  await gm.act(raider, "pass");
  expect(turnOf(table)).toBe("27 maelwen");
  await player.act(ward, "act", { action: table.actor(ward).item("spear").id });
  expect(ranksOf(table)).toEqual([17, 20, 26, 30, 36]);
});

test("sheathing takes an action, frees the later ranks of the weapon, and can be undone", async () => {
  const { table, ward, raider, gm, player } = duel();
  await player.act(ward, "pass");
  await gm.act(raider, "act", { action: `sheathe:${table.actor(raider).item("axe").id}` });
  expect(ranksOf(table)).toEqual([17, 20, 27, 27, 37]);
  expect(await refusalOf(gm.roll(raider, "Great axe"))).toContain("not in hand");
  await gm.previousTurn();
  expect(ranksOf(table)).toEqual([17, 20, 27, 30, 37]);
});

test("the menu offers no attack, which has a roll, and no sheathing of bare hands", async () => {
  const { ward, player } = duel();
  const menu = await player.open(() => player.act(ward, "act"));
  expect(menu.text).toContain("To attack, click a weapon");
  expect(menu.text).toContain("Take out another object");
  expect(menu.text.match(/Sheathe: \w+/g)).toEqual(["Sheathe: Sword"]);
  expect(await refusalOf(menu.enter({ action: "attack" }).submit())).toContain("this choice is not available");
});

test("the card refuses a weapon that has left the hand since it was declared", async () => {
  const { table, ward, raider, player } = duel();
  const { data } = table.card(await attack(player, ward, "Sword", [raider]));
  table.actor(ward).item("sword").update({ equipped: false });
  expect(await refusalOf(player.post(ward, () => draftOf(ATTACK, data)))).toContain("“Sword” is not in hand");
});

test("a weapon that has parried cannot be undrawn", async () => {
  const { table, ward, raider, gm, player } = duel();
  const spear = table.actor(ward).item("spear").id;
  await player.act(ward, "act", { action: spear });
  const drawing = table.read(ward, "receipts").at(-1).key;
  await player.take(await attack(gm, raider, "Great axe", [ward], 9, 9, 9), `answer:parry-${spear}`);
  expect(await refusalOf(player.undoLogLine(ward, drawing))).toContain("“Parry” came later");
});

test("an NPC moves and, as a Ward, disengages for free out of turn", async () => {
  const { table, raider, gm } = duel();
  table.actor(raider).addItem(table.packItem("ward"));
  await gm.act(raider, "move");
  await gm.act(raider, "disengage");
  expect(gm.turnActions(raider).map(({ id }) => id)).toEqual(["disengage"]);
  expect(table.rows.filter(({ done }) => done)).toEqual([]);
});

test("an action overlaps the one before it, and a third cannot join them", async () => {
  const { table, ward, player } = duel();
  expect(await refusalOf(player.roll(ward, "Sword", OVERLAPPED))).toContain("no action to overlap");
  await player.act(ward, "move");
  await player.act(ward, "act", { action: "look", overlap: true });
  expect(await refusalOf(player.roll(ward, "Sword", OVERLAPPED))).toBe("At most two actions overlap.");
  await player.roll(ward, "Sword");
  await player.roll(ward, "Sword", OVERLAPPED);
  expect(await refusalOf(player.roll(ward, "Sword", OVERLAPPED))).toBe("At most two actions overlap.");
  expect(table.rows.filter(({ done }) => done)).toHaveLength(1);
});

/** The raider's long charge takes the first of his actions in round two. */
async function charging(savedByFirstRelease: boolean) {
  const setup = duel({}, { savedByFirstRelease });
  await setup.player.act(setup.ward, "pass");
  await setup.gm.act(setup.raider, "act", { action: "longCharge" });
  return setup;
}

test("a charge allows no overlap and no free move until the fighter's next rank", async () => {
  const { ward, raider, gm, player } = await charging(false);
  expect(await refusalOf(gm.roll(raider, "Great axe", OVERLAPPED))).toBe(CHARGE_OVERLAP);
  await gm.nextRound();
  expect(await refusalOf(gm.act(raider, "move"))).toBe(CHARGE_OVERLAP);
  await player.act(ward, "pass");
  await player.act(ward, "pass");
  expect(gm.turnActions(raider)).toContainEqual({ id: "move", label: "Move (free)", blocked: "" });
});

test("a world saved by release 1.0 keeps its unlimited overlaps", async () => {
  const { table, raider, gm } = await charging(true);
  await gm.roll(raider, "Great axe", OVERLAPPED);
  await gm.roll(raider, "Great axe", OVERLAPPED);
  expect(table.cards).toHaveLength(2);
  await gm.nextRound();
  expect(gm.turnActions(raider)).toContainEqual({ id: "move", label: "Move (free)", blocked: "" });
});

test("a surprise holds for one attack", async () => {
  const { ward, raider, gm, player } = duel();
  const first = await player
    .target(raider)
    .queueDice(9, 9, 9)
    .roll(ward, "Sword", { declare: { surprise: true } });
  const second = await attack(player, ward, "Sword", [raider], 9, 9, 9);
  expect([rowsOf(player, first), rowsOf(gm, second)]).toEqual([["no reaction · hit"], ["has yet to answer"]]);
});

test("someone who has succumbed has no turn, even once the tracker's mark is lifted", async () => {
  const { table, ward, raider, gm } = duel();
  table.actor(ward).update({ "wounds.open": 7 });
  table.actor(ward).setStatus("dead", false);
  expect(table.rows.map(({ actor }) => actor)).toEqual([raider, raider]);
  expect(gm.turnActions(ward)).toEqual([]);
});

test("an attack says when its encounter has not begun", async () => {
  const { table, ward, player } = scene();
  table.startCombat([ward], { begin: false });
  expect(player.text(await player.roll(ward, "Sword"))).toContain("The encounter has not begun");
});
