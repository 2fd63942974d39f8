import { describe, expect, test } from "vitest";
import { publicName } from "../../../src/core/engine/actors/names.ts";
import { ammunitionNotes } from "../../../src/core/engine/ammunition/shots.ts";
import { transferDraft } from "../../../src/core/engine/goods/transfer.ts";
import { ableToJoin, askedToJoin, attackChoices, attackTogether } from "../../../src/core/engine/play/attacks.ts";
import { GAMES } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { screenOf, snapshotOf, stage } from "../cards/stage.ts";
import { asLine } from "../support/language.ts";
import { refusalOf, seededRandom } from "../support/table.ts";

const ARCHERS = { chiaroscuro: "ysaure", nadir: "tudwal", prophecy: "tiercelin", loss: "tarek" };

/** The game's sample archer, played by `owner`, with this many arrows. */
function range(game, arrows = 2) {
  const scene = stage(game);
  const { table, owner, foe } = scene;
  const slug = entryFor(game.id, ARCHERS, "test/unit/ammunition/ammunition.test.ts");
  const archer = scene.enter(slug, ["player1"]);
  const sheet = table.actor(archer);
  sheet.item("arrows").update({ quantity: arrows });
  return {
    ...scene,
    slug,
    archer,
    sheet,
    left: (ref = "arrows"): number => sheet.item(ref).system.quantity,
    shoot: (seat = owner, options = {}) => seat.target(foe).roll(archer, "bow", options),
    note: () => asLine(ammunitionNotes(sheet.system, sheet.item("bow").system)),
    addStack: (name: string, quantity: number) => sheet.addItem({ type: `${game.id}Gear`, name, system: { quantity } }),
  };
}

describe.each(GAMES)("$id", (game) => {
  test("an attack spends one, with a line in the log, and its undo gives it back", async () => {
    const { owner, sheet, left, shoot, note } = range(game);
    const card = await shoot();
    expect(left()).toBe(1);
    expect(note()).toContain("Arrows: 1 left");
    expect(sheet.system.receipts.map(({ label }) => label)).toContain("QUATUOR.ammunition.title");
    await owner.take(card, "undo");
    expect(left()).toBe(2);
  });

  test("the dialog says what is left, and follows the stack until the dice fall", async () => {
    const { owner, archer, sheet } = range(game);
    const dialog = await owner.openRoll(archer, "bow");
    expect(dialog.text).toContain("Arrows: 2 left");
    sheet.item("arrows").update({ quantity: 0 });
    expect(await refusalOf(dialog.submit())).toContain("out of ammunition (Arrows)");
    await dialog.close();
  });

  test("with none left, a sheet, a macro and the tracker are refused, and nothing is written", async () => {
    const scene = range(game, 0);
    const { owner, sheet, shoot } = scene;
    const before = snapshotOf(scene);
    const reason = `${publicName(scene.table.world, sheet.system)} is out of ammunition (Arrows).`;
    expect(await refusalOf(shoot())).toBe(reason);
    expect(await refusalOf(shoot(owner, { skipDialog: true }))).toBe(reason);
    const choices = await attackChoices(owner.client, sheet.system, []);
    expect(choices.find(({ item }) => item.slug === "bow")?.refusal?.key).toBe("QUATUOR.ammunition.noneLeft");
    expect(snapshotOf(scene)).toBe(before);
  });

  test("in a group, each shoots its own, and the one with none left is named", async () => {
    const { table, gm, foe, slug } = range(game);
    const base = table.importActor(slug);
    const tokens = ["One", "Two", "Three"].map((name) =>
      table.actor(table.placeToken(base, { actorLink: false, name })),
    );
    tokens[2].item("arrows").update({ quantity: 0 });
    const [leader, ...companions] = tokens.map(({ system }) => system);
    const { id } = tokens[0].item("bow");
    expect(await ableToJoin(gm.client, companions, id)).toHaveLength(1);
    const group = [leader, ...(await askedToJoin(gm.client, companions, id))];
    const volley = attackTogether(gm.client, group, id, [table.world.actor(foe)!], { skipDialog: true });
    expect(await refusalOf(volley)).toBe("Three is out of ammunition (Arrows).");
    expect(tokens.map((token) => token.item("arrows").system.quantity)).toEqual([19, 19, 0]);
    expect(table.cards).toHaveLength(2);
  });

  test("a weapon that names no stack shoots without any", async () => {
    const { sheet, left, shoot, note } = range(game, 0);
    sheet.item("bow").update({ ammunition: "" });
    expect(await shoot()).toBeTruthy();
    expect(left()).toBe(0);
    expect(note()).not.toContain("left");
  });

  test("the link survives renamings, the loss of the stack, and another typed differently", async () => {
    const { sheet, shoot, note, addStack } = range(game);
    sheet.item("arrows").rename("Yew shafts");
    expect(note()).toContain("Yew shafts: 2 left");

    addStack("Flèches noires", 5);
    sheet.item("bow").update({ ammunition: "Flèches noires" });
    sheet.item("Flèches noires").rename("Flèches d’ébène");
    expect(note()).toContain("Flèches d’ébène: 5 left");
    sheet.item("Flèches d’ébène").delete();
    expect(await refusalOf(shoot())).toContain("(Flèches d’ébène)");
    addStack("fleches d'ebene", 3);
    await shoot();
    expect(note()).toContain("2 left");
  });

  test("a stack that is given away is missed, holds back the undo of its shot, and shoots again once back", async () => {
    const { table, gm, owner, archer, foe, shoot, note } = range(game, 3);
    function giveArrows(from: string, to: string) {
      const { id, system } = table.actor(from).item("arrows");
      const items = [{ id, quantity: system.quantity }];
      return gm.post(from, () => transferDraft("gift", [{ from, to, coins: {}, items }]));
    }
    const shot = await shoot();
    await giveArrows(archer, foe);
    expect(note()).toContain("Arrows: 0 left");
    expect(await refusalOf(shoot())).toContain("out of ammunition");
    expect(await refusalOf(owner.take(shot, "undo"))).toMatch(/undo/i);
    await giveArrows(foe, archer);
    await shoot();
    expect(note()).toContain("Arrows: 1 left");
  });

  test("renaming one of two like stacks sets it apart", () => {
    const { sheet, note, addStack } = range(game);
    addStack("Arrows", 5);
    expect(note()).toContain("Arrows: 7 left");
    sheet.item("arrows").rename("Fire arrows");
    expect(note()).toContain("Arrows: 5 left");
  });

  test("a thrown weapon is its own ammunition, and is gone with the last throw", async () => {
    const { sheet, left, shoot } = range(game);
    sheet.item("bow").update({ ammunition: "bow" });
    await shoot();
    expect([left("bow"), left("arrows"), sheet.item("bow").system.isAvailable]).toEqual([0, 2, false]);
    expect(await refusalOf(shoot())).toContain("out of ammunition");
  });

  test("no weapon or armour is used up by its use, however many there are", () => {
    const arms = range(game)
      .table.catalogue()
      .filter(({ type }) => /(Weapon|Armour|Shield)$/.test(type));
    expect(new Set(arms.map((item) => item.storedAt("quantity")))).toEqual(new Set([1]));
    expect(arms.filter(({ isConsumable }) => isConsumable)).toEqual([]);
  });

  test("a player's blind shot is spent at once", async () => {
    const { owner, left, shoot } = range(game);
    await shoot(owner, { mode: "blind" });
    expect(left()).toBe(1);
  });

  test("a shot that the GM rolls in secret for a character shows nothing until it is revealed", async () => {
    const scene = range(game);
    const { gm, owner, left, shoot } = scene;
    const before = screenOf(scene, owner);
    const card = await shoot(gm, { mode: "unseen" });
    expect(screenOf(scene, owner)).toEqual(before);
    await gm.take(card, "reveal");
    expect(left()).toBe(1);
  });

  test("an NPC's shot tells players nothing of its stack", async () => {
    async function seenWith(arrows: number) {
      const scene = stage(game);
      const npc = scene.table.actor(scene.foe);
      npc.addItem(
        scene.table.packItem("bow", { ammunition: "arrows", ...(game.id === "nadir" && { equipped: true }) }),
      );
      npc.addItem(scene.table.packItem("arrows", { quantity: arrows }));
      await scene.gm.target(scene.hero).roll(scene.foe, "bow");
      expect(npc.item("arrows").system.quantity).toBe(arrows - 1);
      return screenOf(scene, scene.owner);
    }
    expect(await seenWith(1)).toEqual(await seenWith(9));
  });

  test("over any run of shots and undos on two stacks, those left and those shot add up", async () => {
    const { gm, sheet, shoot, addStack } = range(game, 3);
    addStack("Arrows", 2);
    const random = seededRandom(17);
    const shots: string[] = [];
    for (let step = 0; step < 30; step += 1) {
      if (shots.length > 0 && random() < 0.35) {
        const [card] = shots.splice(Math.floor(random() * shots.length), 1);
        await gm.take(card, "undo");
      } else if (shots.length === 5) {
        expect(await refusalOf(shoot())).toContain("out of ammunition");
      } else {
        shots.push(await shoot());
      }
      const stacks = sheet.items.contents.filter(({ name }) => name === "Arrows");
      expect(stacks.reduce((total, { system }) => total + system.quantity, 0)).toBe(5 - shots.length);
    }
  });
});

test("Prophecy's dialog refuses an empty bow that is picked in it, and lets another weapon be picked", async () => {
  const { owner, archer, sheet } = range(
    GAMES.find(({ id }) => id === "prophecy"),
    0,
  );
  const dialog = await owner.openRoll(archer, "dagger");
  expect(dialog.enter({ weapon: sheet.item("bow").id }).refusal).toContain("out of ammunition");
  expect(dialog.enter({ weapon: sheet.item("dagger").id }).refusal).toBeUndefined();
  await dialog.close();
});
