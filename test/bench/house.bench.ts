import { measureHouseChange, putAwayScenes } from "../browser/map/scenes.ts";
import { importCast } from "../browser/support/cast.ts";
import { expect, test } from "../browser/support/table.ts";

test("a change of house rule prepares only the actors in use", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const [foe] = (await importCast(gm, "loss")).foes;
  for (let placed = 0; placed < 8; placed += 1) await gm.placeToken(foe, { actorLink: false });
  await putAwayScenes(gm, foe, 29, 60);
  const { prepared, inUse } = await measureHouseChange(gm, "lossRules", { levelPoints: 5 });
  const what = "Actors prepared by a change of house rule, with 30 scenes";
  const verdict = prepared <= inUse ? "pass" : "MISS";
  console.log(
    `\n| What | Target | Found | |\n|---|---|---|---|\n| ${what} | ≤ ${inUse} | ${prepared} | ${verdict} |\n`,
  );
  expect(prepared).toBeLessThanOrEqual(inUse);
});
