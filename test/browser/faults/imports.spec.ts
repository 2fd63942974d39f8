import { GAMES } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { dice, stage } from "./stage.ts";

for (const id of GAMES) {
  test(
    `${id}: an export edited by hand is read cleanly, or refused with its cause`,
    sweepUnless(id, "prophecy"),
    async ({ createWorld }) => {
      const { gm, facts, hero } = await stage(createWorld, id);
      const exported = await gm.page.evaluate((uuid) => fromUuidSync(uuid).toCompendium(), hero.actor);
      const score = `system.${facts.score}`;
      /** Imports the export with these changes, and gives what the user is told. */
      const importWith = (changes: object | string) =>
        gm.page.evaluate(
          async ({ uuid, exported, changes }) => {
            const told = previewTable.notifications.length;
            for (const [path, value] of typeof changes === "string" ? [] : Object.entries(changes))
              foundry.utils.setProperty(exported, path, value);
            await fromUuidSync(uuid).importFromJSON(typeof changes === "string" ? changes : JSON.stringify(exported));
            return previewTable.notifications
              .slice(told)
              .map(({ text }) => text)
              .join();
          },
          { uuid: hero.actor, exported, changes },
        );
      const stored = () => gm.page.evaluate((uuid) => fromUuidSync(uuid).toCompendium(), hero.actor);

      expect(await importWith({})).toBe("");
      expect(await stored()).toMatchObject({
        system: exported.system,
        items: exported.items.map(({ system }) => ({ system })),
      });
      expect(
        await importWith({ [score]: " 6,0", "system.adjustments.initiative": "−1", "system.creating": "FAUX" }),
      ).toBe("");
      expect(await gm.read(hero.actor, score)).toBe(6);
      expect(await gm.read(hero.actor, "system")).toMatchObject({ adjustments: { initiative: -1 }, creating: false });

      const before = await stored();
      for (const value of [2.5, "2,5", "six", "", null, 5000, -5000]) {
        expect(await importWith({ [score]: value }), String(value)).toContain(score);
      }
      expect(await importWith({ "system.creating": "maybe" })).toContain("system.creating");
      expect(await importWith({ "system.Notes": "A key with the wrong case" })).toContain("system.Notes");
      expect(await importWith({ "items.0.system.format": "one" })).toContain(exported.items[0].name);
      expect(await importWith({ name: "n".repeat(121) })).toContain("120 characters");
      expect(await importWith({ type: "character" })).toContain(`${exported.name} › type`);
      expect(await importWith({ name: " " })).toContain("name: ");
      expect(await importWith('{"name": "Cut short"')).toContain("not valid JSON");
      expect(await stored()).toEqual(before);

      await gm.startCombat([hero.token]);
      await dice(gm, "high");
      await gm.page.evaluate(() => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)));
      await expect((await gm.showTab("combat")).locator(".q-rank").first()).toHaveText(/^−?\d+$/);
    },
  );
}
