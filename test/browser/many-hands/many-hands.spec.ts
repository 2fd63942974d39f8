import { setTimeout as sleep } from "node:timers/promises";
import { GAMES, importCast, poolsOf } from "../support/cast.ts";
import { expect, FAULT_MESSAGE, test } from "../support/table.ts";
import { audit } from "./audit.ts";
import { playRandomly } from "./hand.ts";

const MOVES = Number(process.env.MOVES ?? 360);
const SEED = Number(process.env.SEED ?? 20151);
const MOVES_A_HAND = Math.min(Math.ceil(MOVES / 45), 60);
const KINDS = ["roll", "undo", "adjust", "turn", "answer"];
/** A short run goes on for up to this many rounds if it has yet to make a move of each kind. */
const MOST_ROUNDS = 50;

/** A write fails on purpose, or because what it was for has just been deleted. */
const EXPECTED = new RegExp(`${FAULT_MESSAGE}|does not exist`);

const DECLARATIONS = {
  chiaroscuro: [{}],
  nadir: [{}, {}, { destiny: true }],
  prophecy: [{}, {}, { mastery: 1 }, { mastery: 3 }],
  loss: [{}, { raises: 1 }, { raises: 2, inspirations: 1 }],
};

/** Runs in a page: everything that it holds of the world. */
function worldAsSeen() {
  const plain = (documents) =>
    documents.contents.map((document) => document.toObject()).sort((a, b) => a._id.localeCompare(b._id));
  const pools = canvas.scene.tokens.contents.flatMap((token) => token.actor?.system.pools() ?? []);
  return JSON.parse(
    JSON.stringify({ actors: plain(game.actors), cards: plain(game.messages), combats: plain(game.combats), pools }),
  );
}

for (const id of GAMES) {
  test(`${id}: ${MOVES} random moves by two GMs and three players lose and repeat nothing`, async ({
    createWorld,
    allowError,
  }) => {
    test.setTimeout(240_000 + MOVES * 400);
    allowError(EXPECTED);
    const table = await createWorld({ game: id, settings: { "quatuor.nadirRules": { destiny: "declared" } } });
    const gm = await table.join("gm");
    const { heroes, foes } = await importCast(gm, id, [["player2"]]);
    const tokens: string[] = [];
    const startingPools: Record<string, Record<string, number>> = {};
    for (const [index, actor] of [...heroes, ...foes, foes[0], foes[0]].entries()) {
      const placed = await gm.placeToken(actor, { metres: index });
      tokens.push(placed.token);
      startingPools[placed.actor] = await poolsOf(gm, placed.actor);
    }
    await gm.startCombat(tokens);
    const names = ["gm", "gm", "gm2", "player1", "player2", "player3"] as const;
    const seats = [gm];
    for (const name of names.slice(1)) seats.push(await table.join(name));
    const pools = [...new Set(Object.values(startingPools).flatMap(Object.keys))];
    const start = table.server.dump();
    const firstWrite = table.server.writes.length;

    const crashes: string[] = [];
    gm.page.context().on("console", (message) => {
      if (message.type() === "warning" && !EXPECTED.test(message.text())) crashes.push(message.text().slice(0, 300));
    });
    const made: Record<string, number> = {};
    const accepted = () => Object.values(made).reduce((total, count) => total + count, 0) - (made.refused ?? 0);
    const goesOn = (round: number) =>
      round < upsets.length || accepted() < MOVES || (round < MOST_ROUNDS && KINDS.some((kind) => !made[kind]));
    const tidy = (script: () => Promise<unknown>) =>
      seats[2].page.evaluate(`(${String(script)})().then(() => {}, () => {})`);
    const rejoin = async (...indexes: number[]) => {
      for (const index of indexes) await seats[index].leave();
      await sleep(1500);
      for (const index of indexes) seats[index] = await table.join(names[index]);
    };
    const upsets = [
      () => seats[3].reload(),
      () => tidy(async () => game.messages.contents.at(-3)?.delete()),
      () => seats[0].reload(),
      () => rejoin(0, 1),
      () =>
        tidy(async () =>
          canvas.scene.tokens
            .filter((token) => !token.actorLink)
            .slice(2)
            .at(-1)
            ?.delete(),
        ),
      () => tidy(async () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))),
      () =>
        tidy(async () =>
          game.actors
            .filter((actor) => actor.type.endsWith("Character"))
            .slice(3)
            .at(0)
            ?.delete(),
        ),
      () => rejoin(2),
    ];
    const calm = [
      table.server.fault({ delay: 40, chance: 0.3, seed: SEED }),
      table.server.fault({ fail: true, chance: 0.04, seed: SEED + 1 }),
    ];

    for (let round = 0; goesOn(round); round += 1) {
      const hands = seats.map(async (seat, index) => {
        const hand = {
          seed: SEED + round * 1009 + index * 101,
          count: MOVES_A_HAND,
          declarations: DECLARATIONS[id],
          startingPools,
        };
        try {
          for (const [kind, count] of Object.entries<number>(await seat.page.evaluate(playRandomly, hand))) {
            made[kind] = (made[kind] ?? 0) + count;
          }
        } catch (error) {
          // A hand is cut short when its tab reloads or closes under it.
          if (!/destroyed|closed|navigation/.test(String(error))) throw error;
        }
      });
      await sleep(300);
      // A long log slows every tab, and old cards are out of play.
      await tidy(async () => ChatMessage.deleteDocuments(game.messages.contents.slice(0, -30).map(({ id }) => id)));
      await Promise.all([...hands, upsets[round % upsets.length]()]);
    }

    for (const stop of calm) stop();
    let seen = -1;
    while (seen < table.server.writes.length) {
      seen = table.server.writes.length;
      await sleep(2500);
    }
    const { problems, recorded } = audit(start, table.server.writes.slice(firstWrite), pools);
    console.log(id, JSON.stringify({ recorded, ...made }));
    expect([...new Set(crashes)], "errors that the writer or a card swallowed").toEqual([]);
    expect(problems).toEqual([]);
    expect(made.twice ?? 0, "double clicks that acted twice").toBe(0);
    expect(recorded, "changes recorded").toBeGreaterThan(MOVES / 20);
    for (const kind of KINDS) expect(made[kind], `moves of kind ${kind}`).toBeGreaterThan(0);

    const fresh = await (await table.join("player4")).page.evaluate(worldAsSeen);
    for (const seat of seats) expect(await seat.page.evaluate(worldAsSeen)).toEqual(fresh);
    for (const { value, min = 0, max = Infinity } of fresh.pools) {
      expect(value).toBeGreaterThanOrEqual(min);
      expect(value).toBeLessThanOrEqual(max);
    }
  });
}
