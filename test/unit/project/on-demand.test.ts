import { join } from "node:path";
import { expect, test } from "vitest";
import { isStartTemplate } from "../../../src/core/engine/template-names.ts";
import { GAMES } from "../../../src/games/index.ts";
import { CHECKOUT, readFolder } from "../../../tools/build/files.ts";

test.each(GAMES)("$id has a sheet for each of its actor sub-types", async (game) => {
  const { sheets } = await (await game.loadUi()).loadSheets();
  expect(Object.keys(sheets).sort()).toEqual(Object.keys(game.actors).sort());
});

test("a template that loads at start includes none that loads later", () => {
  const included = [...readFolder(join(CHECKOUT, "templates"))]
    .filter(([path]) => isStartTemplate(path.replace(/\.hbs$/, "")))
    .flatMap(([, source]) => String(source).match(/(?<=\bq\/)[\w/-]+/g) ?? []);
  expect(included).toContain("core/card-body");
  expect(included.filter((name) => !isStartTemplate(name))).toEqual([]);
});
