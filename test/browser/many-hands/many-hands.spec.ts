import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { importCast, poolsOf } from "../support/cast.ts";
import { longSweep } from "../support/sweep.ts";
import { expect, FAULT_MESSAGE, type Seat, test } from "../support/table.ts";
import { audit } from "./audit.ts";
import { playRandomly } from "./hand.ts";
import { Party, UPSETS } from "./party.ts";

const MOVES = Number(process.env.MOVES ?? 100);
const SEED = Number(process.env.SEED ?? 20151);
const TRIES_A_HAND = Math.min(Math.ceil(MOVES / 30), 60);
const KINDS = ["roll", "undo", "adjust", "turn", "answer"];
/** A run goes on for up to this many more rounds if it has yet to make its moves, or one of each kind. */
const SPARE_ROUNDS = 50;

/** A write fails on purpose, or because what it was for has just been deleted. */
const EXPECTED = new RegExp(`${FAULT_MESSAGE}|does not exist`);

/** What a roll's dialog may be given, and the house rules that allow it. */
const PLAY: Record<string, { declarations: object[]; house?: object }> = {
  chiaroscuro: { declarations: [{}] },
  nadir: { declarations: [{}, {}, { destiny: true }], house: { destiny: "declared" } },
  prophecy: { declarations: [{}, {}, { mastery: 1 }, { mastery: 3 }] },
  loss: { declarations: [{}, { raises: 1 }, { raises: 2, inspirations: 1 }] },
};

/** Runs in a page: everything that it holds of the world. */
function worldAsSeen() {
  const plain = (documents) =>
    documents.contents.map((document) => document.toObject()).sort((a, b) => a._id.localeCompare(b._id));
  const { tokens } = canvas.scene;
  const pools = tokens.contents.flatMap((token) => token.actor?.system.pools() ?? []);
  const world = { actors: plain(game.actors), cards: plain(game.messages), combats: plain(game.combats) };
  return JSON.stringify({ ...world, tokens: plain(tokens), pools });
}

/** Puts the samples in one fight, with a character and an unlinked token to spare. Gives each one's pools by UUID. */
async function startFight(gm: Seat, id: string) {
  const { heroes, foes } = await importCast(gm, id, [["player2"]]);
  const extra = await gm.page.evaluate(async (hero) => {
    const { _id, ...source } = fromUuidSync(hero).toObject();
    return (await Actor.create({ ...source, name: "Extra" })).uuid;
  }, heroes[0]);
  const tokens: string[] = [];
  const startingPools: Record<string, Record<string, number>> = {};
  for (const [index, actor] of [...heroes.slice(0, 3), extra, ...foes, foes[0], foes[0]].entries()) {
    const placed = await gm.placeToken(actor, { metres: index });
    tokens.push(placed.token);
    startingPools[placed.actor] = await poolsOf(gm, placed.actor);
  }
  await gm.startCombat(tokens);
  return startingPools;
}

/** Runs in a page. A long log slows every tab, and old cards are out of play. */
async function deleteOldCards() {
  const old = game.messages.contents.slice(0, -16).map(({ id }) => id);
  if (old.length > 0) await ChatMessage.deleteDocuments(old);
}

/** Run in a page. */
const letNpcsAnswer = () => game.settings.set("quatuor", "autoNpcs", true).then(() => {});
const keepNpcsByHand = () => game.settings.set("quatuor", "autoNpcs", false).then(() => {});

for (const id of GAME_IDS) {
  const title = `${id}: ${MOVES} random moves in six tabs, under faults, lose and repeat nothing`;

  test(title, longSweep(id, "prophecy"), async ({ createWorld, allowError }) => {
    test.setTimeout(400_000 + MOVES * 400);
    allowError(EXPECTED);
    const { declarations, house = {} } = entryFor(id, PLAY, "test/browser/many-hands/many-hands.spec.ts");
    const table = await createWorld({ game: id, settings: { [`quatuor.${id}Rules`]: house } });
    const { server } = table;
    const gm = await table.join("gm");
    const startingPools = await startFight(gm, id);
    const party = await Party.gather(table, gm);
    const start = server.dump();
    const firstWrite = server.writes.length;

    const swallowed = new Set<string>();
    function onConsole(message) {
      if (message.type() === "warning" && !EXPECTED.test(message.text())) swallowed.add(message.text().slice(0, 300));
    }
    const context = gm.page.context();
    context.on("console", onConsole);

    const made: Record<string, number> = {};
    let accepted = 0;

    async function playHand(seat: Seat, seed: number, mayBeCutShort: boolean) {
      try {
        const hand = { seed, count: TRIES_A_HAND, declarations, startingPools };
        for (const [kind, count] of Object.entries(await seat.page.evaluate(playRandomly, hand))) {
          made[kind] = (made[kind] ?? 0) + count;
          if (kind !== "refused") accepted += count;
        }
      } catch (error) {
        if (!mayBeCutShort || !/destroyed|closed|navigation/.test(String(error))) throw error;
      }
    }

    async function playRound(round: number) {
      // A long run has its tabs go again and again, but nothing is left to delete twice.
      const next = UPSETS[round % UPSETS.length];
      const upset = round < UPSETS.length || (next.tabs.length > 0 && accepted < MOVES) ? next : undefined;
      // NPCs answer by themselves every other round, racing the GMs' hands. Each seed starts on its own foot.
      await party.asGm((round + SEED) % 2 === 0 ? letNpcsAnswer : keepNpcsByHand);
      const writesBefore = server.writes.length;
      let isOver = false;
      const hands = Promise.all(
        party.seats.map((seat, tab) => playHand(seat, SEED + round * 1009 + tab * 101, !!upset?.tabs.includes(tab))),
      ).finally(() => (isOver = true));
      async function upsetInMidPlay() {
        const isUnderWay = () => isOver || server.writes.length >= writesBefore + 8;
        await expect.poll(isUnderWay, { intervals: [10], timeout: 90_000 }).toBe(true);
        await upset?.happen(party, upset.tabs);
      }
      await Promise.all([hands, upsetInMidPlay()]);
      await party.asGm(deleteOldCards);
    }

    const faults = [
      server.fault({ delay: 40, chance: 0.3, seed: SEED }),
      server.fault({ fail: true, chance: 0.04, seed: SEED + 1 }),
    ];
    const mostRounds = MOVES / TRIES_A_HAND + SPARE_ROUNDS;
    for (let round = 0; round < mostRounds; round += 1) {
      if (round >= UPSETS.length && accepted >= MOVES && KINDS.every((kind) => made[kind])) break;
      await playRound(round);
    }
    for (const stop of faults) stop();
    await party.drained();

    // Status effects and the turn marker follow a moment after the last request.
    const newcomer = await table.join("player4");
    await expect(async () => {
      const writes = server.writes.length;
      const fresh = await newcomer.page.evaluate(worldAsSeen);
      for (const { page } of party.seats) {
        const seen = await page.evaluate(worldAsSeen);
        if (seen !== fresh) expect(JSON.parse(seen)).toEqual(JSON.parse(fresh));
      }
      expect(server.writes.length).toBe(writes);
    }).toPass({ timeout: 60_000 });
    context.off("console", onConsole);

    const paths = [...new Set(Object.values(startingPools).flatMap(Object.keys))];
    const { problems, recorded, poolsChecked } = audit(start, server.writes.slice(firstWrite), paths);
    test.info().annotations.push({ type: "moves", description: JSON.stringify({ accepted, recorded, ...made }) });
    expect.soft([...swallowed], "errors that the writer or a card swallowed").toEqual([]);
    expect(problems).toEqual([]);
    expect(accepted, "moves accepted").toBeGreaterThanOrEqual(MOVES);
    expect(recorded, "changes recorded").toBeGreaterThan(MOVES / 20);
    for (const kind of KINDS) expect(made[kind], `moves of kind ${kind}`).toBeGreaterThan(0);
    const poolsInPlay = Object.values(startingPools).flatMap(Object.keys).length;
    expect(poolsChecked, "pools audited").toBeGreaterThanOrEqual(poolsInPlay);

    const { pools } = JSON.parse(await newcomer.page.evaluate(worldAsSeen));
    expect(pools).not.toEqual([]);
    for (const { value, min = 0, max = Infinity } of pools) {
      expect(value).toBeGreaterThanOrEqual(min);
      expect(value).toBeLessThanOrEqual(max);
    }
  });
}
