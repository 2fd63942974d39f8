import { stage } from "../browser/faults/stage.ts";
import { test } from "../browser/support/table.ts";
import { measureBytes, measureInitiative, measureSceneEnd } from "../browser/writer/traffic.ts";
import { GAME_IDS } from "../support/games.ts";
import { measureLongChat } from "./long-chat.ts";
import { report } from "./table.ts";

test("a large fight and a long campaign cost little on the link", async ({ createWorld }) => {
  const runs = [];
  for (const id of GAME_IDS) {
    const scene = await stage(createWorld, id);
    const bytes = await measureBytes(scene, 500);
    const sceneEnd = id === "loss" ? await measureSceneEnd(scene) : undefined;
    runs.push({ bytes, sceneEnd, initiative: await measureInitiative(scene) });
    await scene.gm.leave();
  }
  report([
    ["Round trips in a row, initiative of 46", ["≤", 4], runs.map(({ initiative }) => initiative.trips)],
    ["… end of a Scène, 40 surprised sbires", ["≤", 4], runs.map(({ sceneEnd }) => sceneEnd?.trips)],
    [
      "Bytes of a paid roll after 500 moves, over the first",
      ["≤", 2],
      runs.map(({ bytes }) => bytes.later / bytes.first),
    ],
  ]);
});

test("a long chat slows nothing", async ({ createWorld }) => {
  const runs = [];
  for (const id of GAME_IDS) runs.push(await measureLongChat(createWorld, id));
  report([
    ["A spend with 10,000 cards, over its time with 100", ["≤", 1.2], runs.map(({ spend }) => spend)],
    ["… an actor's update", ["≤", 1.2], runs.map(({ update }) => update)],
    ["… a token's step", ["≤", 1.2], runs.map(({ step }) => step)],
  ]);
});
