import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CHECKOUT, listFiles } from "../../../tools/build/files.ts";
import { GAME_IDS } from "../../support/games.ts";

function filesIn(folder: string): string[] {
  return listFiles(join(CHECKOUT, folder)).map((file) => join(CHECKOUT, folder, file));
}

/** Imports files in a new process, which has none of the globals that the tests set up. Gives those that fail. */
function failingInBareNode(files: string[]): string[] {
  const urls = files.map((file) => pathToFileURL(file).href);
  const script = `
    const failed = [];
    for (const url of ${JSON.stringify(urls)}) await import(url).catch(() => failed.push(url));
    console.log(JSON.stringify(failed));`;
  const options = { cwd: CHECKOUT, input: script, encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, ["--import", "tsx", "--input-type=module"], options));
}

test("the engine and every game's cards import in bare Node, where a data model cannot", () => {
  const folders = ["src/core/engine", ...GAME_IDS.map((id) => `src/games/${id}/cards`)];
  for (const folder of folders) expect(filesIn(folder), folder).not.toEqual([]);
  const model = join(CHECKOUT, "src/core/data/model.ts");
  expect(failingInBareNode([...folders.flatMap(filesIn), model])).toEqual([pathToFileURL(model).href]);
});
