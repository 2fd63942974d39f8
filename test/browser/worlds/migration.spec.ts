import { mkdirSync } from "node:fs";
import { startHost } from "../../../tools/host/server/index.ts";
import { readWorldFile, worldFile, writeWorldFile } from "../../../tools/host/server/world-file.ts";
import { roll, skillOf } from "../support/cast.ts";
import { SWEEP } from "../support/sweep.ts";
import { expect, FAULT_MESSAGE, test } from "../support/table.ts";
import { buildVariant } from "../support/variant.ts";
import { formatOf, savedWorld } from "./saved.ts";

/** A step that shows each time it runs, renames a field, and fails on one text. */
const STEP = `(data, type) => {
  if (data.notes === "poison") throw new Error("poisoned");
  if ("oldNotes" in data) data.notes = data.oldNotes;
  delete data.oldNotes;
  for (const key of ["notes", "description", "name"]) if (typeof data[key] === "string") data[key] += "+";
  if (type === "combat") data.runs = Number(data.runs ?? 0) + 1;
}`;

let later: string;
test.beforeAll(async () => {
  test.setTimeout(120_000);
  const edit = (steps) => steps.replace(/(STEPS: readonly MigrationStep\[\] = \[)[^]*?\];/, `$1${STEP}];`);
  later = await buildVariant("later", { edits: { "src/core/data/migration-steps.ts": edit } });
});

const DOCUMENTS_OF_A_KIND = 4;
const unlinkedIn = (store) => store.Scene[0].tokens.find((token) => !token.actorLink);

/** The saved Loss world, with a known text on one document of each kind, and a locked pack of its own. */
function oldWorld() {
  const store = savedWorld("loss");
  // Documents are migrated one at a time, and the others are more of the same.
  for (const actor of store.Actor) actor.items = actor.items.slice(0, DOCUMENTS_OF_A_KIND);
  store.ChatMessage = store.ChatMessage.slice(0, DOCUMENTS_OF_A_KIND);
  const [hero] = store.Actor;
  hero.system.oldNotes = "hero";
  hero.items[0].system.description = "owned";
  store.Item[0].system.description = "loose";
  store.ChatMessage[0].system.name = "card";
  const token = unlinkedIn(store);
  token.delta = { ...token.delta, system: { ...token.delta?.system, oldNotes: "token" } };
  store.Compendium = [{ _id: "world.kept", type: "Actor", documents: [structuredClone(hero)] }];
  return { store, settings: { "core.compendiumConfiguration": { "world.kept": { locked: true } } } };
}

function textsOf(store) {
  const { delta } = unlinkedIn(store);
  return {
    actor: store.Actor[0].system.notes,
    owned: store.Actor[0].items[0].system.description,
    loose: store.Item[0].system.description,
    card: store.ChatMessage[0].system.name,
    token: delta.system.notes,
    packed: store.Compendium[0].documents[0].system.notes,
    combat: store.Combat[0].flags?.quatuor?.runs,
    leftovers: JSON.stringify(store).includes("oldNotes"),
  };
}

const MIGRATED = {
  actor: "hero+",
  owned: "owned+",
  loose: "loose+",
  card: "card+",
  token: "token+",
  packed: "hero+",
  combat: 1,
  leftovers: false,
};
const migrated = (table) => expect.poll(() => formatOf(table.server.store), { timeout: 60_000 }).toBe(2);

/** A tab writes nothing of its own accord until it has said that it leads its user's tabs. */
async function leads(table, { userId }) {
  const claim = { userId, payload: expect.objectContaining({ topic: "tab", leads: true }) };
  await expect.poll(() => table.server.emits, { intervals: [50] }).toContainEqual(claim);
}

test("a new world records the format", async ({ createWorld }) => {
  const table = await createWorld({ game: "loss", systemDir: later });
  await table.join("gm");
  await expect.poll(() => table.server.store.Setting.some(({ key }) => key === "quatuor.format")).toBe(true);
  await migrated(table);
});

test("only the active GM migrates, everything, and a second run changes nothing", SWEEP, async ({ createWorld }) => {
  const table = await createWorld({ ...oldWorld(), systemDir: later });
  const player = await table.join("player1");
  await leads(table, player);
  expect(await player.read(`Actor.${table.server.store.Actor[0]._id}`, "system.notes")).toBe("hero+");
  expect(table.server.writes).toEqual([]);
  const gm = await table.join("gm2");
  expect(await (await table.join("gm")).page.evaluate(() => game.user.isActiveGM)).toBe(false);
  await migrated(table);
  expect(new Set(table.server.writes.map(({ userId }) => userId))).toEqual(new Set([gm.userId]));
  expect(textsOf(table.server.store)).toEqual(MIGRATED);
  expect(await gm.page.evaluate(() => game.packs.get("world.kept").locked)).toBe(true);

  const again = await createWorld({ store: table.server.dump(), settings: { "quatuor.format": 1 }, systemDir: later });
  await again.join("gm");
  await migrated(again);
  expect(textsOf(again.server.store)).toEqual(MIGRATED);
});

test("a world that the preview table saved is migrated, and saved again", SWEEP, async ({ page, generation }, info) => {
  const saveFolder = info.outputPath("worlds");
  mkdirSync(saveFolder, { recursive: true });
  const file = worldFile(saveFolder, "loss");
  writeWorldFile(file, "1.0.0", { store: oldWorld().store });
  const clientDir = `${import.meta.dirname}/../../../dist/host`;
  const host = await startHost({ systemDir: later, clientDir, port: 0, generation, preview: true, saveFolder });
  try {
    await page.goto(`${host.url}?world=loss`);
    const onDisk = () => readWorldFile(file, "999")?.store;
    await expect.poll(() => formatOf(onDisk()), { timeout: 60_000 }).toBe(2);
    expect(textsOf(onDisk())).toEqual(MIGRATED);
  } finally {
    await host.close();
  }
});

test("a migration cut short resumes at the next load", SWEEP, async ({ createWorld }) => {
  const table = await createWorld({ ...oldWorld(), systemDir: later });
  const release = table.server.fault({ match: { type: "ChatMessage" }, delay: new Promise(() => undefined) });
  const gm = await table.join("gm");
  await expect.poll(() => textsOf(table.server.store).token, { timeout: 60_000 }).toBe("token+");
  expect([formatOf(table.server.store), textsOf(table.server.store).card]).toEqual([1, "card"]);
  await gm.leave();
  release();
  await table.join("gm");
  await migrated(table);
  expect(textsOf(table.server.store)).toEqual(MIGRATED);
});

test("a failure names the document and leaves it whole", async ({ createWorld, allowError }) => {
  allowError(/poisoned/);
  allowError(FAULT_MESSAGE);
  const world = oldWorld();
  const poisoned = world.store.Actor[1];
  Object.assign(poisoned.system, { notes: "poison", oldNotes: "precious" });
  const table = await createWorld({ ...world, systemDir: later });
  table.server.fault({ match: (write) => write.type === "Item" && !write.parentUuid, fail: true });
  const gm = await table.join("gm");
  const failures = async () => (await gm.notifications()).filter((text) => text.includes("could not be updated"));
  await expect
    .poll(failures, { timeout: 60_000 })
    .toEqual([expect.stringContaining(poisoned.name), expect.stringContaining(world.store.Item[0].name)]);
  // Play must not store the half-read document either.
  await gm.update(`Actor.${poisoned._id}`, { "system.notes": "changed" });
  expect(table.server.store.Actor[1].system).toEqual(poisoned.system);
  expect(textsOf(table.server.store)).toMatchObject({ actor: "hero+", loose: "loose" });
  expect(formatOf(table.server.store)).toBe(1);
});

test("a world from a newer release is left untouched, with a message", async ({ createWorld }) => {
  const store = savedWorld("loss");
  const table = await createWorld({ store, settings: { "quatuor.format": 99 } });
  const gm = await table.join("gm");
  await expect
    .poll(() => gm.notifications())
    .toContainEqual(expect.stringContaining("A newer Quatuor saved this world"));
  await leads(table, gm);
  const hero = `Actor.${store.Actor[0]._id}`;
  expect(await roll(gm, hero, await skillOf(gm, hero))).toBeNull();
  await gm.update(hero, { name: "Changed" });
  expect(
    await gm.page.evaluate((hero) => game.system.api.adjust(hero, fromUuidSync(hero).system.pools()[0].path, -1), hero),
  ).toBe(false);
  expect(table.server.writes).toEqual([]);
});

test("an export carries its format and migrates on import; one from a newer release is refused", async ({
  createWorld,
}) => {
  const { store } = oldWorld();
  const [exported] = store.Actor;
  expect([exported.system.format, exported.items[0].system.format]).toEqual([1, 1]);
  const gm = await (await createWorld({ game: "loss", systemDir: later })).join("gm");
  const actor = await gm.createActor({ type: exported.type });
  const importInto = (source) =>
    gm.page.evaluate(async ({ actor, json }) => void (await fromUuidSync(actor).importFromJSON(json)), {
      actor,
      json: JSON.stringify(source),
    });
  await importInto(exported);
  expect(await gm.read(actor, "system")).toMatchObject({ format: 2, notes: "hero+" });
  expect(await gm.read(actor, "items.contents.0.system")).toMatchObject({ format: 2, description: "owned+" });
  await importInto({ ...exported, system: { ...exported.system, format: 3, notes: "future" } });
  expect(await gm.read(actor, "system.notes")).toBe("hero+");
  expect(await gm.notifications()).toContainEqual(expect.stringContaining("comes from a newer Quatuor"));
});
