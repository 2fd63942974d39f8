import { expect, test } from "../support/table.ts";
import {
  answer,
  clock,
  dialogOf,
  open,
  PACK,
  pick,
  pip,
  press,
  rollInitiative,
  rowOf,
  statusesOf,
  submit,
  valueOf,
} from "./play.ts";

test("two players fight a captain and three copies of one sbire", async ({ createWorld }) => {
  test.slow();
  const table = await createWorld({ game: "loss" });
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const ysaure = await gm.placeToken(await gm.importActor(PACK, "ysaure", ["player1"]), { metres: 39 });
  const tarek = await gm.placeToken(await gm.importActor(PACK, "tarek", ["player2"]));
  const captain = await gm.placeToken(await gm.importActor(PACK, "captain"), { metres: 38 });
  const raider = await gm.importActor(PACK, "raider");
  const copy = (name: string) => gm.placeToken(raider, { name, metres: 40 });
  const raiders = [await copy("Raider A"), await copy("Raider B"), await copy("Raider C")] as const;
  await gm.startCombat([ysaure, tarek, captain, ...raiders].map(({ token }) => token));

  await test.step("L19 declarations, initiative and a move", async () => {
    await one.showTab("combat");
    await rowOf(one, "Ysaure").getByRole("button", { name: "Declare" }).click();
    await dialogOf(one).getByLabel("Intent").fill("The captain is mine");
    await dialogOf(one).locator("[type=submit]").click();
    await rollInitiative(one, "Ysaure", 10);
    await rollInitiative(two, "Tarek", 2);
    for (const [name, face] of [
      ["Dravenne", 2],
      ["Raider A", 1],
      ["Raider B", 1],
      ["Raider C", 1],
    ] as const)
      await rollInitiative(gm, name, face);
    await expect(gm.tracker).toContainText("The captain is mine");
    await expect(gm.tracker).toContainText("Phase 17");
    await rowOf(one, "Ysaure").getByRole("button", { name: "Move (2)" }).click();
    await expect(gm.tracker).toContainText("Phase 15");
  });

  await test.step("L22 a feint, used by a blow that fails and arms the foe (L21)", async () => {
    await one.target(captain.token);
    await pip(await open(one, ysaure.actor, "Cutlass", "Combat"), "raises", 1);
    const attack = await submit(one, 5);
    await expect((await answer(gm, attack, "Dodge", 2)).on(one)).toContainText("Against 20");
    await pick(one, attack, "feint");
    await valueOf(one, ysaure.actor, "bank").toMatchObject([{ against: captain.actor }]);
    const damage = await answer(one, attack, "Roll damage (1d10)", 10);
    await press(gm, damage, "Apply 11 damage");
    await statusesOf(gm, captain.actor).toEqual(["serious"]);

    const dialog = await open(one, ysaure.actor, "Cutlass", "Combat");
    await expect(dialog.getByLabel("Feint +1")).toBeChecked();
    await pip(dialog, "raises", 3);
    await expect((await submit(one, 2)).on(two)).toContainText("gains 3 free raises");
    await valueOf(one, ysaure.actor, "bank").toEqual([]);
  });

  await test.step("L24 a shot at 40 m fells one sbire alone (L28)", async () => {
    await two.target(raiders[1].token);
    const dialog = await open(two, tarek.actor, "Bow", "Combat");
    await expect(dialog).toContainText("Range 10");
    await pip(dialog, "raises", 1);
    const shot = await submit(two, 9);
    await expect(shot.on(gm).getByRole("button", { name: "Parry" })).toContainText("fitting shield");
    await answer(gm, shot, "Dodge", 3);
    await press(gm, shot, "out of the fight");
    await statusesOf(gm, raiders[1].actor).toEqual(["dead"]);
    expect([await gm.read(raiders[0].actor, "system.wounds"), await gm.read(raider, "system.wounds")]).toEqual([0, 0]);
  });

  await test.step("L20 no dodge at 0 points, and the foe's raises make the wound Fatal (L27)", async () => {
    await one.showTab("combat");
    await rowOf(one, "Ysaure").getByRole("button", { name: "Other action" }).click();
    await dialogOf(one).getByLabel("Initiative cost").fill("9");
    await dialogOf(one).locator("[type=submit]").click();
    await gm.target(ysaure.token);
    await (await open(gm, captain.actor, "Cutlass", "Combat")).getByLabel("Free raises as effects").selectOption("3");
    const attack = await submit(gm, 5);
    await valueOf(gm, captain.actor, "bank").toEqual([]);
    await one.showTab("chat");
    const dodge = attack.on(one).getByRole("button", { name: "Dodge" });
    await expect(dodge).toContainText("Not enough initiative points: 0 of 1");
    await expect(dodge).toBeDisabled();
    await press(one, attack, "Take the hit");
    for (const dice of [2, 3, 4]) {
      await pick(gm, attack, "damage");
      await expect(attack.on(gm)).toContainText(`${dice}d10`);
    }
    const damage = await answer(gm, attack, "Roll damage", 8, 8, 8, 8);
    await press(one, damage, "Apply 35 damage");
    await statusesOf(one, ysaure.actor).toEqual(["fatal"]);
    await expect((await answer(one, damage, "Stay conscious", 2)).on(gm)).toContainText("Stays conscious");
  });

  await test.step("L13 Destin denies a death, and the Instant calls for another test (L29)", async () => {
    await open(gm, raiders[0].actor, "Short sword", "Combat");
    const attack = await submit(gm, 9);
    await press(one, attack, "Take the hit");
    const damage = await answer(gm, attack, "Roll damage", 9);
    await press(one, damage, "Apply 10 damage");
    await statusesOf(one, ysaure.actor).toEqual(["dead"]);
    await press(one, damage, "Deny death");
    await statusesOf(one, ysaure.actor).toEqual(["fatal"]);
    expect(await one.read(ysaure.actor, "system")).toMatchObject({ destiny: 0, wounds: 39 });
    await answer(one, await clock(gm, "End of the Instant"), "Stay conscious", 1, 5);
    await statusesOf(one, ysaure.actor).toEqual(["fatal", "unconscious"]);
  });
});

test("opposed effects, outright wounds and Échelles, with no map", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hero = await gm.importActor(PACK, "ysaure", ["player1"]);
  const ally = await gm.importActor(PACK, "tarek", ["player2"]);
  const [captain, beast] = [await gm.importActor(PACK, "captain"), await gm.importActor(PACK, "beast")];
  for (const uuid of [captain, beast]) await gm.update(uuid, { "ownership.default": 1 });
  const strike = async (foe: string, raises: number, ...ticks: string[]) => {
    const dialog = await open(player, hero, "Cutlass", "Combat");
    for (const tick of [foe, ...ticks]) await dialog.getByLabel(tick).check();
    await pip(dialog, "raises", raises);
    return submit(player, 10, 10, 5);
  };

  const sweep = await strike("Dravenne", 5, "Target surprised");
  await pick(player, sweep, "protect");
  await dialogOf(player).locator("[type=submit]").click();
  await valueOf(gm, ally, "bank").toMatchObject([{ use: "defence" }]);
  await pick(player, sweep, "zone");
  await press(gm, sweep, "hampered");
  await valueOf(gm, captain, "bank").toMatchObject([{ use: "hindrance", count: 2 }]);
  await pick(player, sweep, "knockDown");
  const opposition = await answer(player, sweep, "Knock down: oppose", 9);
  await press(gm, await answer(gm, opposition, "Oppose", 2), "knocked down");
  await statusesOf(gm, captain).toEqual(["prone"]);

  const kill = await strike("Dravenne", 5);
  await expect(kill.on(player)).toContainText("Target prone: 2 free");
  await expect((await answer(gm, kill, "Parry", 2)).on(gm)).toContainText("Against 60");
  await pick(player, kill, "kill");
  await press(gm, kill, "Fatal wound");
  await valueOf(gm, captain, "wounds").toBe(31);
  await expect(kill.on(gm).getByRole("button", { name: "Roll damage" })).toHaveCount(0);

  for (const [ticks, amount] of [
    [[], 1],
    [["one Échelle up"], 12],
  ] as const) {
    const blow = await strike("Hullbreaker", 0, ...ticks);
    await press(gm, blow, "Take the hit");
    await expect((await answer(player, blow, "Roll damage", 8)).on(gm)).toContainText(`Apply ${amount} damage`);
  }
  await valueOf(gm, hero, "destiny").toBe(0);
});
