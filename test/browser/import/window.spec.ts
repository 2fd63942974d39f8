import { readFileSync } from "node:fs";
import { prophecyExport } from "../../unit/import/files/prophecy-2e.ts";
import { SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { itemNames, seatParty } from "../table/party.ts";
import { ImportWindow } from "./window.ts";

const WEAPONS = "Weapon\tDamage\tInitiative\nFauchard\tFOR + 9 + 1D10\t1\nVouge\tFOR + 7 + 1D10\t2";
const GUARD = "Name;Strength;Skills\nGuard;6;Swimming 4";

const worldItems = ({ page }: Seat) =>
  page.evaluate(() => game.items.map(({ name, system }: any) => `${name} ${system.initiative}`));
const importText = ({ page }: Seat, text: unknown, as: string) =>
  page.evaluate(
    async ([text, as]) => (await game.system.api.importText(text, { as }))?.map(({ uuid }: any) => uuid),
    [text, as],
  );
const fileOf = (name: string, text: string, encoding: BufferEncoding = "utf8") => {
  return { name, mimeType: "text/csv", buffer: Buffer.from(text, encoding) };
};

test("nothing is written before Confirm, a second import updates, and each is undone in a click", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "prophecy" });
  const gm = await table.join("gm");
  const window = await new ImportWindow(gm).open();
  const writes = () => table.server.writes.filter(({ type }) => type === "Item").length;
  await window.paste(`${WEAPONS}\nÉpieu\tFOR + 1D10\tquick`);
  await expect(window.rows.first()).toContainText(/Épieu.*quick.*Left out/s);
  expect(writes()).toBe(0);
  await window.write("confirm");
  expect([writes(), await worldItems(gm)]).toEqual([1, ["Fauchard 1", "Vouge 2"]]);
  await expect(window.root.locator("textarea"), "the row that was left out can be mended").toHaveValue(/quick/);

  await window.paste("Weapon\tSpeed of it\nFAUCHARD\t5\nVouge\t6");
  await window.choose(window.root.locator("[data-column='1'] select"), "initiative");
  await expect(window.rows.first()).toContainText(/1 → 5.*Updated/s);
  await gm.page.keyboard.press("Control+Enter");
  await expect.poll(() => worldItems(gm)).toEqual(["Fauchard 5", "Vouge 6"]);

  await gm.page.evaluate(async () => void (await game.items.getName("Vouge").update({ "system.initiative": 8 })));
  await window.write("undo");
  await expect(window.status).toContainText(/changed.*Vouge/);
  expect(await worldItems(gm)).toEqual(["Fauchard 1", "Vouge 8"]);
  await window.write("undo");
  expect(await worldItems(gm)).toEqual(["Vouge 8"]);
});

test("importText gives the same documents twice, and refuses a whole text for one bad row", async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const gm = await table.join("gm");
  const [made, again] = await Promise.all([1, 2].map(() => importText(gm, WEAPONS, "prophecyWeapon")));
  expect(again).toEqual(made);
  expect(await gm.read(made[1], "system.damage.bonus")).toBe(7);

  expect(await importText(gm, `${WEAPONS}\nPique\t1D10\t3\nÉpieu\t1D10\tquick`, "prophecyWeapon")).toBeUndefined();
  expect(await importText(gm, WEAPONS, "lossWeapon")).toBeUndefined();
  expect(await importText(gm, null, "prophecyWeapon")).toBeUndefined();
  expect((await gm.notifications()).slice(-3)).toEqual([
    expect.stringMatching(/Nothing was imported. Line 5.*quick/),
    expect.stringContaining("prophecyWeapon"),
    "There is nothing to import in this text.",
  ]);
  const player = await table.join("player1");
  expect(await importText(player, WEAPONS, "prophecyWeapon")).toBeUndefined();
  expect(await worldItems(gm)).toEqual(["Fauchard 1", "Vouge 2"]);
});

test("an updated NPC is put back whole, and a failed write leaves nothing", SWEEP, async ({ createWorld }) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const gm = await table.join("gm");
  const [guard] = await importText(gm, "Nom;Vitalité de base;Compétences\nGarde;30;Forge 2", "chiaroscuroNpc");
  const state = async () => ({ system: await gm.read(guard, "_source.system"), items: await itemNames(gm, guard) });
  const before = await state();
  const window = await new ImportWindow(gm).open();
  await window.paste("Nom;Vitalité de base;Compétences\nGarde;20;Héraldique 3\nSergent;35;Forge 1");
  await window.choose("type", "chiaroscuroNpc");

  table.server.fault({ match: { type: "Actor", action: "update" }, fail: true, skip: 1, times: 1 });
  await window.write("confirm");
  await expect(window.status).toContainText("nothing was changed");
  expect([await state(), await gm.page.evaluate(() => game.actors.getName("Sergent"))]).toEqual([before, undefined]);

  await window.write("confirm");
  expect(await state()).toMatchObject({ system: { vitality: 20, health: { value: 20 } } });
  expect(await itemNames(gm, guard)).toEqual([...before.items, "Héraldique"]);
  await window.write("undo");
  expect(await state()).toEqual(before);
});

test("files go to a new compendium, which an undo deletes and a lock protects", SWEEP, async ({ createWorld }) => {
  const table = await createWorld({ game: "prophecy" });
  const gm = await table.join("gm");
  const packs = () =>
    gm.page.evaluate(() =>
      game.packs.filter((pack: any) => pack.metadata.packageType === "world").map((pack: any) => pack.index.size),
    );
  const setLock = (locked: boolean) =>
    gm.page.evaluate((locked) => game.packs.contents.at(-1).configure({ locked }), locked);
  const window = await new ImportWindow(gm).open();
  const files = [fileOf("arms.csv", WEAPONS), fileOf("foes.csv", GUARD), fileOf("old.csv", "Nom\nÉpée", "latin1")];
  await window.root.locator("[name=files]").setInputFiles(files);
  await expect(window.rows).toHaveCount(3);
  await expect(window.status).toContainText("old.csv");

  await window.choose("place", "newPack");
  await expect(window.button("confirm")).toBeDisabled();
  await window.root.locator("[name=packLabel]").fill("Armes d’hast");
  await window.write("confirm");
  expect(await packs()).toEqual([2]);
  await expect(window.rows).toHaveText([/Guard.*either items or actors/s]);

  await setLock(true);
  await expect(window.root.getByRole("alert")).toContainText("Armes d’hast is locked");
  await window.write("undo");
  await expect(window.status).toContainText("could not be undone");
  await setLock(false);
  await window.write("undo");
  expect(await packs()).toEqual([]);
});

test("a table and another tool's character, dropped together, are imported", SWEEP, async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const window = await new ImportWindow(gm).open();
  const character = prophecyExport();
  const dataTransfer = await gm.page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
      return transfer;
    },
    { "arms.csv": WEAPONS, "hero.json": JSON.stringify(character) },
  );
  await window.root.locator("textarea").dispatchEvent("drop", { dataTransfer });
  await expect(window.rows).toHaveCount(3);
  await window.write("confirm");
  expect(await worldItems(gm)).toEqual(["Fauchard 1", "Vouge 2"]);
  const actors = await gm.page.evaluate(() => game.actors.map(({ name, type }: any) => [name, type]));
  expect(actors).toEqual([[character.name, "prophecyCharacter"]]);
});

test("a JSON file that is refused asks for no type", SWEEP, async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const window = await new ImportWindow(gm).open();
  await window.paste('{ "name": "Guard" }');
  await expect(window.root.locator(".q-import-source .q-notice")).toBeVisible();
  await expect(window.root.locator("select[name=type]")).toHaveCount(0);
});

test("an exported table imports back unchanged, and a blank one has its header", SWEEP, async ({ createWorld }) => {
  const { gm } = await seatParty(createWorld, "prophecy");
  const window = await new ImportWindow(gm).open();
  async function download(action: string) {
    const [file] = await Promise.all([gm.page.waitForEvent("download"), window.button(action).click()]);
    return readFileSync(await file.path(), "utf8");
  }
  await window.button("pane", "export").click();
  await window.choose("exportType", "prophecyNpc");
  expect((await download("blank")).trim()).toMatch(/^Name,[^\n]+$/);
  const saved = await download("save");
  await window.root.locator("[name=files]").setInputFiles(fileOf("npcs.csv", saved));
  await expect(window.root.locator(".q-import-fates button")).toHaveText([/\d unchanged/]);
  await expect(window.button("confirm")).toBeDisabled();
});

test("a list of skills saved by release 1.0 is shown, used, completed and emptied", SWEEP, async ({ createWorld }) => {
  const settings = { "quatuor.skillLists": { chiaroscuro: ["Fauconnerie", "Héraldique"] } };
  const gm = await (await createWorld({ game: "chiaroscuro", settings })).join("gm");
  const lists = () => gm.page.evaluate(() => game.settings.get("quatuor", "skillLists"));
  const window = await new ImportWindow(gm).open();
  await window.paste("Compétence\tCaractéristique\nfauconnerie\tAura\nNatation\tAura");
  await window.write("confirm");
  await window.button("pane", "list").click();
  await expect(window.root.locator(".q-import-skills li")).toHaveText([/Fauconnerie\s+Aura/, /Héraldique/, /Natation/]);

  const hero = await gm.createActor({ type: "chiaroscuroCharacter" });
  const items = await gm.read<any[]>(hero, "_source.items");
  const onAura = items.filter(({ name }) => /^(Fauconnerie|Natation|Swimming)$/.test(name));
  expect(onAura.map(({ system }) => system.characteristic)).toEqual(["aura", "aura"]);

  await window.write("unlist", "heraldique");
  expect(await lists()).toEqual({ chiaroscuro: ["Fauconnerie", "Natation"] });
  expect(await itemNames(gm, hero)).toContain("Héraldique");
  await window.click(window.root.getByRole("button", { name: "Empty the list" }));
  await expect.poll(lists).toEqual({ chiaroscuro: [] });
});
