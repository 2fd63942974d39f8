/** What play costs on the link. These are counts, so they are the same on every machine. */
import { nearMiss, type Stage } from "../faults/stage.ts";
import { roll, take } from "../support/cast.ts";
import type { Seat } from "../support/table.ts";

/** What the server receives for an action of a seat, and for all that follows from it by itself. */
async function trafficOf({ server, gm }: Stage, action: () => Promise<unknown>) {
  async function settle() {
    for (let seen = -1; seen !== server.traffic.length;) {
      seen = server.traffic.length;
      await gm.page.evaluate(() => hands.drawn());
    }
  }
  await settle();
  const start = server.traffic.length;
  await action();
  await settle();
  return server.traffic.slice(start);
}

export async function tripsOf(scene: Stage, action: () => Promise<unknown>): Promise<number> {
  const trips = (await trafficOf(scene, action)).map(({ trip }) => trip);
  if (trips.length === 0) throw new Error(`Nothing was sent: ${await scene.gm.notifications()}`);
  return Math.max(...trips) - Math.min(...trips) + 1;
}

/** Places unlinked tokens of an actor, and gives their UUIDs. */
function placeMany({ page }: Seat, actor: string, count: number): Promise<string[]> {
  return page.evaluate(
    async ({ actor, count }) => {
      const source = (await fromUuidSync(actor).getTokenDocument({ actorLink: false })).toObject();
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", Array(count).fill(source));
      return tokens.map(({ uuid }) => uuid);
    },
    { actor, count },
  );
}

/** Roll All, for two characters and 44 unlinked NPCs. */
export async function measureInitiative(scene: Stage) {
  const { gm, server, hero, friend, foe } = scene;
  await gm.startCombat([hero.token, friend.token, ...(await placeMany(gm, foe.base, 44))]);
  const before = server.store.ChatMessage?.length ?? 0;
  const trips = await tripsOf(scene, () => gm.page.evaluate(async () => void (await game.combat.rollAll())));
  return { trips, cards: (server.store.ChatMessage ?? []).slice(before).map(({ _id }) => _id) };
}

export function countWith({ page }: Seat, status: string): Promise<number> {
  return page.evaluate(
    (status) => canvas.scene.tokens.filter(({ actor }) => actor.statuses.has(status)).length,
    status,
  );
}

/** The end of a Scène in Loss, with 40 surprised sbires. */
export async function measureSceneEnd(scene: Stage) {
  const { gm } = scene;
  const tokens = await placeMany(gm, await gm.importActor("quatuor.loss-actors", "raider"), 40);
  await gm.page.evaluate(async (tokens) => {
    await Promise.all(tokens.map((uuid) => fromUuidSync(uuid).actor.toggleStatusEffect("surprised")));
    await hands.panel();
  }, tokens);
  const surprised = await countWith(gm, "surprised");
  let card = "";
  const trips = await tripsOf(scene, async () => {
    card = await gm.page.evaluate(async () => hands.press(await hands.panel(), "clock-scene"));
  });
  await gm.closeWindows();
  return { trips, card, cleared: surprised - (await countWith(gm, "surprised")) };
}

/** Gets a player ready to pay for a roll, before or after the dice, and gives the call that does. */
async function preparePayment(scene: Stage, player: Seat): Promise<() => Promise<string>> {
  const { facts, hero } = scene;
  const missed = facts.declare ? undefined : await nearMiss(scene, player);
  return async () => {
    const card = missed
      ? (await take(player, missed, facts.offer)) && missed
      : await roll(player, hero.actor, facts.skill, { difficulty: facts.easy, declare: facts.declare });
    if (!card) throw new Error(`The payment was refused: ${await player.notifications()}`);
    return card;
  };
}

/** The bytes that all browsers send for a player's first paid roll, and for one after this many logged moves. */
export async function measureBytes(scene: Stage, moves: number) {
  const { gm, facts, hero } = scene;
  const player = await scene.join("player1");
  await player.page.evaluate(() => hands.dice("low"));
  async function bytesOfPayment() {
    const pay = await preparePayment(scene, player);
    let card = "";
    const traffic = await trafficOf(scene, async () => (card = await pay()));
    await take(gm, card, "undo");
    return traffic.reduce((total, { bytes }) => total + bytes, 0);
  }
  const first = await bytesOfPayment();
  const logged = await gm.page.evaluate(
    async ({ actor, path, step, moves }) => {
      for (let move = 0; move < moves; move += 1)
        await game.system.api.adjust(actor, path, move % 2 ? -step : step, "A ruling");
      return fromUuidSync(actor).system.receipts.length;
    },
    { actor: hero.actor, path: facts.pool, step: facts.countsUpTo ? 1 : -1, moves },
  );
  const later = await bytesOfPayment();
  await player.leave();
  return { first, later, logged };
}
