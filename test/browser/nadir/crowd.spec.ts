import { expect, test } from "../support/table.ts";
import { attack, offer, quickRoll, reads, rulesOf, sample } from "./scene.ts";

test("five players fight six copies of one NPC, one hidden and one deleted in mid-contest", async ({ createWorld }) => {
  test.slow();
  const table = await createWorld(rulesOf({ declarations: "never" }));
  const gm = await table.join("gm");
  const brigand = await sample(gm, "brigand");
  const foes = [];
  for (const name of ["Foe A", "Foe B", "Foe C", "Foe D", "Foe E", "Lurker"]) {
    foes.push(await gm.placeToken(brigand, { name, hidden: name === "Lurker" }));
  }
  const duels = [];
  for (const [index, foe] of foes.slice(0, 5).entries()) {
    const name = `player${index + 1}`;
    duels.push({ foe, seat: await table.join(name), hero: await gm.placeToken(await sample(gm, "maelwen", name)) });
  }
  await gm.startCombat([...foes, ...duels.map(({ hero }) => hero)].map(({ token }) => token));

  for (const [index, { seat, hero, foe }] of duels.entries()) {
    await expect(seat.messages).toHaveCount(index);
    await attack(seat, hero.actor, "Sword", [foe.token], 9, 9, 9);
  }
  const cards = gm.messages.filter({ hasText: "Sword" });
  await expect(cards).toHaveCount(5);
  await gm.delete(foes[4]?.token ?? "");

  await quickRoll(gm, offer(cards.nth(0), "Parry"), 12, 12, 12);
  await quickRoll(gm, offer(cards.nth(1), "Dodge"), 1, 1, 1);
  for (const index of [2, 3, 4]) await offer(cards.nth(index), "Take the blow").click();
  for (const index of [1, 2, 3]) await offer(cards.nth(index), "Suffer 1 wound level").click();
  await expect(cards.nth(4)).not.toContainText("has yet to answer");

  for (const [index, levels] of [0, 1, 1, 1].entries())
    await reads(gm, foes[index]?.actor ?? "", "wounds.open").toBe(levels);
  await reads(gm, brigand, "wounds.open").toBe(0);
  await reads(gm, foes[5]?.actor ?? "", "wounds.open").toBe(0);
  for (const { seat } of duels) {
    await expect(seat.messages.filter({ hasText: "damage applied" })).toHaveCount(3);
    await expect(await seat.showTab("combat")).toContainText("Foe D");
    await expect(seat.tracker).not.toContainText(/Lurker|Foe E/);
  }
});
