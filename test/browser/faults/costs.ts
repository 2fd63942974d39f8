import { roll, take } from "../support/cast.ts";
import { attack, dice, landBlow, nearMiss, type Stage } from "./stage.ts";

/** How many batches of writes to messages and actors a move makes, and how large it leaves its card. */
export async function measureWrites(scene: Stage) {
  const { gm, server, facts, hero, foe } = scene;
  const player = await scene.join("player1");
  const isCounted = ({ type }) => ["ChatMessage", "Actor", "ActorDelta", "Item"].includes(type);
  const cards: string[] = [];
  const batchesOf = async (move: () => Promise<unknown>) => {
    const start = server.writes.length;
    const result = await move();
    if (!result) throw new Error(`A move was refused: ${await player.notifications()}`);
    if (typeof result === "string") cards.push(result);
    await gm.page.evaluate(() => hands.drawn());
    return server.writes.slice(start).filter(isCounted);
  };
  const test = (declare = {}) => roll(player, hero.actor, facts.skill, { difficulty: facts.easy, declare });

  await dice(player, "low");
  // Prophecy gives points back after most rolls; full pools leave it nothing to write.
  const plain = await batchesOf(() => test());
  const paid = facts.declare && (await batchesOf(() => test(facts.declare)));
  const card = facts.offer
    ? await nearMiss(scene, player)
    : await landBlow(gm, await attack(gm, foe.actor, hero.token));
  if (facts.offer) cards.push(card);
  const spend = await batchesOf(() => take(player, card, facts.offer ?? "apply"));
  const party = await batchesOf(() =>
    gm.page.evaluate(async () => !!(await hands.press(await hands.panel(), "award"))),
  );
  await gm.closeWindows();
  await player.leave();
  const stored = server.dump().ChatMessage.filter(({ _id }) => cards.includes(_id));
  return {
    roll: plain.length,
    paidRoll: paid?.length,
    spend: spend.length,
    party: party.filter(({ type }) => type === "Actor").map(({ entries }) => entries.length),
    cardBytes: Math.max(...stored.map((message) => Buffer.byteLength(JSON.stringify(message)))),
  };
}

/** The DOM nodes and listeners that opening and closing the hero's sheet this many times leaves behind. */
export async function measureLeaks({ gm, hero }: Stage, times: number) {
  const devtools = await gm.page.context().newCDPSession(gm.page);
  const countAfter = async (times: number) => {
    await gm.page.evaluate(
      async ({ uuid, times }) => {
        for (let time = 0; time < times; time += 1) await (await hands.open(uuid)).close();
        // The browser holds on to the last tree until it has drawn a frame without it.
        for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
      },
      { uuid: hero.actor, times },
    );
    for (let pass = 0; pass < 2; pass += 1) await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const [before, after] = [await countAfter(3), await countAfter(times)];
  await devtools.detach();
  return { nodes: after.nodes - before.nodes, listeners: after.jsEventListeners - before.jsEventListeners };
}
