import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { roll } from "../support/cast.ts";
import { longSweep } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { itemNames, seatParty } from "../table/party.ts";
import { LOTS, NAMES } from "./lots.ts";
import { ImportWindow } from "./window.ts";

const MOST_GESTURES = 30;

/** The UUID of the world's document of that name, or of this actor's item. */
const uuidOf = ({ page }: Seat, name: string, owner = ""): Promise<string> =>
  page.evaluate(
    ([name, owner]) => {
      const documents = owner ? fromUuidSync(owner).items.contents : [...game.items, ...game.actors];
      return documents.find((document: any) => document.name === name).uuid;
    },
    [name, owner],
  );

for (const id of GAME_IDS) {
  test(
    `${id}: 30 skills, 15 weapons, 20 powers and 10 NPCs take at most 30 gestures, and roll`,
    longSweep(id, "prophecy"),
    async ({ createWorld }) => {
      const lot = entryFor(id, LOTS, "import/lots.ts");
      const { gm, hero } = await seatParty(createWorld, id);
      const window = await new ImportWindow(gm).open();
      async function confirm(count: number) {
        await expect(window.rows.and(gm.page.locator("[data-fate=new]"))).toHaveCount(count);
        await window.write("confirm");
        await expect(window.status).toContainText(`${count} new`);
      }

      await window.paste(lot.skills);
      await confirm(30);
      await window.paste(lot.weapons);
      await confirm(15);
      await window.paste(lot.npcs);
      await confirm(10);
      await window.paste(lot.powers);
      await window.choose("place", hero);
      await confirm(20);
      expect(window.gestures).toBeLessThanOrEqual(MOST_GESTURES);

      expect(await itemNames(gm, hero)).toEqual(expect.arrayContaining([...NAMES.skills, ...NAMES.powers]));
      const [skill, weapon, power, foe] = [NAMES.skills, NAMES.weapons, NAMES.powers, NAMES.npcs].map(([name]) => name);
      const uuids = {
        skill: await uuidOf(gm, skill, hero),
        weapon: await uuidOf(gm, weapon),
        power: await uuidOf(gm, power, hero),
        npc: await uuidOf(gm, foe),
      };
      expect(await gm.read(uuids.power, "type")).toBe(lot.powerType);
      for (const [what, values] of Object.entries(lot.expected)) {
        for (const [path, value] of Object.entries(values)) {
          expect(await gm.read(uuids[what], `system.${path}`), `${what} ${path}`).toEqual(value);
        }
      }

      await gm.closeWindows();
      await gm.showTab("chat");
      for (const [actor, ref] of [
        [hero, skill],
        [hero, power],
        [uuids.npc, weapon],
      ]) {
        expect(await roll(gm, actor, ref), `${ref}: ${(await gm.notifications()).join()}`).not.toBeNull();
        await expect(gm.lastMessage).toContainText(ref);
      }
      await expect(gm.lastMessage, "the weapon finds the NPC's skill").toContainText(lot.training);
    },
  );
}
