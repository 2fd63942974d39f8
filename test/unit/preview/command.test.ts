// These start the real command, which serves `dist/`: build first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { scratch } from "../tools/scratch.ts";
import { openTab } from "./support.ts";

const PATIENT = { timeout: 40_000 };
const onWindows = process.platform === "win32";

/** Each run has a home folder of its own, so that none can reach the user's worlds. */
function run(home: string, args: string[], { language = "en_GB", fileBlocks = "unlimited" } = {}) {
  const command = [process.execPath, "--import", "tsx", "tools/cli/main.ts", "--port", "0", ...args];
  // The limit on a file's size would also cut short what tsx caches.
  const cache = fileBlocks === "unlimited" ? {} : { TSX_DISABLE_CACHE: "1" };
  const env = { ...process.env, ...cache, HOME: home, XDG_DATA_HOME: "", LC_ALL: "", LC_MESSAGES: "", LANG: language };
  const child = spawn("bash", ["-c", `ulimit -f ${fileBlocks} && exec "$@"`, "bash", ...command], {
    cwd: CHECKOUT,
    env,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed += text));
  const exitCode = once(child, "close").then(([code]) => code);
  return {
    exitCode,
    printed: () => printed,
    async open() {
      await expect.poll(() => printed, PATIENT).toContain("http://");
      return openTab(/http:\S+/.exec(printed)![0]);
    },
    stop(signal: NodeJS.Signals) {
      child.kill(signal);
      return exitCode;
    },
  };
}

test.skipIf(onWindows)("work outlives Ctrl+C, a kill and --fresh, and a second table stays out", async () => {
  const home = scratch();
  const args = ["--data", "~/Mes mondes d’été"];
  const folder = join(home, "Mes mondes d’été");
  const first = run(home, args);
  const tab = await first.open();
  const second = run(home, args, { language: "fr_FR.UTF-8" });
  expect(await second.exitCode).toBe(1);
  expect(second.printed()).toContain(`Une autre table d’essai utilise ${folder}.`);
  await tab.say("just before Ctrl+C");
  expect(await first.stop("SIGINT")).toBe(0);
  expect(readdirSync(folder)).toEqual(["empty.world.json"]);

  const killed = run(home, args);
  await (await killed.open()).say("before the kill");
  const saved = () => readFileSync(join(folder, "empty.world.json"), "utf8");
  await expect.poll(saved, PATIENT).toContain("before the kill");
  await killed.stop("SIGKILL");

  const fresh = run(home, [...args, "--fresh"]);
  expect((await fresh.open()).chat).toEqual([]);
  const aside = /--data "(.+)"/.exec(fresh.printed())![1]!;
  expect((await run(home, ["--data", aside]).open()).chat).toEqual(["just before Ctrl+C", "before the kill"]);
});

test.skipIf(onWindows)("a disk with no room keeps the last good save, and the user is told", async () => {
  const home = scratch();
  const table = run(home, [], { fileBlocks: "2000" });
  const tab = await table.open();
  const folder = tab.welcome.saveFolder!;
  expect(folder.startsWith(home)).toBe(true);
  const file = join(folder, "empty.world.json");
  await tab.say("small");
  await expect.poll(() => readdirSync(folder), PATIENT).toContain("empty.world.json");
  const good = readFileSync(file, "utf8");

  await tab.say("large ".repeat(500_000));
  await expect.poll(tab.saveStatuses, PATIENT).toEqual([{ file, code: "EFBIG" }]);
  expect(await table.stop("SIGTERM")).toBe(1);
  expect(table.printed()).toContain(`There is no room to save ${file}`);
  expect(table.printed()).toContain("stopped without saving");
  expect(readdirSync(folder)).toEqual(["empty.world.json"]);
  expect(readFileSync(file, "utf8")).toBe(good);
});

test.skipIf(onWindows).each([
  ["worlds", "Le monde enregistré {home}/worlds/loss.world.json est endommagé"],
  ["worlds/loss.world.json/inside", "Impossible d’enregistrer les mondes dans {home}/worlds/loss.world.json/inside"],
])("--data %s is refused by name, and nothing is changed", async (folder, message) => {
  const home = scratch({ "worlds/loss.world.json": '{"layout":1,"ver' });
  const table = run(home, [`--data=~/${folder}`], { language: "fr_FR.UTF-8" });
  expect(await table.exitCode).toBe(1);
  expect(table.printed()).toContain(message.replace("{home}", home));
  expect(readdirSync(join(home, "worlds"))).toEqual(["loss.world.json"]);
  expect(readFileSync(join(home, "worlds/loss.world.json"), "utf8")).toBe('{"layout":1,"ver');
});
