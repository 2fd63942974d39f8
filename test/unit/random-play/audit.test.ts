import { expect, test, vi } from "vitest";
import { FormState } from "../../../src/core/engine/forms/form-state.ts";
import { useDictionary } from "../../../src/core/engine/text.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { defenceOn } from "../untidy/scenes.ts";
import { MemoryItem } from "../support/documents.ts";
import { Audit } from "./audit.ts";
import { Chance } from "./chance.ts";
import { Evening } from "./evening.ts";
import { Run } from "./run.ts";

// The random run is only worth what it can catch, so each of its checks is shown a fault here.

const POOL = "luck.value";

function scene() {
  const evening = new Evening(prophecy, new Chance(1));
  const [gm] = evening.seats;
  const hero = evening.cast.find(({ system }) => system.isCharacter)!;
  const spend = { kind: "adjust", actor: hero.uuid, click: () => gm.adjust(hero.uuid, POOL, -1) };
  return { evening, gm, hero, spend, run: new Run(evening) };
}

test("a pool that is tampered with in mid-run stops the run", async () => {
  const { run, hero } = scene();
  for (let move = 0; move < 30; move += 1) await run.move();
  const { value } = hero.system.luck;
  hero.write({ [POOL]: value > 0 ? value - 1 : 1 });
  await expect(run.move()).rejects.toThrow(/luck\.value is \d+, but its start and the recorded changes make/);
});

test("a pool above its maximum is caught", () => {
  const { evening, hero } = scene();
  hero.write({ [POOL]: hero.system.luck.max + 1 });
  expect(() => new Audit(evening.world)).toThrow(/luck\.value is \d+, out of/);
});

test.each([
  ["an effect stands twice", { request: "another" }],
  ["no card took the request", { key: "another", request: "another", card: "gone" }],
])("a log is caught where %s", async (problem, changes) => {
  const { evening, hero, spend } = scene();
  const audit = new Audit(evening.world);
  await spend.click();
  expect(audit.check().recorded).toBe(1);
  const [receipt] = hero.system.receipts;
  hero.write({}, [receipt, { ...receipt, ...changes, done: [] }]);
  expect(() => audit.check()).toThrow(problem);
});

test("a double click that acts twice is caught", async () => {
  const { run, gm, spend } = scene();
  await expect(run.doubleClick(spend, gm)).rejects.toThrow("acted twice");
});

test("an undo that leaves something behind is caught", async () => {
  const { run, gm, hero, spend } = scene();
  async function click() {
    await spend.click();
    hero.setStatus("prone");
  }
  await expect(run.clickAndUndo({ ...spend, click }, gm)).rejects.toThrow("prone");
});

test("an error that is no refusal is caught", async () => {
  const { run, gm } = scene();
  const click = () => Promise.reject(new TypeError("A bug"));
  await expect(run.click({ kind: "roll", click }, gm)).rejects.toThrow("A bug");
});

test("a card that shows a raw key is caught", async () => {
  const { run, gm, hero } = scene();
  async function click() {
    await gm.roll(hero.uuid, hero.system.rollables()[0].ref, { skipDialog: true });
    useDictionary({ lang: "en", has: () => false, localize: (key) => key });
  }
  await expect(run.click({ kind: "roll", click }, gm)).rejects.toThrow("A raw key is shown");
});

test("a turn that is refused, and a click that does nothing, are not moves", async () => {
  const { run, gm, spend } = scene();
  // Nobody has rolled initiative yet.
  await run.click({ kind: "next turn", click: () => gm.nextTurn() }, gm);
  await run.click({ kind: "roll", click: async () => undefined }, gm);
  expect(run.tally).toMatchObject({ moves: 0, refused: 2 });
  await run.click(spend, gm);
  expect(run.tally.made).toEqual({ adjust: 1 });
});

test("a refill may absorb an earlier undo, but no other receipt may be rewritten", async () => {
  const { evening, gm, hero, spend } = scene();
  const audit = new Audit(evening.world);
  gm.client.onDialog = async (state) => state.result();
  await spend.click();
  await gm.clock("night");
  audit.check();
  await gm.undoLogLine(hero.uuid, hero.system.receipts[0].key);
  expect(audit.check().recorded).toBe(1);

  await spend.click();
  audit.check();
  const { receipts } = hero.system;
  hero.write({}, receipts.with(-1, { ...receipts.at(-1), done: [] }));
  expect(() => audit.check()).toThrow("a receipt was rewritten");
});

test("an effect that no line of the log gave is caught", () => {
  const { evening, hero } = scene();
  const audit = new Audit(evening.world);
  hero.addEffect({});
  expect(() => audit.check()).toThrow("but the recorded changes make []");
});

test("experience below 0 is caught", () => {
  const { evening, hero } = scene();
  hero.write({ experience: [{ id: "debt", label: "Lessons", amount: -9 }] });
  expect(() => new Audit(evening.world)).toThrow("experience is -9");
});

test("a refusal that shows a field's name is caught", async () => {
  const { run, gm } = scene();
  const click = () => Promise.reject(new Refusal("QUATUOR.refuse.integer", { name: "mastery" }));
  await expect(run.click({ kind: "roll", click }, gm)).rejects.toThrow("A refusal shows a raw name");
});

test("an answer in another round than its card is caught", async () => {
  const { evening, gm, hero } = scene();
  const { world, cast } = evening;
  gm.client.onDialog = async (state) => state.result();
  const blow = await gm.target(cast[1].uuid).queueDice(9).roll(hero.uuid, "sword");
  const audit = new Audit(world);
  world.message(await gm.take(blow, defenceOn(gm, blow)))!.stored.round = 2;
  expect(() => audit.check()).toThrow("An answer is in round 2, and its card in round 1");
});

test("a dialog that does not follow the world is caught", async () => {
  const { run, gm, hero } = scene();
  const left = await run.leaveOpen({ kind: "roll", click: (seat) => seat.roll(hero.uuid, "physical") }, gm);
  hero.name = "Renamed";
  vi.spyOn(FormState.prototype, "refresh").mockResolvedValueOnce();
  await expect(run.submit(left)).rejects.toThrow("A dialog left open is out of date");
});

test("a renaming that breaks a link is caught", async () => {
  const { run, evening } = scene();
  vi.spyOn(MemoryItem.prototype, "rename").mockImplementationOnce(() => {
    for (const actor of evening.cast) {
      for (const item of actor.items) if (item.type.endsWith("Weapon")) item.update({ skill: "" });
    }
  });
  await expect(run.rename()).rejects.toThrow("broke a link");
});
