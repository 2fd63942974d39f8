import { describe, expect, it } from "vitest";
import { WEAR } from "../../../src/games/prophecy/cards/fight/wear.ts";
import { refusalOf, seededRandom, type TableSetup } from "../support/table.ts";
import { armour, duel, shield, weapon } from "./arms-scene.ts";

const sword = weapon("Sword");
const mail = armour("Mail", { protection: 11, encumbrance: 2 });
const leather = armour("Leather", { protection: 5 });
const targe = shield("Targe", { protection: 4, encumbrance: 1 });

describe("protection", () => {
  const protectionOf = (items: { type: string }[], setup: TableSetup = {}) => {
    const { table, ada } = duel(items, [], setup);
    return table.read(ada, "armour.value");
  };

  it("is the best armour's, and a covering shield's", () => {
    expect(protectionOf([leather, mail, targe, shield("Lid", { protection: 1 })])).toBe(15);
    expect(protectionOf([leather, armour("Mail", { protection: 11, wear: 9 })])).toBe(5);
  });

  it("owes nothing to a shield that parries, or that a two-handed weapon leaves no hand for", () => {
    expect(protectionOf([mail, shield("Targe", { protection: 4, parries: true })])).toBe(11);
    expect(protectionOf([mail, targe, weapon("Axe", { hands: 2 })])).toBe(11);
    expect(protectionOf([mail, targe, weapon("Axe", { hands: 2, equipped: false })])).toBe(15);
  });

  it("still adds armours up in an older world, or by the table's rule", () => {
    expect(protectionOf([leather, mail], { savedByFirstRelease: true })).toBe(16);
    expect(protectionOf([leather, mail], { house: { oneArmour: false } })).toBe(16);
  });
});

describe("a weapon's effect on armour", () => {
  it.each([
    ["normal", "plain", 10, "Light wound (100%)"],
    ["halves", "plain", 5, "Light wound (50%)"],
    ["ignores", "plain", 0, "Serious wound (100%)"],
    ["halves", "light", 2, undefined],
  ])("%s in a %s attack leaves %i", async (armourEffect, zone, left, likely) => {
    const plate = armour("Plate", { protection: 10 });
    const { gm, one, adaStrikes, forecast, table, ada } = duel([weapon("Pick", { armourEffect })], [plate]);
    // With no NR, the forecast is of one die.
    table.actor(ada).update({ "attributes.physical": 3 });
    if (likely) expect((await forecast("Pick")).wound).toBe(likely);
    table.actor(ada).update({ "attributes.physical": 5 });
    const attack = await adaStrikes("Pick", zone === "plain" ? 5 : 9, { zone });
    await gm.click(attack, "Take the blow");
    const damage = await one.queueDice(3).click(attack, "Roll damage");
    expect(gm.text(damage)).toContain(`Apply ${23 - left} damage`);
  });
});

describe("wear", () => {
  function worn() {
    const made = duel([mail], []);
    const item = made.table.actor(made.ada).item("Mail").id;
    return {
      ...made,
      wear: (by: number) => made.one.command(made.ada, WEAR, { item, by, note: "" }),
      protection: (): number => made.table.read(made.ada, "armour.value"),
    };
  }

  it("lowers protection, is mended, and is undone from the log", async () => {
    const { one, ada, wear, protection } = worn();
    await wear(3);
    await wear(-1);
    expect(protection()).toBe(9);
    await one.undoLogLine(ada);
    expect(protection()).toBe(8);
    await one.undoLogLine(ada);
    expect(protection()).toBe(11);
  });

  it("stays between none and all of the protection, and is its owner's to set", async () => {
    const { two, table, ada, wear } = worn();
    expect(await refusalOf(wear(12))).toBe("Mail has only 11 protection left.");
    expect(await refusalOf(wear(-1))).toBe("Mail has only 0 wear to mend.");
    await refusalOf(two.command(ada, WEAR, { item: table.actor(ada).item("Mail").id, by: 1, note: "" }));
    expect(table.actor(ada).system.receipts).toEqual([]);
  });

  it("comes back to none once any run of it is undone", async () => {
    const { one, table, ada, wear, protection } = worn();
    const random = seededRandom(7);
    for (let step = 0; step < 40; step += 1) {
      const by = Math.floor(random() * 15) - 7;
      const expected = protection() - by;
      await (expected >= 0 && expected <= 11 ? wear(by) : refusalOf(wear(by)));
      if (expected >= 0 && expected <= 11) expect(protection()).toBe(expected);
    }
    while (table.actor(ada).system.receipts.some(({ undoneBy }) => !undoneBy)) await one.undoLogLine(ada);
    expect(protection()).toBe(11);
  });
});

describe("encumbrance", () => {
  it.each([
    [[], 15, 15],
    [["movement"], 18, 15],
    [["attack", "combat"], 15, 18],
  ])("on %j raises the ND of a dodge to %i and of an attack to %i", async (encumbered, dodge, attack) => {
    const { one, ada } = duel([sword, mail, targe], [], { house: { encumbered } });
    const targetOf = async (ref: string) => Number(one.card(await one.queueDice(5).roll(ada, ref)).target!.value);
    expect([await targetOf("dodge"), await targetOf("Sword")]).toEqual([dodge, attack]);
  });

  it("can come off initiative", async () => {
    const { table, one, ada } = duel([mail], [], { house: { encumbered: ["initiative"] } });
    table.startCombat([table.placeToken(ada)]);
    expect(one.text(await one.queueDice(9, 5, 3).rollInitiative(ada))).toMatch(/Encumbrance 2.*7, 3, 1/);
  });
});

describe("an attack warns", () => {
  const bow = weapon("Bow", { skill: "missileWeapons", range: { effective: 30, max: 60 } });

  it.each([
    [30, 5, undefined, 15],
    [31, 0, "Target at 31 m, past the effective range of 30 m.", 15],
    [31, 5, "Target at 31 m, past the effective range of 30 m.", 20],
    [61, 5, "Target at 61 m, out of range: 60 m at most.", 20],
  ])("at %i m, with a malus of %i", async (metres, farMalus, notice, target) => {
    const { table, one, ada, rook, adaStrikes } = duel([bow], [], { house: { farMalus } });
    table.placeToken(ada);
    table.actor(rook).token!.metres = metres;
    const card = one.card(await adaStrikes("Bow", 5));
    expect([card.notices?.[0]?.replace(/\s/g, " "), Number(card.target!.value)]).toEqual([notice, target]);
  });

  it("of a two-handed weapon swung with a shield", async () => {
    const axe = (equipped: boolean) => weapon("Axe", { hands: 2, equipped });
    const noticeOf = async (equipped: boolean) => {
      const { one, adaStrikes } = duel([axe(equipped), targe], []);
      return one.card(await adaStrikes("Axe", 5)).notices;
    };
    expect(await noticeOf(true)).toEqual(["Axe takes both hands: Targe does not count."]);
    expect(await noticeOf(false)).toEqual(["Axe takes both hands, and Targe is still in use."]);
  });
});
