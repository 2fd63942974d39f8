import { expect, test } from "vitest";
import { declareRequest } from "../../../src/core/ui/gm/request-dialogs.ts";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { gather } from "./scene.ts";

function scene() {
  const gathered = gather("bastien", "ysaure");
  const party = () => [gathered.hero, gathered.ally].map((uuid) => gathered.table.actor(uuid).system);
  const ask = (values: object) =>
    gathered.gm.post("", (client) => declareRequest(client, chiaroscuro, party()), values);
  return { ...gathered, ask };
}

test("a request for a missing skill is rolled on its usual characteristic, at the difficulty asked", async () => {
  const { table, one, ask } = scene();
  const dialog = await one.openOffer(await ask({ ref: "furtivite", difficulty: 22 }), "answer:roll");
  expect(dialog.control("difficulty")?.blocked).toBeDefined();
  expect(table.card(await dialog.submit()).data).toMatchObject({ rank: 0, characteristic: "agilite", difficulty: 22 });
});

test("a Chance request starts at even odds, and reaches someone in a coma", async () => {
  const { table, one, hero, ask } = scene();
  table.actor(hero).update({ "health.value": 0 });
  const answer = await one.queueDice(4).take(await ask({ ref: "chance" }), "answer:roll");
  expect(one.card(answer)).toMatchObject({ target: { value: "4" }, verdict: { text: "Success" } });
});
