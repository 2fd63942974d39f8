import { describe, expect, test } from "vitest";
import type { Game } from "../../../src/core/ui/game.ts";
import { askHouse } from "../../../src/core/ui/gm/house-form.ts";
import { GAMES } from "../../support/games.ts";
import type { OpenDialog } from "../support/dialog.ts";
import { createTable } from "../support/table.ts";

const gameNamed = (id: string) => GAMES.find((game) => game.id === id)!;

function openPage(game: Game, house = {}) {
  const gm = createTable(game, { house }).join("gm");
  return gm.open(() => askHouse(gm.client, game));
}

const changedOn = (page: OpenDialog) => page.view.controls.filter(({ usual }) => usual).map(({ name }) => name);
const viewOf = (page: OpenDialog, name: string) => page.view.controls.find((control) => control.name === name);
const faultsByRow = (page: OpenDialog, name: string) => viewOf(page, name).rows.map(({ faults }) => faults.join());

/** A value other than this one, which need not be allowed. */
function otherThan(value: unknown, { kind, options }) {
  if (kind === "check") return !value;
  if (kind === "ticks") return [options[0].value];
  if (kind === "select") return options.find((option) => option.value !== value).value;
  return kind === "number" ? Number(value) + 1 : "Other";
}

describe.each(GAMES)("the house rules of $id", (game) => {
  const { defaults, optional, fields } = game.house;

  test("each has its input or its cells, under a heading, and is stored as before", async () => {
    const page = await openPage(game);
    const names = page.state.inputs.map(({ name }) => name);
    const wanted = Object.entries(defaults).flatMap(([key, value]) =>
      Array.isArray(value) && value.length > 0 ? value.map((_, index) => `${key}.${index}`) : key,
    );
    expect(wanted.filter((name) => !names.includes(name))).toEqual([]);
    const loose = Object.entries<any>(fields).filter(([key, { section }]) => !section && !optional.includes(key));
    expect(loose).toEqual([]);
    expect(page.text + JSON.stringify(page.view.controls.map(({ columns }) => columns))).not.toMatch(/\.house\./);
    expect(changedOn(page)).toEqual([]);
    expect(await page.submit()).toEqual(defaults);
  });

  test("each shows that it was changed, and is put back alone", async () => {
    const page = await openPage(game);
    for (const input of page.state.inputs.filter(({ kind }) => !["heading", "table", "button"].includes(kind))) {
      page.enter({ [input.name]: otherThan(page.state.valueAt(input.name), input as never) });
      const changed = changedOn(page);
      expect(changed, input.name).toHaveLength(1);
      expect(changedOn(page.enter({ [`reset:${changed[0]}`]: true }))).toEqual([]);
    }
    expect(await page.submit()).toEqual(defaults);
  });
});

describe("Chiaroscuro's steps of wounds", () => {
  const chiaroscuro = gameNamed("chiaroscuro");

  test("gain and lose a row in both lists at once", async () => {
    const page = (await openPage(chiaroscuro)).enter({ "remove:woundSteps:1": true, "add:woundSteps": true });
    expect(faultsByRow(page, "woundSteps")).toEqual(["", "", "", "Vitalité at most (Step 4): enter a number."]);
    page.enter({ "woundSteps.3": " 2,0", "woundPenalties.3": "+6" });
    expect(await page.submit()).toMatchObject({ woundSteps: [19, 9, 4, 2], woundPenalties: [1, 3, 4, 6] });
  });

  test("name a step that is out of order in its own row", async () => {
    const page = (await openPage(chiaroscuro)).enter({ "woundSteps.2": "15" });
    expect(faultsByRow(page, "woundSteps")).toEqual(["", "", page.refusal, ""]);
    expect(viewOf(page, "woundSteps").rows[2].cells[0]).toMatchObject({
      text: "15",
      usual: "default: 9",
      invalid: true,
    });
  });

  test("keep every unreadable cell, which follows its row", async () => {
    const page = (await openPage(chiaroscuro)).enter({ "woundSteps.1": "x", "woundPenalties.3": "y" });
    page.enter({ "remove:woundSteps:0": true });
    expect(faultsByRow(page, "woundSteps")).toEqual([
      "Vitalité at most (Step 1): “x” is not a whole number.",
      "",
      "Penalty (Step 3): “y” is not a whole number.",
    ]);
    expect(page.enter({ "reset:woundSteps": true }).refusal).toBeUndefined();
  });

  test("keep their last row", async () => {
    const page = await openPage(chiaroscuro, { woundSteps: [9], woundPenalties: [2] });
    expect(page.control("remove:woundSteps:0")).toBeUndefined();
  });
});

test("a code is shown in words, and stored as its number", async () => {
  const page = await openPage(gameNamed("chiaroscuro"), { rankBudget: 12 });
  expect(viewOf(page, "aspectBudget")).toMatchObject({ text: "", placeholder: "No budget" });
  expect(viewOf(page, "rankBudget")).toMatchObject({ text: "12", usual: "Changed. Default: No budget" });
  expect(viewOf(page, "aspectReturn").options.find(({ chosen }) => chosen).label).toBe("Never");
  expect(await page.enter({ rankBudget: "", aspectReturn: "2" }).submit()).toMatchObject({
    rankBudget: 0,
    aspectReturn: 2,
  });
});

test("a table that is as long as it may be takes no more rows", async () => {
  const page = await openPage(gameNamed("nadir"), { woundPenalties: Array(11).fill(1) });
  expect(page.enter({ "add:woundPenalties": true }).control("add:woundPenalties")).toBeUndefined();
});

test("a share of armour that rises is marked in its own cell", async () => {
  const page = (await openPage(gameNamed("prophecy"))).enter({ "armourShare.2": "60" });
  expect(viewOf(page, "armourShare").rows[0].cells.map(({ invalid }) => invalid)).toEqual([false, false, true, false]);
});
