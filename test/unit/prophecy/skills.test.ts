import { describe, expect, it } from "vitest";
import { refusalOf } from "../support/table.ts";
import { scene, skill } from "./scene.ts";

const handMade = (name: string, value: number, more = {}) => skill("", name, value, more);
const bow = (link = "missileWeapons") => ({ type: "prophecyWeapon", name: "Bow", system: { skill: link } });

function archer(items: { type: string }[]) {
  const made = scene();
  const ada = made.character("Ada", "player1", { attributes: { physical: 2, manual: 6, mental: 4 } }, items);
  const roll = async (ref: string, declare = {}) =>
    made.one.card(await made.one.queueDice(5).roll(ada, ref, { declare }));
  return { ...made, ada, sheet: made.table.actor(ada), roll };
}

describe("a weapon", () => {
  it("uses a hand-made skill of the right name, renamed or not, and its menu shows that skill", async () => {
    const { sheet, roll } = archer([handMade("missile WEAPONS", 7, { attribute: "manual" }), bow()]);
    expect(await roll("Bow")).toMatchObject({ total: "18", notices: [] });
    sheet.item("missile WEAPONS").rename("Archery");
    expect(await roll("Bow")).toMatchObject({ total: "18", notices: [] });
    const { system } = sheet.item("Bow");
    expect(system.inputs().skill.filter(({ value }) => value === system.skill)).toMatchObject([{ label: "Archery" }]);
  });

  it("is untrained on its usual Attribut with no such skill, as dialog and card both say", async () => {
    const { one, ada, roll } = archer([bow("crafts")]);
    const notice = "Untrained: the sheet has no skill “Crafts”.";
    expect((await one.openRoll(ada, "Bow")).text).toContain(notice);
    expect(await roll("Bow")).toMatchObject({ total: "11", target: { value: "20" }, notices: [notice] });
  });

  it("never gives way to bare hands when it is deleted under its dialog", async () => {
    const { table, one, ada, sheet } = archer([bow(), { ...bow(), name: "Sling" }]);
    const dialog = (await one.openRoll(ada, "Bow")).enter({ weapon: sheet.item("Sling").id });
    sheet.item("Sling").delete();
    expect(await refusalOf(dialog.submit())).toBe("Weapon: this choice is not available.");
    sheet.item("Bow").delete();
    await refusalOf(dialog.submit());
    expect(table.cards).toEqual([]);
  });
});

describe("a skill", () => {
  it("of a spell is found by its French name, and said to be missing once deleted", async () => {
    const spell = { type: "prophecySpell", name: "Ember" };
    const { sheet, roll } = archer([handMade("Connaissance de la magie", 6), spell]);
    expect((await roll("Ember")).total).toBe("15");
    sheet.item("Connaissance de la magie").delete();
    expect(await roll("Ember")).toMatchObject({ total: "9", notices: [expect.stringContaining("Untrained")] });
  });

  it("that the sheet lacks is rolled untrained on its usual Attribut", async () => {
    const { roll } = archer([]);
    const card = await roll("history");
    expect(card).toMatchObject({ title: "History", total: "9", target: { value: "20" } });
    expect(card.notices).toEqual(["Untrained: the sheet has no skill “History”."]);
  });

  it("stays chosen in an open dialog when it is renamed", async () => {
    const { one, ada, sheet } = archer([handMade("Sailing", 7), handMade("Knots", 3)]);
    const dialog = (await one.openRoll(ada, "Sailing")).enter({ skill: sheet.item("Knots").id });
    sheet.item("Knots").rename("Ropes");
    one.queueDice(5);
    expect(one.card(await dialog.submit())).toMatchObject({ title: "Ropes", total: "10" });
  });

  it("that was copied rolls its own value, and a macro still names the first by its slug", async () => {
    const { roll } = archer([skill("crafts", "Crafts", 1), skill("crafts", "Smithing", 7)]);
    expect((await roll("Smithing")).total).toBe("14");
    expect((await roll("Smithing", { skill: "crafts" })).total).toBe("8");
  });

  it("made by hand serves to dodge", async () => {
    const { one, two, ada, character } = archer([bow()]);
    const bo = character("Bo", "player2", {}, [handMade("Esquive", 6)]);
    const attack = await one
      .target(bo)
      .queueDice(10)
      .roll(ada, "Bow", { declare: { modifier: 4 } });
    expect(two.card(await two.queueDice(5).click(attack, "Dodge"))).toMatchObject({ total: "14", notices: [] });
  });

  it.each([
    ["its namesake", [handMade("sailing", 4, { attribute: "manual" })], "12", 0],
    ["an untrained roll", [], "3", 1],
  ])("that opens an opposition is answered with %s", async (_case, items, total, noticeCount) => {
    const { one, two, ada, character } = archer([handMade("Sailing", 7, { attribute: "manual" })]);
    const bo = character("Bo", "player2", { attributes: { physical: 9 } }, items);
    const card = await one.roll(ada, "Sailing", { declare: { situation: "active", opponent: bo } });
    const side = two.card(await two.queueDice(5).click(card, "Roll in secret"));
    expect([side.total, side.notices?.length]).toEqual([total, noticeCount]);
  });
});
