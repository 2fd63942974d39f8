import { expect, test } from "../support/table.ts";
import { attack, button, dialogOf, offer, openTab, quickRoll, reads, rulesOf, sample } from "./scene.ts";

test("N10 one roll meets each target's own threshold, and nobody attacks out of the rules", async ({ createWorld }) => {
  const gm = await (await createWorld(rulesOf({}))).join("gm");
  const place = async (slug: string) => gm.placeToken(await sample(gm, slug));
  const [ward, brigand, wolf, raider] = [
    await place("maelwen"),
    await place("brigand"),
    await place("wolf"),
    await place("raider"),
  ];
  for (const { actor } of [brigand, wolf]) await gm.update(actor, { "system.reacts": false });

  // Against Maelwen's maîtrise of −3, the brigand sets a threshold of 7, the wolf 15, and her own skill is 16.
  const unopposed = await attack(gm, ward.actor, "Sword", [brigand.token, wolf.token], 3, 3, 3);
  await expect(unopposed.locator(".q-sides li")).toHaveText([/base 10\) · hit/, /base 18\) · missed/]);
  await expect(unopposed).not.toContainText("Threshold");

  const mixed = await attack(gm, ward.actor, "Sword", [wolf.token, raider.token], 6, 6, 6);
  await quickRoll(gm, offer(mixed, "Parry"), 12, 12, 12);
  await expect(mixed.locator(".q-sides li")).toHaveText([/hit/, /blow stopped/]);
  await offer(mixed, "Suffer 1 wound level").click();
  await reads(gm, wolf.actor, "wounds.open").toBe(1);
  await reads(gm, raider.actor, "wounds.open").toBe(0);

  await gm.startCombat([ward.token, brigand.token]);
  await button(await openTab(gm, ward.actor, "Combat"), "Sword").click();
  await dialogOf(gm)
    .getByRole("checkbox", { name: /Overlaps/ })
    .check();
  await dialogOf(gm).locator("[type=submit]").click();
  await expect.poll(() => gm.notifications()).toContainEqual(expect.stringContaining("Nobody acts until"));
  await gm.closeWindows();

  await gm.update(brigand.actor, { "system.wounds.open": 4 });
  await button(await openTab(gm, brigand.actor, "Combat"), "Staff").click();
  await expect(dialogOf(gm)).toContainText("Succumbs to wounds");
});
