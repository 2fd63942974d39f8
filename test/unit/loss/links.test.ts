import { describe, expect, it } from "vitest";
import { ROLL_REQUEST } from "../../../src/core/engine/common-cards/request.ts";
import { draftOf } from "../../../src/core/engine/index.ts";
import { answer, roll, scene } from "./scene.ts";

function withoutMelee() {
  const setup = scene();
  const ysaure = setup.table.actor(setup.hero);
  const { score } = ysaure.item("melee").system;
  ysaure.item("melee").delete();
  const write = (name: string) =>
    ysaure.addItem({ type: "lossSkill", name, system: { score, category: "combat", trait: "strength" } });
  return { ...setup, ysaure, write };
}

describe("a weapon", () => {
  it.each(["Melee weapons", "armes de melee"])("uses a hand-made Talent called %s", async (name) => {
    const { player, hero, write } = withoutMelee();
    write(name);
    expect(player.card(await roll(player, hero, "cutlass", {}, 9))).toMatchObject({ total: "29", notices: [] });
  });

  it("keeps a Talent that is renamed while its dialog is open", async () => {
    const { player, hero, ysaure, write } = withoutMelee();
    const talent = write("Fencing");
    ysaure.item("cutlass").update({ talent: "Fencing" });
    const dialog = await player.queueDice(9).openRoll(hero, "cutlass");
    const before = dialog.view.preview.formula;
    talent.rename("Swordplay");
    expect((await dialog.refresh()).view.preview.formula).toBe(before);
    expect(player.text(await dialog.submit())).toContain("Swordplay 7");
  });

  it("shows the Talent that its link means once, and as selected", () => {
    const { ysaure, write } = withoutMelee();
    write("Armes de mêlée");
    ysaure.item("cutlass").update({ talent: "melee" });
    const options = ysaure.item("cutlass").system.inputs().talent;
    expect(options.filter(({ label }) => /m[eê]l[eé]e/i.test(label))).toEqual([
      { value: "melee", label: "Armes de mêlée" },
    ]);
  });

  it("with no Talent says so in its dialog and on its card", async () => {
    const { player, hero } = withoutMelee();
    const dialog = await player.queueDice(9).openRoll(hero, "cutlass");
    expect(dialog.text).toContain("no skill “Melee weapons”");
    expect(player.text(await dialog.submit())).toMatch(/no skill “Melee weapons”.* 17 Puissance 8/);
  });

  it("with no Talent rolls that Talent's usual Trait", async () => {
    const { table, gm } = scene();
    const gunner = table.createActor({ type: "lossMinion", items: [table.packItem("handCannon")] });
    expect(gm.card(await roll(gm, gunner, "handCannon", {}, 5)).sum).toMatch(/^Esprit/);
  });
});

it("an Archétype covers a hand-made Talent that is renamed", async () => {
  const { table, player, hero } = scene();
  const ysaure = table.actor(hero);
  const talent = ysaure.addItem({ type: "lossSkill", name: "Juggling" });
  ysaure.addItem({ type: "lossArchetype", name: "Clown", system: { talents: ["juggling"] } });
  talent.rename("Tumbling");
  expect(player.text(await roll(player, hero, "Tumbling", {}, 5))).toContain("Clown: 1 free");
});

it("a dodge with no Esquive says so, and rolls Agilité", async () => {
  const { table, gm, player, hero } = scene();
  const attack = await roll(player.target(table.createActor({ type: "lossMinion" })), hero, "cutlass", {}, 5);
  expect(gm.text(await answer(gm, attack, "Dodge", 5))).toMatch(/no skill “Dodge”.*Agilité 3/);
});

it("a Talent that the sheet lacks is rolled untrained, on its own Trait and Vertu", async () => {
  const { table, gm, captain } = scene();
  const card = await roll(gm, captain, "seduction", { inspirations: 1 }, 5);
  expect(gm.text(card)).toMatch(/no skill “Seduction”.*Empathie 3/);
  expect(table.read(captain, "inspirations.honour")).toBe(3);
});

describe("the GM's request", () => {
  async function asked(difficulty: number | null) {
    const setup = scene();
    const { gm, player, hero, captain } = setup;
    const data = { game: "loss", ref: "climbing", label: "Climbing", difficulty, hidden: false, blind: false };
    const request = await gm.post("", () => draftOf(ROLL_REQUEST, data, { targets: [{ uuid: hero, name: "" }] }));
    return { ...setup, request, dialog: await player.target(captain).queueDice(5).openOffer(request, "answer:roll") };
  }

  it("cannot have its difficulty replaced by a passive resistance", async () => {
    const { table, dialog } = await asked(22);
    expect(dialog.control("resists")).toBeUndefined();
    expect(table.card(await dialog.submit()).data.difficulty).toBe(22);
  });

  it("does not print the difficulty that an NPC's Vertu sets", async () => {
    const { gm, player, request, dialog } = await asked(null);
    expect(gm.text(await dialog.enter({ resists: "courage" }).submit())).toContain("Against 21");
    expect(player.text(request)).not.toContain("21");
  });
});
