import { expect, type Seat, test } from "../support/table.ts";
import {
  button,
  card,
  character,
  correct,
  dialog,
  expectPools,
  fill,
  openTab,
  pools,
  posted,
  roll,
  skill,
  sword,
} from "./scene.ts";

const arms = [skill("edgedWeapons", "Edged weapons", 6), skill("dodge", "Dodge", 6), sword];
const mail = { type: "prophecyArmour", name: "Mail", system: { protection: 10, equipped: true } };
const SHIFT = { modifiers: ["Shift" as const] };

async function rollDamage(seat: Seat, attack: string, faces: number[]) {
  await seat.queueDice(...faces);
  return posted(seat, () => card(seat, attack).getByRole("button", { name: "Roll damage" }).click());
}

test("P10 P11 P14-P16 aimed attacks, dodges, a riposte and wounds, one row an action", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const [gm, one, two] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const scores = { attributes: { physical: 8 }, ...pools(6, 2) };
  const ada = await character(gm, "Ada", "player1", scores, arms);
  const bo = await character(gm, "Bo", "player2", { ...scores, characteristics: { perception: 2 } }, [...arms, mail]);
  const tokens = [(await gm.placeToken(ada)).token, (await gm.placeToken(bo)).token];
  await gm.startCombat(tokens);
  for (const [seat, faces] of [
    [one, [9, 2, 6]],
    [two, [7, 3]],
  ] as const) {
    await seat.queueDice(...faces);
    await (await seat.showTab("combat")).getByRole("button", { name: "Roll initiative" }).first().click(SHIFT);
    await expect(seat.tracker.getByRole("button", { name: "Roll initiative" })).toHaveCount(0);
    await seat.showTab("chat");
  }
  await expect(await gm.showTab("combat")).toContainText(/10.*Ada.*8.*Bo.*7.*Ada.*4.*Bo.*3.*Ada/s);
  await gm.showTab("chat");
  await one.target(tokens[1] ?? "");
  const strike = button(await openTab(one, ada, "combat"), "Sword");

  const short = await roll(one, strike, { zone: "bare" }, [6]);
  await expect(card(one, short)).toContainText("Zone missed: a plain attack with 1 NR");
  const failed = await roll(two, button(card(two, short), "Dodge"), { modifier: -2 }, [1]);
  await expect(button(card(two, failed), "Spend 2 Chance")).toBeVisible();
  await expect(card(one, short)).not.toContainText("Roll damage");
  await button(card(two, failed), "Accept the result").click();
  const scratch = await rollDamage(one, short, [4]);
  await card(two, scratch).getByRole("button", { name: "Apply 9 damage" }).click();
  await expect.poll(() => gm.read(bo, "system.wounds.scratch")).toBe(1);

  const weak = await roll(one, strike, {}, [2]);
  const dodge = await roll(two, button(card(two, weak), "Dodge"), { mastery: 3 }, [8]);
  await expect(card(one, weak)).toContainText("dodges");
  const riposte = await roll(two, button(card(two, dodge), "Riposte"), {}, [3]);
  await button(card(one, riposte), "Take the blow").click();
  await card(one, await rollDamage(two, riposte, []))
    .getByRole("button", { name: "Apply 15 damage" })
    .click();
  await expect.poll(() => gm.read(ada, "system.wounds.light")).toBe(1);

  const deadly = await roll(one, strike, { zone: "vital", mastery: 6, modifier: 6 }, [10]);
  await expect(card(one, deadly)).toContainText(/ND 16.*4 NR.*Zone reached: 1 NR left/s);
  await expect(card(two, deadly).getByRole("button", { name: "Dodge" })).toContainText("No action left");
  await button(card(two, deadly), "Take the blow").click();
  const blow = await rollDamage(one, deadly, [7]);
  await card(two, blow).getByRole("button", { name: "Apply 22 damage" }).click();
  await expect(card(one, blow)).toContainText("Fatal wound");
  await expect.poll(() => gm.page.evaluate((uuid) => [...fromUuidSync(uuid).statuses], bo)).toEqual(["fatalWound"]);
  await button(card(two, blow), "Undo").click();
  await expect.poll(() => gm.read(bo, "system.health")).toEqual({ value: 8, max: 9 });
  await expectPools(gm, ada, 0, 2);
  await expect(await gm.showTab("combat")).toContainText("The round is over");
});

test("five players fight six unlinked copies, one hidden and one deleted in mid-contest", async ({ createWorld }) => {
  test.slow();
  const table = await createWorld({ game: "prophecy" });
  const gm = await table.join("gm");
  const model = await gm.importActor("quatuor.prophecy-actors", "brigand");
  const foes = [];
  for (let index = 0; index < 6; index++)
    foes.push(await gm.placeToken(model, { name: `Foe ${index}`, hidden: index === 5 }));
  const players = [];
  for (const name of ["player1", "player2", "player3", "player4", "player5"] as const) {
    const uuid = await character(gm, name, name, { attributes: { physical: 8 }, ...pools(2, 2) }, arms);
    players.push({ seat: await table.join(name), uuid, token: (await gm.placeToken(uuid)).token });
  }
  await gm.startCombat([...players, ...foes].map(({ token }) => token));

  for (const [index, { seat, uuid }] of players.entries()) {
    const foe = foes[index]?.token ?? "";
    await seat.target(foe);
    const attack = await roll(seat, button(await openTab(seat, uuid, "combat"), "Sword"), {}, [2]);
    if (index === 4) await gm.delete(foe);
    await button(card(gm, attack), "Take the blow").click();
    const damage = await rollDamage(seat, attack, []);
    if (index < 4) await card(gm, damage).getByRole("button", { name: "Apply 10 damage" }).click();
    await expect(await seat.showTab("combat")).toContainText("Foe 0");
    await expect(seat.page.locator("body")).not.toContainText("Foe 5");
  }
  const scratches = [...foes.filter((_, index) => index !== 4).map(({ actor }) => actor), model];
  await expect
    .poll(() => Promise.all(scratches.map((uuid) => gm.read(uuid, "system.wounds.scratch"))))
    .toEqual([1, 1, 1, 1, 0, 0]);
});

test("P6 P11 P14 with no map, Chance hits but reaches no zone, and a full level spills", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ada = await character(gm, "Ada", "player1", pools(0, 4), arms);
  const bo = await character(gm, "Bo", "player2", { wounds: { light: 2 } }, []);
  const attack = await roll(player, button(await openTab(player, ada, "combat"), "Sword"), { zone: "light" }, [3]);
  await button(card(player, attack), "Spend 3 Chance").click();
  await expect(card(player, attack)).toContainText("a plain attack with 0 NR");
  const damage = await rollDamage(player, attack, []);
  await correct(gm, damage, { targets: bo });
  await card(gm, damage).getByRole("button", { name: "Apply 15 damage" }).click();
  await expect.poll(() => gm.read(bo, "system.wounds")).toMatchObject({ light: 2, serious: 1 });
  await correct(gm, damage, { modifier: -5 });
  await card(gm, damage).getByRole("button", { name: "Apply 10 damage" }).click();
  await expect.poll(() => gm.read(bo, "system.wounds")).toMatchObject({ scratch: 1, light: 2, serious: 0 });

  await button(await openTab(player, ada, "combat"), "Sword").click();
  await fill(player, { zone: "light" });
  await expect(dialog(player)).toContainText("House rule: 50% of the armour counts.");
});
