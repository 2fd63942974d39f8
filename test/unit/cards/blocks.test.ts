import { describe, expect, test } from "vitest";
import { openExchangesIn } from "../../../src/core/engine/blocks/open-exchanges.ts";
import { agreesToEndRound } from "../../../src/core/engine/play/end-of-round.ts";
import { turnCallsIn } from "../../../src/core/engine/play/strip.ts";
import { percent } from "../../../src/core/engine/text.ts";
import { GAMES } from "../../support/games.ts";
import type { Seat } from "../support/table.ts";
import { stage, type Stage, weaponOf } from "./stage.ts";

const buttonsOf = ({ turns }) => turns.flatMap(({ menus }) => menus.flatMap(({ buttons }) => buttons));

/** The GM does nothing for whoever may, and the rest as it comes. */
async function settle({ gm, table }: Stage, card: string) {
  for (let [wait] = table.awaited(card); wait; [wait] = table.awaited(card)) {
    await gm.take(wait.card, wait.offers.find((id) => /^(pass|concede|damage)/.test(id)) ?? wait.offers[0]);
  }
}

/** Nadir has no bonus to a roll, but a threshold to lower. */
const sureDodge = ({ game }: Stage) => (game.id === "nadir" ? { difficulty: -30 } : { modifier: 30 });

async function landingAttack(scene: Stage, seat: Seat, actor: string, ...targets: string[]) {
  scene.setDice("high");
  return seat.target(...targets).roll(actor, weaponOf(scene, actor));
}

async function fight(scene: Stage) {
  const { table, gm, hero, foe } = scene;
  table.startCombat([hero, foe]);
  return [await gm.rollInitiative(hero), await gm.rollInitiative(foe)];
}

describe.each(GAMES)("$id", (game) => {
  test("an exchange is one block, open while someone is awaited and folded afterwards", async () => {
    const scene = stage(game);
    const { gm, owner, bystander, hero, foe, table } = scene;
    const blow = await landingAttack(scene, gm, foe, hero);

    const open = owner.block(blow);
    expect(open).toMatchObject({ isSettled: false, isUnfolded: true, drawnIn: blow });
    expect(open.turns[0].waiting).toMatch(/^Waiting for .+: defence$/);
    expect(buttonsOf(open).map(({ id }) => id)).toEqual(table.awaited(blow)[0].offers);
    expect(bystander.block(blow).turns).toEqual([{ ...open.turns[0], menus: [] }]);

    await settle(scene, blow);
    const last = table.cards.at(-1)!;
    for (const seat of [gm, owner, bystander]) {
      expect(seat.block(blow)).toMatchObject({ isSettled: true, isUnfolded: false, drawnIn: last });
      expect(seat.block(blow).outcome.landed).toBe(true);
      expect(seat.block(blow).outcome.text).not.toMatch(/(^|· )[a-z]/);
      expect(seat.block(last)).toEqual(seat.block(blow));
    }
    expect(
      gm
        .block(blow)
        .steps.at(-1)
        .tools.map(({ id }) => id),
    ).toContain("undo");
  });

  test("a blow that was dodged shows no success", async () => {
    const scene = stage(game);
    const { gm, owner, hero, foe, facts } = scene;
    const blow = await landingAttack(scene, gm, foe, hero);
    await owner.take(blow, facts.dodge, sureDodge(scene));
    const { outcome, steps } = owner.block(blow);
    expect(outcome.landed).toBe(false);
    expect(JSON.stringify(steps)).not.toContain('"tone":"success"');
    expect(steps[0].verdict?.icon).not.toBe("fa-check");
  });

  test("the strip asks the defender, with the odds of their dialog, and tells the GM whom it waits for", async () => {
    const scene = stage(game);
    const { gm, owner, bystander, hero, foe, facts } = scene;
    const blow = await landingAttack(scene, gm, foe, hero);
    const [question, ...others] = await owner.questions(blow);
    expect(others).toEqual([]);
    expect(question).toMatchObject({ awaitedFrom: "", text: expect.stringMatching(/^Does .+ defend\?$/) });
    const dodge = question.buttons.find(({ id }) => id.startsWith(facts.dodge))!;
    const dialog = await owner.openOffer(blow, dodge.id);
    expect(dodge).toMatchObject({ isQuick: true, odds: percent(dialog.state.validate()!.odds!) });

    expect(await bystander.questions(blow)).toEqual([]);
    expect(await gm.questions(blow)).toMatchObject([{ awaitedFrom: "player1", text: question.text }]);
    owner.leave();
    expect(await gm.questions(blow), "it falls to the GM").toMatchObject([{ awaitedFrom: "" }]);
  });

  test("an attack on many is a table, with each target's buttons on its line", async () => {
    const scene = stage(game);
    const { gm, owner, hero, facts } = scene;
    const foes = Array.from({ length: 5 }, () => scene.enter(facts.foe));
    const blow = await landingAttack(scene, owner, hero, ...foes);
    const { table, isUnfolded } = gm.block(blow);
    expect(isUnfolded).toBe(false);
    expect(table.map(({ uuid }) => uuid)).toEqual(foes);
    for (const line of table) expect(line.buttons.at(-1).id).toBe(`pass:${line.uuid}`);
    expect(owner.block(blow).table.map(({ waiting, buttons }) => [waiting, buttons])).toEqual(
      foes.map(() => ["defence", []]),
    );

    for (const foe of foes) await gm.take(blow, `pass:${foe}`);
    for (const { context } of await owner.questions(blow)) expect(context).toMatch(/· 5 targets$/);

    await settle(scene, blow);
    expect(owner.block(blow).outcome.text).toContain("5 targets hit");
  });

  test("an automatic step that was undone is not played again, and a ticked NPC plays none", async () => {
    const scene = stage(game);
    const { gm, owner, hero, foe, table } = scene;
    table.world.autoNpcs = true;
    const blow = await landingAttack(scene, owner, hero, foe);
    table.actor(foe).update({ keptByGm: true });
    await table.playAutomatic(blow, gm, owner);
    expect(table.awaited(blow)).toMatchObject([{ actor: foe, decision: "defence" }]);

    table.actor(foe).update({ keptByGm: false });
    await table.playAutomatic(blow, gm, owner);
    expect(table.awaited(blow)).not.toMatchObject([{ actor: foe, decision: "defence" }]);
    const hasSteps = (id: string) => !table.card(id).cancelled && (id !== blow || table.card(id).moves.length > 0);
    for (let card = table.cards.findLast(hasSteps); card; card = table.cards.findLast(hasSteps)) {
      const undoable = table.cards
        .filter(hasSteps)
        .findLast((id) => gm.offers(id).some((o) => o.id === "undo" && !o.blocked));
      await gm.take(undoable!, "undo");
      const written = table.world.requestsCarriedOut;
      await table.playAutomatic(blow, gm, owner);
      expect(table.world.requestsCarriedOut).toBe(written);
    }
    expect(table.awaited(blow)).toMatchObject([{ actor: foe, decision: "defence" }]);
  });

  test("a round's initiative is one block, in which players find no NPC", async () => {
    const scene = stage(game);
    const [ofHero, ofFoe] = await fight(scene);
    expect(scene.gm.block(ofHero)).toMatchObject({ title: "Initiative · round 1", drawnIn: ofFoe });
    expect(scene.gm.block(ofHero).lines.map(({ id }) => id)).toEqual([ofHero, ofFoe]);
    expect(scene.bystander.block(ofHero)).toMatchObject({ drawnIn: ofHero, lines: [{ id: ofHero }] });
    expect(scene.bystander.block(ofFoe)).toBeUndefined();
  });

  test("the strip calls for a player's initiative, then tells them of their turn", async () => {
    const { table, gm, owner, bystander, hero } = stage(game);
    table.startCombat([hero]);
    const callsFor = ({ client }) => turnCallsIn(client, table.world.fight());
    expect(callsFor(owner)).toMatchObject([{ awaitedFrom: "", initiative: { combat: table.world.combat!.id } }]);
    await owner.rollInitiative(hero);
    expect(callsFor(owner)).toMatchObject([{ awaitedFrom: "", text: expect.stringMatching(/’s turn$/) }]);
    expect(callsFor(gm)).toMatchObject([{ awaitedFrom: "player1" }]);
    expect(callsFor(bystander)).toEqual([]);
  });

  test("nobody is told to play while an initiative could still come before theirs", async () => {
    const { table, gm, owner, hero, foe } = stage(game);
    table.startCombat([hero, foe]);
    const turnsFor = ({ client }) => turnCallsIn(client, table.world.fight()).filter(({ initiative }) => !initiative);
    await owner.rollInitiative(hero);
    expect([turnsFor(owner), turnsFor(gm)]).toEqual([[], []]);
    table.actor(foe).token!.hidden = true;
    expect(turnsFor(owner), "a hidden foe is not given away").toHaveLength(1);
    table.actor(foe).token!.hidden = false;
    await gm.rollInitiative(foe);
    expect(turnsFor(gm)).toHaveLength(1);
  });

  test("a correction's dialog says whose roll it is", async () => {
    const scene = stage(game);
    const blow = await landingAttack(scene, scene.gm, scene.foe, scene.hero);
    expect((await scene.gm.openOffer(blow, "correct")).parties).toBe(scene.table.actor(scene.foe).name);
  });

  test("ending a round asks first only while one of its exchanges is open", async () => {
    const scene = stage(game);
    const { gm, hero, foe, table } = scene;
    await fight(scene);
    const [first, second] = table.rows[0].actor === hero ? [hero, foe] : [foe, hero];
    const blow = await landingAttack(scene, gm, first, second);
    const round = table.world.fight();
    gm.client.onDialog = async () => null;
    expect(openExchangesIn(table.world, round).map(({ id }) => id)).toEqual([blow]);
    expect(await agreesToEndRound(gm.client, round)).toBe(false);

    await gm.take(blow, "undo");
    expect(await agreesToEndRound(gm.client, round)).toBe(true);
  });
});
