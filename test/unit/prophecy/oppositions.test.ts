import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusalOf } from "../support/table.ts";
import { offerIds, pools, scene, skill } from "./scene.ts";

function adaAndBo() {
  const made = scene();
  const skills = [
    skill("gambling", "Gambling", 4),
    skill("fastTalk", "Fast talk", 6),
    skill("psychology", "Psychology", 5),
  ];
  const ada = made.character("Ada", "player1", pools(2, 2, [5, 5]), skills);
  const bo = made.character("Bo", "player2", pools(2, 3, [5, 5]), skills);
  return { ...made, ada, bo };
}

describe("an active opposition", () => {
  async function cardGame(mastery: number, adaFace: number, boFace: number) {
    const made = adaAndBo();
    const { table, one, two, ada, bo } = made;
    const declare = { situation: "active", opponent: bo, mastery };
    const card = await one.queueDice(adaFace).roll(ada, "gambling", { declare });
    const adaRoll = table.cards.at(-1)!;
    await two.queueDice(boFace).click(card, "Roll in secret");
    return { ...made, card, adaRoll };
  }

  it("charges Maîtrise at once, and shows the totals to the GM alone", async () => {
    const { table, gm, one, two, ada, card, adaRoll, points } = await cardGame(1, 9, 8);
    expect(table.card(adaRoll).parent.id).toBe(card);
    expect(points(ada)).toEqual([1, 2]);
    expect(gm.text(card)).toMatch(/Gambling 17.*Gambling 15/);
    for (const seat of [one, two]) expect(seat.text(card)).not.toMatch(/17|15|leads|wins/);
    expect(two.sees(adaRoll)).toBe(true);
    expect(Object.keys(two.card(adaRoll))).toEqual(["title"]);
  });

  it("lets the loser draw with Chance when the GM allows it", async () => {
    const { gm, one, two, bo, card, points } = await cardGame(1, 9, 8);
    await gm.click(card, "Settle, allowing Chance");
    expect(one.text(card)).toContain("Ada leads");
    await two.click(card, "Spend 2 Chance");
    expect(one.card(card).verdict?.text).toBe("Draw");
    expect(points(bo)).toEqual([2, 1]);
  });

  it("regains only once the loser accepts the result", async () => {
    const { gm, one, two, ada, bo, card, points } = await cardGame(1, 9, 8);
    await gm.click(card, "Settle, allowing Chance");
    await two.click(card, "Spend 2 Chance");
    await two.click(card, "Undo");
    expect(points(bo)).toEqual([2, 3]);
    await two.click(card, "Accept the result");
    expect(one.card(card).verdict?.text).toBe("Ada wins");
    expect(points(bo)).toEqual([2, 4]);
    expect(points(ada)).toEqual([1, 2]);
  });

  it("is final at once when the GM settles it without Chance", async () => {
    const { gm, one, ada, bo, card, points } = await cardGame(0, 2, 4);
    await gm.click(card, "Settle without Chance");
    expect(one.card(card).verdict?.text).toBe("Bo wins");
    expect(offerIds(one, card)).not.toContain("luck");
    expect(points(bo)).toEqual([3, 3]);
    expect(points(ada)).toEqual([2, 3]);
  });

  it("reads the same to the players whatever the dice, until it is settled", async () => {
    const face = fc.integer({ min: 1, max: 10 });
    const asPlayersSee = ({ one, two, card, ada, bo, points }) => [
      one.text(card),
      two.text(card),
      points(ada),
      points(bo),
    ];
    const expected = asPlayersSee(await cardGame(0, 5, 5));
    const property = fc.asyncProperty(face, face, async (adaFace, boFace) => {
      expect(asPlayersSee(await cardGame(0, adaFace, boFace))).toEqual(expected);
    });
    await fc.assert(property, { numRuns: 30 });
  });

  it("survives the loss of its opener's roll, and is won when the opponent yields", async () => {
    const { one, two, ada, bo, points } = adaAndBo();
    one.client.beforeRoll = () => false;
    const card = await one.roll(ada, "gambling", { declare: { situation: "active", opponent: bo, mastery: 2 } });
    expect(two.text(card)).toContain("Active opposition");
    expect(points(ada)).toEqual([2, 2]);

    one.client.beforeRoll = () => true;
    await one.queueDice(5).click(card, "Roll in secret", { mastery: 1 });
    expect(points(ada)).toEqual([1, 2]);
    await two.click(card, "Yield");
    expect(one.card(card).verdict?.text).toBe("Ada wins");
  });
});

describe("a passive opposition", () => {
  async function lie(face: number) {
    const made = adaAndBo();
    const declare = { situation: "passive", opponent: made.bo };
    return { ...made, card: await made.one.queueDice(face).roll(made.ada, "fastTalk", { declare }) };
  }

  function expectBoUnaware({ table, one, two, bo, card, points }: Awaited<ReturnType<typeof lie>>) {
    expect(one.cards).toEqual([card]);
    expect(two.cards).toEqual([]);
    expect(points(bo)).toEqual([2, 3]);
    expect(table.read(bo, "receipts")).toEqual([]);
  }

  it("takes the passive value as a secret ND, and Chance when the GM offers it", async () => {
    const made = await lie(3);
    const { gm, one, ada, card, points } = made;
    const dialog = await gm.openOffer(card, "resist");
    expect(dialog.text).toContain("ND 13");
    await dialog.submit();
    expect(gm.text(card)).toContain("Failure, 1 short");
    expect(one.text(card)).not.toMatch(/Failure|ND 13|Chance/);
    await gm.click(card, "Offer to spend points");
    await one.click(card, "Spend 1 Chance");
    expect(points(ada)).toEqual([2, 1]);
    expectBoUnaware(made);
  });

  it("can take an unseen roll as its ND, and allows no Chance once revealed", async () => {
    const made = await lie(6);
    const { gm, one, card } = made;
    await gm.queueDice(8).click(card, "Resist unawares", { passive: false });
    await gm.click(card, "Reveal the outcome");
    expect(gm.text(card)).toContain("Failure, 1 short");
    expect(one.card(card).verdict?.text).toBe("Failure");
    expect(offerIds(one, card)).not.toContain("luck");
    expectBoUnaware(made);
  });

  it("does not give an NPC's passive value away", async () => {
    const { table, gm, one, ada } = adaAndBo();
    const guard = table.placeToken(table.createActor({ type: "prophecyNpc", name: "Guard" }));
    const card = await one
      .target(guard)
      .queueDice(1)
      .roll(ada, "fastTalk", { declare: { situation: "passive" } });
    await gm.click(card, "Resist unawares");
    await gm.click(card, "Reveal the outcome");
    expect(gm.card(card).verdict?.text).toBe("Failure, 3 short");
    expect(one.card(card).verdict?.text).toBe("Failure");
    expect(one.text(card)).not.toContain("ND 13");
  });

  it("shows the GM every term of the passive ND", async () => {
    const { table, gm, one, ada } = adaAndBo();
    const guard = table.placeToken(table.createActor({ type: "prophecyNpc", name: "Guard" }));
    const card = await one.target(guard).roll(ada, "fastTalk", { declare: { situation: "passive" } });
    const dialog = await gm.open(() => gm.click(card, "Resist unawares"));
    expect(dialog.text).toContain("Social 3 + Empathy 5 + Passive value 5");
  });

  it("needs an opponent", async () => {
    const { one, ada } = adaAndBo();
    const refusal = await refusalOf(one.roll(ada, "fastTalk", { declare: { situation: "passive" } }));
    expect(refusal).toBe("An opposition needs one opponent.");
  });
});

describe("the audience", () => {
  it("is not asked for in an opposition", async () => {
    const { one, ada } = adaAndBo();
    const dialog = await one.openRoll(ada, "gambling");
    expect(dialog.control("mode")).toBeDefined();
    expect(dialog.enter({ situation: "active" }).control("mode")).toBeUndefined();
  });

  it("rules an opposition out when a macro has fixed it", async () => {
    const { table, one, ada, bo } = adaAndBo();
    const rolling = one.target(bo).roll(ada, "gambling", { mode: "public", declare: { situation: "passive" } });
    await expect(rolling).rejects.toMatchObject({ key: "QUATUOR.refuse.choice" });
    expect(table.cards).toEqual([]);
  });

  it("of a hidden roll with no ND waits for the GM to set one", async () => {
    const { gm, one, ada } = adaAndBo();
    const card = await one.roll(ada, "gambling", { hidden: true });
    expect(gm.text(card)).toContain("The GM has yet to set the ND");
  });
});
