import { randomID } from "../../tools/host/shared/objects.ts";
import { installHands } from "../browser/faults/hands.ts";
import { dice, nearMiss, stage } from "../browser/faults/stage.ts";
import { type GameId, roll } from "../browser/support/cast.ts";
import { instrumentsOf } from "./drawing.ts";

const BATCHES = 12;
const CALLS = 4;

/** What a page does for each measure. Each call ends once the page has been drawn again. */
const WORK = {
  spend: async (calls: number) => {
    const { actor, facts, missed } = globalThis.play;
    const { api } = game.system;
    for (let call = 0; call < calls; call += 1) {
      const options = { skipDialog: true, difficulty: facts.easy, declare: facts.declare };
      const card = game.messages.get(missed) ?? (await api.roll(actor, facts.skill, options));
      if (missed) await api.take(card, api.offers(card).find(({ id }) => id.startsWith(facts.offer)).id, options);
      await hands.drawn();
      if (!card || !(await api.take(card, "undo"))) throw new Error("A spend or its undo was refused");
      await hands.drawn();
    }
  },
  update: async (calls: number) => {
    const actor = fromUuidSync(globalThis.play.actor);
    for (let call = 0; call < calls; call += 1) {
      await actor.update({ "system.notes": `<p>${foundry.utils.randomID()}</p>` });
      await hands.drawn();
    }
  },
  step: async (calls: number) => {
    const token = fromUuidSync(globalThis.play.token);
    for (let call = 0; call < calls; call += 1) {
      await token.update({ x: token.x === 0 ? 100 : 0 });
      await hands.drawn();
    }
  },
};

/** For each kind of work, the time of the GM's page with 10,000 cards in the chat over its time with 100. */
export async function measureLongChat(createWorld: Parameters<typeof stage>[0], id: GameId) {
  const scene = await stage(createWorld, id);
  const { gm, facts, hero, friend } = scene;
  await dice(gm, "low");
  for (const { actor } of [hero, friend]) await roll(gm, actor, facts.skill, { difficulty: facts.easy });
  const samples = scene.server.dump().ChatMessage;
  const missed = facts.declare ? undefined : await nearMiss(scene, gm);
  const saved = scene.server.dump();
  await gm.leave();

  const pages = [];
  for (const size of [100, 10_000]) {
    const older = Array.from({ length: size - saved.ChatMessage.length }, (_, index) => ({
      ...samples[index % samples.length],
      _id: randomID(),
    }));
    const table = await createWorld({ store: { ...saved, ChatMessage: [...older, ...saved.ChatMessage] } });
    const seat = await table.join("gm");
    await seat.page.evaluate(installHands);
    await dice(seat, "low");
    await seat.page.evaluate((play) => Object.assign(globalThis, { play }), { ...hero, facts, missed });
    pages.push({ seat, instruments: await instrumentsOf(seat) });
  }

  const ratios = { spend: 0, update: 0, step: 0 };
  for (const name of ["update", "step", "spend"] as const) {
    const best = [Infinity, Infinity];
    for (let batch = 0; batch < BATCHES; batch += 1) {
      for (const [index, { instruments }] of pages.entries()) {
        best[index] = Math.min(best[index], await instruments.time(WORK[name], CALLS));
      }
    }
    ratios[name] = best[1] / best[0];
  }
  for (const { seat } of pages) await seat.leave();
  return ratios;
}
