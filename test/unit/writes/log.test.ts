import { expect, test } from "vitest";
import { changedSlots, RECEIPTS_KEPT, receiptsIn } from "../../../src/core/engine/actors/log-slots.ts";
import type { Receipt } from "../../../src/core/engine/actors/stored.ts";
import { GAMES } from "../../support/games.ts";
import { scene } from "./scene.ts";

const BLANK = { undoneBy: "", undoer: "", user: "", time: 0, card: "", label: "", note: "", done: [] };
const receipt = (name: number | string): Receipt => ({ ...BLANK, key: `${name}`, request: `${name}` });

/** Gives a function that stores a log, checks that it reads back, and says how many slots that took. */
function logStore(token = "", slots = {}) {
  return (log: Receipt[]) => {
    const changes = changedSlots(slots, token, log);
    Object.assign(slots, structuredClone(changes));
    expect(receiptsIn(slots, token)).toEqual(log);
    return Object.keys(changes).length;
  };
}

test("filing, undoing or dropping a receipt writes one slot, however long the campaign", () => {
  const store = logStore();
  let log: Receipt[] = [];
  for (let count = 0; count < 3 * RECEIPTS_KEPT; count += 1) {
    log = [...log, receipt(count)].slice(-RECEIPTS_KEPT);
    expect(store(log)).toBe(1);
  }
  log = log.with(7, { ...log[7], undoneBy: "undo" });
  expect(store(log)).toBe(1);
  expect(store(log.slice(0, -1))).toBe(1);
  expect(store(log.slice(0, -1))).toBe(0);
});

test("a receipt put back in the middle, or filed twice by one request, keeps its place", () => {
  const store = logStore();
  const log = [1, 2, 3].map(receipt);
  store(log);
  store(log.toSpliced(1, 0, receipt("restored")));
  store([log[0], { ...log[2], undoneBy: "3" }, log[2]]);
  expect(store([])).toBe(3);
});

test("an unlinked token does not take its actor's receipts for its own", () => {
  const inherited = changedSlots({}, "", [1, 2].map(receipt));
  expect(receiptsIn(inherited, "token")).toEqual([]);
  expect(logStore("token", inherited)([receipt("own")])).toBe(1);
});

test.each(GAMES)("$id: Undo is closed, with the reason, once the payment has left the log", async (game) => {
  const { table, gm, owner, hero, pay, send } = scene(game);
  const card = await pay(owner);
  const undoOf = (seat) => seat.offers(card).find(({ id }) => id === "undo");
  const isLogged = () => table.actor(hero).system.receipts.filter((each) => each.card === card).length;
  const logged = isLogged();
  while (isLogged() === logged) {
    expect(undoOf(owner).blocked).toBeFalsy();
    const input = { amount: 1, note: "A good evening" };
    expect(await send(gm, { op: "deed", id: table.world.newId(), actor: hero, deed: "experience", input })).toBe(
      "done",
    );
  }
  for (const seat of [owner, gm]) expect(JSON.stringify(undoOf(seat).blocked)).toMatch(/too ?old/i);
});
