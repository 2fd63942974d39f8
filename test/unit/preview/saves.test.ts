import { mkdirSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { setWorldsAside } from "../../../tools/cli/save-folder.ts";
import { seatId } from "../../../tools/host/server/world.ts";
import { ROLES } from "../../../tools/host/shared/protocol.ts";
import { scratch } from "../tools/scratch.ts";
import { openTab, startTable } from "./support.ts";

const FILE = "empty.world.json";
const store = {
  User: [{ _id: "gmxxxxxxxxxxxxxx", name: "gm", role: 4 }],
  ChatMessage: [{ _id: "a", content: "kept" }],
};
const saved = (changes: object = {}) => JSON.stringify({ layout: 1, version: "1.2.0", store, ...changes });

test.each([
  ["an empty file", "", "damaged"],
  ["half a file", saved().slice(0, 60), "damaged"],
  ["other JSON", "[1]", "damaged"],
  ["a world with no GM", saved({ store: { User: [] } }), "damaged"],
  ["a list that holds no documents", saved({ store: { ...store, Actor: [null] } }), "damaged"],
  ["a later layout", JSON.stringify({ layout: 2 }), "newer"],
  ["a later release", saved({ version: "1.10.0" }), "newer"],
])("%s is refused and left as it is", async (_name, content, problem) => {
  const saveFolder = scratch({ [FILE]: content });
  await expect(startTable({ saveFolder })).rejects.toMatchObject({ problem, file: join(saveFolder, FILE) });
  expect(readFileSync(join(saveFolder, FILE), "utf8")).toBe(content);
});

test("an earlier release's world opens, beside the draft that a kill left", async () => {
  const saveFolder = scratch({ [FILE]: `\uFEFF${saved({ version: "1.1.9" })}`, [`${FILE}.tmp`]: '{"lay' });
  const host = await startTable({ saveFolder });
  const tab = await openTab(host.url);
  expect(tab.chat).toEqual(["kept"]);
  await tab.say("new");
  expect(host.flush()).toBeNull();
  expect(readdirSync(saveFolder)).toEqual([FILE]);
});

test("a failed save is told once to each tab, new ones too, and is tried again with no further change", async () => {
  const saveFolder = scratch({ [FILE]: saved() });
  const file = join(saveFolder, FILE);
  const told: unknown[] = [];
  const host = await startTable({ saveFolder, onSaveStatus: (failure) => told.push(failure) });
  const tab = await openTab(host.url);
  mkdirSync(`${file}.tmp`);
  await tab.say("at risk");
  const failure = host.flush();
  expect(failure).toMatchObject({ file });
  expect(host.flush()).toEqual(failure);
  expect((await openTab(host.url)).welcome.saveFailure).toEqual(failure);
  expect(readFileSync(file, "utf8")).toBe(saved());

  rmdirSync(`${file}.tmp`);
  await expect.poll(tab.saveStatuses, { timeout: 30_000 }).toEqual([failure, null]);
  expect(told).toEqual([failure, null]);
  expect(readFileSync(file, "utf8")).toContain("at risk");
});

test("a player who comes first is seated as the GM for as long as the samples take", async () => {
  const User = [
    { _id: seatId("gm"), role: ROLES.GAMEMASTER },
    { _id: seatId("player1"), role: ROLES.PLAYER },
  ];
  const host = await startTable({ saveFolder: scratch({ [FILE]: saved({ samplePack: "cast", store: { User } }) }) });
  const join = () => openTab(host.url, "world=empty&user=player1");
  const first = await join();
  expect(first.welcome).toMatchObject({ userId: seatId("gm"), samplePack: "cast", isSeatBorrowed: true });
  const asPlayer = { userId: seatId("player1"), samplePack: null, isSeatBorrowed: false };
  expect((await join()).welcome, "while they are being imported").toMatchObject(asPlayer);
  await first.request({ kind: "samplesImported" });
  expect((await join()).welcome).toMatchObject(asPlayer);
});

test("samples are handed to one GM at a time, until one has imported them all", async () => {
  const saveFolder = scratch({ [FILE]: saved({ samplePack: "cast" }) });
  const host = await startTable({ saveFolder });
  const nextPack = async () => (await openTab(host.url)).welcome.samplePack;
  const first = await openTab(host.url);
  expect([first.welcome.samplePack, await nextPack()]).toEqual(["cast", null]);
  first.close();
  await expect.poll(nextPack, { timeout: 30_000 }).toBe("cast");

  await (await openTab(host.url)).request({ kind: "samplesImported" });
  host.flush();
  expect(JSON.parse(readFileSync(join(saveFolder, FILE), "utf8"))).not.toHaveProperty("samplePack");
});

test("starting afresh moves only the worlds, and never over an earlier copy", () => {
  const folder = scratch({ [FILE]: "first", "notes.json": "mine" });
  const aside = setWorldsAside(folder)!;
  expect(readdirSync(aside)).toEqual([FILE]);
  expect(setWorldsAside(folder)).toBeUndefined();
  expect(readFileSync(join(aside, FILE), "utf8")).toBe("first");
  expect(readFileSync(join(folder, "notes.json"), "utf8")).toBe("mine");
});
