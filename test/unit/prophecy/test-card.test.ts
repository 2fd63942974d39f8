import { describe, expect, it } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { TEST } from "../../../src/games/prophecy/cards/types.ts";
import { refusalOf } from "../support/table.ts";
import { offerIds, pools, skill, swimmer } from "./scene.ts";

describe("the dialog", () => {
  it("promises no certainty that the pool cannot pay for", async () => {
    const { table, one, blind } = swimmer();
    table.actor(blind).update({ "mastery.value": 2 });
    expect((await one.openRoll(blind, "swimming")).text).not.toContain("certain");
  });

  it("gives the odds of success and of each NR as Maîtrise is declared", async () => {
    const { one, blind } = swimmer();
    const dialog = await one.openRoll(blind, "swimming");
    expect(dialog.view.preview.odds.text).toBe("70%");
    expect(dialog.text).toContain("certain with 3 points");
    const { odds, ladder } = dialog.enter({ mastery: 2 }).view.preview;
    expect(odds.text).toBe("90%");
    expect(ladder.map(({ text }) => text)).toEqual(["40%", "0%", "0%", "0%"]);
  });

  it("refuses more Maîtrise than is left", async () => {
    const { one, blind } = swimmer(pools(2, 1, [7, 5]));
    const dialog = await one.openRoll(blind, "swimming");
    expect(dialog.enter({ mastery: 3 }).text).toContain("Maîtrise: not enough left (2)");
  });

  it("allows no Maîtrise and shows no odds against an unknown ND", async () => {
    const { table, one, blind } = swimmer();
    const dialog = await one.openRoll(blind, "swimming");
    dialog.enter({ mastery: 1, situation: "unknown" });
    expect(await refusalOf(dialog.submit())).toBe("No Maîtrise when the ND is unknown.");
    expect(table.cards).toEqual([]);
    expect(dialog.control("mastery")?.blocked).toBeUndefined();

    dialog.enter({ mastery: 0 });
    expect(dialog.refusal).toBeUndefined();
    expect(dialog.text).not.toContain("%");
    expect(dialog.control("mastery")?.blocked).toBeDefined();
  });

  it("refuses a skill that cannot be tried at 0", async () => {
    const { table, one, blind } = swimmer();
    table.actor(blind).addItem(skill("alchemy", "Alchemy", 0, { trainedOnly: true }));
    const dialog = await one.openRoll(blind, "swimming");
    expect(dialog.enter({ skill: "alchemy" }).refusal).toContain("cannot be tried at 0");
  });
});

describe("a test", () => {
  it("adds its Maîtrise, which an undo gives back", async () => {
    const { gm, one, blind, swim, points } = swimmer();
    const card = await swim({ mastery: 2 }, 3);
    expect(gm.card(card).total).toBe("16");
    expect(points(blind)).toEqual([5, 2]);
    await one.click(card, "Undo");
    expect(points(blind)).toEqual([7, 2]);
  });

  it("is turned by exactly the Chance that it lacks", async () => {
    const { one, blind, swim, points } = swimmer(pools(0, 2, [7, 2]));
    const card = await swim({}, 3);
    expect(one.card(card).verdict?.text).toBe("Failure, 1 short");
    await one.click(card, "Spend 1 Chance");
    expect(one.card(card).verdict?.text).toBe("Success");
    expect(points(blind)).toEqual([0, 1]);
  });

  it("takes a Caractéristique in the skill's place, with any Attribut", async () => {
    const { one, blind } = swimmer({ characteristics: { will: 11 } });
    const card = await one.queueDice(2).roll(blind, "will", { declare: { attribute: "social" } });
    expect(one.card(card).total).toBe("16");
  });

  it("of a spell uses the spell's Attribut and ND, which a wound raises", async () => {
    const { table, one, blind } = swimmer({ wounds: { serious: 1 } });
    table.actor(blind).addItem({ type: "prophecySpell", name: "Ember", system: { skill: "swimming", difficulty: 20 } });
    const card = await one.queueDice(5).roll(blind, "Ember");
    expect(one.text(card)).toMatch(/^Ember.*Mental 3.*ND 23/);
  });

  it("is refused to the dead", async () => {
    const { swim } = swimmer({ wounds: { death: 1 } });
    expect(await refusalOf(swim({}))).toBe("Blind cannot act: Dead.");
  });
});

describe("a success without a roll", () => {
  async function automaticSuccess() {
    const made = swimmer(pools(2, 1, [7, 5]));
    const dialog = await made.one.openRoll(made.blind, "swimming");
    expect(dialog.text).not.toContain("Succeed without rolling");
    expect(dialog.enter({ difficulty: 10, mastery: 1 }).text).toContain("Succeed without rolling");
    return { ...made, card: await dialog.submit("automatic") };
  }

  it("is offered below the passive value, and neither spends nor regains", async () => {
    const { one, blind, card, points } = await automaticSuccess();
    expect(one.card(card).verdict?.text).toBe("Success without a roll");
    expect(points(blind)).toEqual([2, 1]);
  });

  it.each([{ difficulty: 11 }, { difficulty: null }, { unknown: true }, { mastery: 1 }, { tendencies: true }])(
    "is refused by the card itself with %o",
    async (forged) => {
      const { table, one, blind, card } = await automaticSuccess();
      const draft = draftOf(TEST, { ...table.card(card).data, ...forged });
      expect(await refusalOf(one.post(blind, () => draft))).toBe("This ND needs a roll.");
    },
  );
});

describe("help", () => {
  async function helpedMage() {
    const made = swimmer();
    const system = { attributes: { physical: 8 }, ...pools(1, 1, [3, 3]) };
    const mage = made.character("Mage", "player2", system, [skill("swimming", "Swimming", 0)]);
    const card = await made.swim({ mastery: 7 }, 3);
    expect(made.one.card(card)).toMatchObject({ total: "21", verdict: { text: "Success, 1 NR" } });
    expect(made.one.card(card).groups?.[0]?.menus[0]?.title).toBe("Give an NR to an ally");
    await made.one.click(card, "+2 for Mage");
    return { ...made, mage, card };
  }

  it("gives each NR away once", async () => {
    const { table, one, mage, card } = await helpedMage();
    expect(table.read(mage, "help")).toBe(2);
    expect(offerIds(one, card)).toEqual(["undo"]);
  });

  it("is used up by the ally's next test, which still regains", async () => {
    const { table, two, mage, points } = await helpedMage();
    const card = await two.queueDice(5).roll(mage, "swimming", { declare: { difficulty: 10 } });
    expect(two.text(card)).toMatch(/Help 2.*ND 15.*Unskilled 5.*Success/);
    expect(points(mage)).toEqual([2, 1]);
    expect(table.read(mage, "help")).toBe(0);
  });

  it("is taken back when a correction removes its NR", async () => {
    const { table, gm, mage, card } = await helpedMage();
    await gm.take(card, "correct", { difficulty: 17 });
    expect(table.read(mage, "help")).toBe(0);
  });
});

describe("Tendances and criticals", () => {
  const withCriticals = () => swimmer(pools(2, 1, [7, 5]), { house: { criticals: true } });

  it("confirm the critical of the die that is kept", async () => {
    const { one, swim } = withCriticals();
    const card = await swim({ situation: "unknown", tendencies: true }, 4, 10, 7);
    expect(one.card(card).dice?.map(({ label }) => label)).toEqual(["Dragon", "Homme", "Fatalité"]);
    await one.queueDice(2).click(card, "Keep Homme: 10");
    expect(one.card(card).total).toBe("26");
    expect(one.card(card).dice?.map(({ look }) => look)).toEqual(["dropped", "human", "dropped", "special"]);
  });

  it("keep an unknown ND, its outcome and its regain from the player until the GM reveals them", async () => {
    const { gm, one, blind, swim, points } = withCriticals();
    const card = await swim({ situation: "unknown", tendencies: true }, 4, 10, 7);
    await one.queueDice(2).take(card, "keep:human");
    await gm.take(card, "correct", { difficulty: 20 });
    expect(gm.text(card)).toContain("Success, 1 NR");
    expect(one.text(card)).not.toMatch(/Success|ND 20/);
    expect(points(blind)).toEqual([2, 1]);
    await gm.click(card, "Reveal the outcome");
    expect(points(blind)).toEqual([3, 1]);
  });

  it("give 2 Chance for a critical failure, which Chance cannot turn", async () => {
    const { one, blind, swim, points } = withCriticals();
    const card = await swim({ difficulty: 13 }, 1, 9);
    expect(one.card(card).verdict?.text).toBe("Critical failure");
    expect(offerIds(one, card)).not.toContain("luck");
    expect(points(blind)).toEqual([2, 3]);
  });

  it("fail a critical failure whose total equals the ND", async () => {
    const { one, swim } = withCriticals();
    const card = await swim({ difficulty: 12 }, 1, 9);
    expect(one.card(card)).toMatchObject({ total: "12", verdict: { text: "Critical failure" } });
  });

  it("refuse Tendances at a table that plays without them", async () => {
    const { table, one, blind, swim } = swimmer();
    const { data } = table.card(await swim({ tendencies: true }));
    table.setHouse({ tendencies: false });
    expect((await one.openRoll(blind, "swimming")).control("tendencies")).toBeUndefined();
    expect(await refusalOf(one.post(blind, () => draftOf(TEST, data)))).toBe("This is no longer available.");
  });
});
