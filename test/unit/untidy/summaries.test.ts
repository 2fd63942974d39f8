import { describe, expect, test } from "vitest";
import { declareHazard } from "../../../src/core/ui/gm/hazard-dialog.ts";
import { GAMES } from "../../support/games.ts";
import { openOffers, stage } from "../cards/stage.ts";
import { createTable, refusalOf, type Seat } from "../support/table.ts";
import { untidyFactsOf } from "./facts.ts";

describe.each(GAMES)("$id, damage with no attack", (game) => {
  const { amount, leaves } = untidyFactsOf(game.id).hazard;
  const noDice = game.hazard?.sides ? { dice: 0 } : {};
  const fall = { name: "A fall", ...noDice, amount, ignoresArmour: true };
  const deal = (seat: Seat, values: object) => seat.post("", (client) => declareHazard(client, game.hazard), values);

  test("each target's owner applies it, once, and can undo it", async () => {
    const { gm, owner, bystander, table, hero, friend } = stage(game);
    const whole = [hero, friend].map((uuid) => table.pools(uuid));
    const card = await deal(gm.target(hero, friend), fall);
    expect(owner.text(card)).toContain("A fall");
    await owner.take(card, "apply");
    expect([table.pools(hero), table.pools(friend)]).toEqual([{ ...whole[0], ...leaves }, whole[1]]);
    expect(openOffers(owner, card)).not.toContain("apply");
    expect(openOffers(bystander, card)).toContain("apply");
    await owner.take(card, "undo");
    expect(table.pools(hero)).toEqual(whole[0]);
  });

  test("it needs some damage, a target and the GM", async () => {
    const { gm, owner, hero } = stage(game);
    expect(await refusalOf(deal(gm, fall))).toBe("Tick at least one target.");
    expect(await refusalOf(deal(gm.target(hero), { ...fall, amount: 0 }))).toBe("Enter how much damage is dealt.");
    expect(await refusalOf(deal(owner.target(hero), fall))).toContain("the GM");
  });

  test("it names no hidden NPC, and tells players nothing of an NPC's armour", async () => {
    const { gm, owner, facts, enter } = stage(game);
    const lurker = enter(facts.foe, [], { hidden: true, name: "Lurker" });
    const card = await deal(gm.target(lurker), { ...fall, ignoresArmour: false });
    await gm.take(card, "apply");
    expect(owner.text(card)).not.toContain("Lurker");
    expect(gm.card(card).rows[0].text).toMatch(/\d/);
    expect(owner.card(card).rows[0].text).not.toMatch(/\d/);
  });
});

describe.each(GAMES.filter(({ house }) => Object.keys(house.former).length > 0))("$id, a changed default", (game) => {
  const { house } = game;

  test.each(Object.keys(house.former))("%s is new in a new world, and as it was in a saved one", (rule) => {
    const ruleIn = (setup) => createTable(game, setup).world.house(house)[rule];
    expect(ruleIn({})).not.toEqual(house.former[rule]);
    expect(ruleIn({ savedByFirstRelease: true })).toEqual(house.former[rule]);
    expect(ruleIn({ savedByFirstRelease: true, house: { [rule]: house.defaults[rule] } })).toEqual(ruleIn({}));
    house.check({ ...house.defaults, ...house.former });
  });
});
