import { describe, expect, it } from "vitest";
import { helps } from "../../../src/core/engine/active-effects/rules.ts";
import { effects } from "../../../src/games/nadir/cards/effects.ts";
import { buildOf } from "../../../src/games/nadir/ui/guide.ts";
import { modifier } from "../effects/scene.ts";
import { effectOf } from "../support/documents.ts";
import { attack, duel, ranksOf, scene } from "./scene.ts";

const boon = (kind: string, amount: number, ref = "", more = {}) => ({
  name: "Boon",
  modifiers: [modifier(kind, amount, ref)],
  ...more,
});

it.each([
  ["score", "traits.vigueur", -1],
  ["score", "implication", 1],
  ["skill", "swords", -1],
  ["tests", "", -1],
  ["initiative", "", -1],
  ["protection", "", 1],
  ["damage", "", 1],
  ["maximum", "health", 1],
] as const)("%s %s is helped by %i, and hurt by the opposite", (kind, ref, amount) => {
  expect([amount, -amount].map((by) => helps(effects, { kind, ref, amount: by, more: 0 }))).toEqual([true, false]);
});

describe("an effect on tests", () => {
  it.each([
    ["tests", "", ["sword", "swords", "dodge", "legends", "coeur", "endurance", "acte", "elusivite"]],
    ["tests", "attack", ["sword"]],
    ["tests", "dodge", ["dodge"]],
    ["tests", "coeur", ["coeur"]],
    ["tests", "endurance", ["endurance"]],
    ["tests", "savoirFaire", ["sword", "swords", "dodge"]],
    ["tests", "connaissance", ["legends"]],
    ["tests", "unskilled", ["acte"]],
    ["skill", "swords", ["sword", "swords"]],
  ])("on %s %s touches %j", async (kind, ref, expected) => {
    const { table, player, ward } = scene();
    table.actor(ward).addEffect(boon(kind, -2, ref));
    const touched: string[] = [];
    for (const rolled of ["sword", "swords", "dodge", "legends", "coeur", "endurance", "acte", "elusivite"]) {
      if (player.text(await player.roll(ward, rolled)).includes("Boon −2 (helps)")) touched.push(rolled);
    }
    expect(touched).toEqual(expected);
  });

  it("lowers the threshold in the odds and the verdict, beside a gift", async () => {
    const { table, player, place } = scene();
    const enora = place("enora", "player1");
    table.actor(enora).addEffect(boon("skill", -3, "legends"));
    const dialog = await player.queueDice(3, 3, 3).openRoll(enora, "legends");
    // 9 or more on 3d12 fails in 56 ways.
    expect(dialog.state.validate()).toMatchObject({ target: { value: 9 }, odds: (1728 - 56) / 1728 });
    const card = player.card(await dialog.submit());
    expect(card.target?.sum).toMatch(/Old blood.*Boon/);
    expect(card.verdict?.tone).toBe("success");
  });

  it("counts only when ticked", async () => {
    const { player, place } = scene();
    const dialog = await player.openRoll(place("tudwal", "player1"), "tracking");
    const before = dialog.view.preview.target.value;
    const [tick] = dialog.control("effects")!.options!;
    expect(tick.label).toBe("In a forest −2");
    expect(Number(dialog.enter({ effects: [tick.value] }).view.preview.target.value)).toBe(Number(before) - 2);
  });

  it.each([
    ["tests", "endurance"],
    ["score", "traits.volonte"],
  ])("on %s %s ends with the next roll that it touches, and comes back with its undo", async (kind, ref) => {
    const { table, gm, player, ward } = scene();
    table.actor(ward).addEffect(boon(kind, -2, ref, { ends: "roll" }));
    await player.roll(ward, "coeur");
    const card = await player.roll(ward, "endurance");
    expect([table.actor(ward).effects.length, Number(player.card(card).target?.value)]).toEqual([0, 10]);
    await gm.take(card, "undo");
    expect(table.actor(ward).effects).toHaveLength(1);
  });

  it("counts on a parry, and in the attacker's forecast", async () => {
    const { table, gm, player, ward, raider } = duel();
    const hit = async () => (await gm.target(ward).openRoll(raider, "axe")).state.validate()!.forecasts![0].hit;
    const before = await hit();
    table.actor(ward).addEffect(boon("tests", -13, "parry"));
    expect([before > 0, await hit()]).toEqual([true, 0]);
    const blow = await attack(gm, raider, "axe", [ward], 12, 12, 12);
    expect(player.card(await player.queueDice(1, 1, 1).click(blow, "Parry")).verdict?.tone).toBe("success");
  });

  it("on Esquive is not escaped by dodging on bare Élusivité", async () => {
    const { table, gm, player, ward, raider } = duel();
    table.actor(ward).addEffect(boon("skill", 5, "dodge"));
    const blow = await attack(gm, raider, "axe", [ward], 12, 12, 12);
    expect(player.text(await player.click(blow, "Dodge"))).toContain("Boon +5");
  });

  it("counts once on a gift that is held twice", async () => {
    const { table, player, ward } = scene();
    const gift = { type: "nadirAdvantage", name: "Brave", effects: [effectOf(boon("tests", -1))] };
    table.actor(ward).addItem(gift);
    table.actor(ward).addItem(gift);
    expect(Number(player.card(await player.roll(ward, "coeur")).target?.value)).toBe(14);
  });
});

it("adds to the levels dealt and to protection", async () => {
  const { table, gm, player, ward, raider } = duel();
  table.actor(raider).addEffect(boon("damage", 2, "", { ends: "roll" }));
  table.actor(ward).addEffect(boon("protection", 1));
  const blow = await attack(gm, raider, "axe", [ward], 12, 12, 12);
  expect([gm, player].map((seat) => seat.text(blow).includes("Boon"))).toEqual([true, false]);
  await player.click(blow, "Take the blow");
  await player.take(blow, "apply");
  expect([table.read(ward, "wounds.open"), table.actor(raider).effects.length]).toEqual([3, 0]);
});

it("changes the levels withstood and the Destin, but not what the creation guide counts", () => {
  const { table, ward } = scene();
  const before = buildOf(table.actor(ward).system).scores;
  const modifiers = [
    modifier("maximum", 2, "health"),
    modifier("maximum", 1, "destiny"),
    modifier("score", -1, "traits.vigueur"),
  ];
  table.actor(ward).addEffect({ modifiers });
  expect([table.read(ward, "health.max"), table.read(ward, "destinyLeft")]).toEqual([9, 5]);
  expect(buildOf(table.actor(ward).system)).toMatchObject({ scores: before, traits: { vigueur: 6 } });
});

describe("an effect on the rank", () => {
  it("moves the ranks for as long as it lasts", async () => {
    const { table, gm, ward } = duel();
    table.actor(ward).addEffect(boon("initiative", -5, "", { ends: "rounds", rounds: 1 }));
    expect(ranksOf(table)).toEqual([12, 20, 22, 30, 32]);
    await gm.nextRound();
    expect(ranksOf(table)).toEqual([17, 20, 27, 30, 37]);
  });

  it.each([false, true])("that counts once stays in the mark, with initiativeDie %s", async (initiativeDie) => {
    const { table, player, ward } = duel({ initiativeDie });
    table.actor(ward).addEffect(boon("initiative", -5, "", { ends: "roll" }));
    const ticked = effectOf(boon("initiative", -2, "", { occasion: "ticked" }));
    const { id } = table.actor(ward).addItem({ type: "nadirAdvantage", effects: [ticked] });
    const values = { effects: [`${id}/${ticked._id}`] };
    if (initiativeDie)
      expect(Number(player.card(await player.queueDice(3).rollInitiative(ward, values)).total)).toBe(13);
    else await player.act(ward, "declare", values);
    expect(table.rows.find(({ actor }) => actor === ward)?.rank).toBe(initiativeDie ? 13 : 10);
    expect(table.actor(ward).effects).toEqual([]);
  });
});

it("wounds through armour at the end of a round, with the usual Endurance test", async () => {
  const { table, gm, player, ward } = duel();
  table.actor(ward).addEffect({ name: "Venom", modifiers: [modifier("harm", 1), modifier("protection", 3)] });
  await gm.nextRound();
  const [card] = table.cards;
  await player.take(card, "endure-apply");
  await table.playAutomatic(card, player.queueDice(20));
  expect(table.read(ward, "wounds.compensated")).toBe(1);
});

it("ends with the scene or with the night", async () => {
  const { table, gm, player, ward } = scene();
  for (const period of ["scene", "night"])
    table.actor(ward).addEffect({ name: `Until ${period}`, ends: "clock", period });
  await gm.clock("reopen");
  const end = await gm.clock("scene");
  expect(player.text(end)).toContain("an effect ends (Until scene).");
  await gm.take(end, "undo");
  expect(table.actor(ward).effects).toHaveLength(2);
  await gm.clock("night");
  expect(table.actor(ward).effects).toEqual([]);
});
