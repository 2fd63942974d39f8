import { mkdirSync, rmdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { startHost } from "../../../tools/host/server/index.ts";
import { expect, Seat, test } from "../support/table.ts";
import { watch } from "../support/watch.ts";

const dist = `${import.meta.dirname}/../../../dist`;

test.use({ locale: "fr-CA" });

/** Drops a 1600 × 800 picture, or so many bytes that are not one. */
async function dropFile(target: Locator, name: string, bytes?: number): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle(
    async ({ name, bytes }) => {
      const canvas = new OffscreenCanvas(1600, 800);
      canvas.getContext("2d")?.fillRect(0, 0, 800, 800);
      const transfer = new DataTransfer();
      const content = bytes ? new Uint8Array(bytes) : await canvas.convertToBlob();
      transfer.items.add(new File([content], name, { type: "image/png" }));
      return transfer;
    },
    { name, bytes },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

test("a newcomer makes a character with a portrait, finds it after a restart, and takes it to Foundry and back", async ({
  page,
  generation,
  problems,
}, testInfo) => {
  const saveFolder = testInfo.outputPath("worlds");
  mkdirSync(saveFolder, { recursive: true });
  const options = { systemDir: `${dist}/quatuor`, clientDir: `${dist}/host`, generation, preview: true, saveFolder };
  let host = await startHost({ ...options, port: 0 });
  await watch(page, (problem) => problems.seen.push(problem));
  const player = new Seat(page, "player1");
  const sheet = page.locator(".application.sheet");
  const portrait = sheet.locator(".q-portrait img");
  const portraitWidth = () => portrait.evaluate((img: HTMLImageElement) => img.naturalWidth);
  const told = async () => (await player.notifications()).at(-1);
  const alert = page.locator("#table-alert");
  const stored = () => page.evaluate(() => game.actors.getName("Zoé d’Été").toObject());

  try {
    await test.step("a player creates a character, in the browser's language", async () => {
      await page.goto(`${host.url}?world=loss&user=player1`);
      await player.ready();
      await page.getByRole("button", { name: "Créer un personnage" }).click();
      await player.window.getByLabel("Nom").fill("Zoé d’Été");
      await page.keyboard.press("Enter");
      await expect(portrait).toBeVisible();
      expect(await stored()).toMatchObject({ type: "lossCharacter", ownership: { [player.userId]: 3 } });
    });

    await test.step("the portrait takes a picture, and refuses what is not one", async () => {
      await dropFile(portrait, "<b>notes.png", 100);
      await expect.poll(told).toMatch(/<b>notes\.png.*n’est pas une image/);
      await dropFile(portrait, "huge.png", 10 * 1024 * 1024 + 1);
      await expect.poll(told).toMatch(/trop lourd.*10 Mo/);
      await dropFile(page.locator("#board"), "zoe.png");
      await expect.poll(told).toContain("se dépose sur le portrait");

      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), portrait.click()]);
      const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } });
      await chooser.setFiles({ name: "small.png", mimeType: "image/png", buffer });
      await expect.poll(portraitWidth).toBe(40);
      await dropFile(portrait, "zoe.png");
      await expect.poll(portraitWidth).toBe(512);
      await expect
        .poll(async () => (await stored()).prototypeToken.texture.src)
        .toBe(await portrait.getAttribute("src"));
    });

    await test.step("a failed save shows until it succeeds", async () => {
      host.flush();
      mkdirSync(`${saveFolder}/loss.world.json.tmp`);
      await page.evaluate(() => game.user.setFlag("world", "seen", true).then(() => undefined));
      await expect(alert).toContainText("ne sont pas enregistrées");
      rmdirSync(`${saveFolder}/loss.world.json.tmp`);
      host.flush();
      await expect(alert).toBeHidden();
    });

    const before = await stored();
    await test.step("a restart keeps the character, and the language that was picked", async () => {
      await host.close();
      await expect(alert).toContainText("arrêtée");
      host = await startHost({ ...options, port: Number(new URL(host.url).port) });
      await Promise.all([page.waitForEvent("load"), page.locator("#top-bar").getByLabel("Langue").selectOption("en")]);
      await player.ready();
      await page.goto(`${host.url}?world=loss&user=player1`);
      await player.ready();
      expect(await stored()).toEqual(before);
      await page.getByRole("button", { name: "Open Zoé d’Été’s sheet" }).click();
      await expect.poll(portraitWidth).toBe(512);
    });

    await test.step("the export is Foundry's file, and an import reads one that Foundry wrote", async () => {
      const exportButton = sheet.getByRole("button", { name: "Export Data" });
      const [download] = await Promise.all([page.waitForEvent("download"), exportButton.click()]);
      expect(download.suggestedFilename()).toBe(`fvtt-Actor-zoe-d-ete-${before._id}.json`);
      const text = await readFile(await download.path(), "utf8");
      const file = JSON.parse(text);
      const keys = ["_stats", "effects", "flags", "folder", "img", "items", "name", "prototypeToken", "system", "type"];
      expect(Object.keys(file).sort()).toEqual(keys);
      expect(text).not.toContain('"ownership"');
      expect(file.img).toBe(before.img);
      const versions = { coreVersion: "13.341", systemId: "quatuor" };
      expect(file._stats).toMatchObject({
        ...versions,
        exportSource: { worldId: "loss", uuid: `Actor.${before._id}` },
      });
      expect(file.items[0]._stats).toMatchObject(versions);

      const changes = [{ key: "system.wounds", mode: 5, value: "3" }];
      const effect = { _id: "hurtxxxxxxxxxxxx", name: "Hurt", changes, statuses: [], flags: {} };
      file.effects = [{ ...effect, disabled: false, transfer: false }];
      file.img = "worlds/mine/assets/actors/zoe.webp";
      file.prototypeToken.light = { dim: 3 };
      await sheet.getByRole("button", { name: "Import Data" }).click();
      const upload = { name: "zoe.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(file)) };
      await player.window.locator("[type=file]").setInputFiles(upload);
      await player.window.getByRole("button", { name: "Import", exact: true }).click();
      await expect.poll(told).toBe("Zoé d’Été is imported.");
      expect(await stored()).toMatchObject({ img: file.img, ownership: before.ownership, system: before.system });
      expect(await player.read(`Actor.${before._id}`, "overrides.system.wounds")).toBe(3);
      await expect(portrait).toHaveAttribute("src", file.img);
      await expect.poll(portraitWidth).toBeGreaterThan(0);
    });
  } finally {
    await host.close();
  }
});
