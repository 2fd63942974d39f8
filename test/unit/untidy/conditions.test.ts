import { describe, expect, test } from "vitest";
import { CLEAR_STATUS } from "../../../src/core/engine/actors/statuses.ts";
import { GAMES } from "../../support/games.ts";
import { attack, nearMiss, openOffers, type Stage, stage } from "../cards/stage.ts";
import { refusalOf } from "../support/table.ts";
import { untidyFactsOf } from "./facts.ts";
import { ask, currentActor, fight, rollAllInitiative } from "./scenes.ts";

describe.each(GAMES)("$id", (game) => {
  const { fatalWounds, helpless } = untidyFactsOf(game.id);
  const states = Object.entries({
    "dead of wounds": { edit: fatalWounds },
    "marked dead": { status: "dead" },
    ...(helpless && { helpless }),
  });

  describe.each(states)("a character who is %s", (_name, { edit, status }: any) => {
    function fall({ table, hero }: Stage) {
      if (edit) table.actor(hero).update(edit);
      if (status) table.actor(hero).setStatus(status);
    }

    test("rolls nothing, even at the GM's request, and is told why", async () => {
      const scene = stage(game);
      const { owner, table, facts, hero } = scene;
      const request = await ask(scene, { ref: facts.skill });
      fall(scene);
      const cause = new RegExp(`^${table.actor(hero).name} cannot act: \\w`);
      expect(await refusalOf(owner.roll(hero, facts.skill))).toMatch(cause);
      expect(await refusalOf(owner.roll(hero, facts.weapon))).toMatch(cause);
      expect(await refusalOf(owner.take(request, "answer"))).toMatch(cause);
    });

    test("neither defends nor spends, and holds up no attack", async () => {
      const scene = stage(game);
      const { gm, owner, hero, foe } = scene;
      const miss = await nearMiss(scene, owner);
      const blow = await attack(scene, gm, foe, hero);
      const { offer } = scene.facts;
      if (offer) expect(openOffers(owner, miss)).toContain(offer);
      fall(scene);
      if (offer) expect(openOffers(owner, miss)).not.toContain(offer);
      expect(openOffers(owner, blow)).toEqual(["pass"]);
    });

    test("holds up no round that starts so", async () => {
      const scene = stage(game);
      const { gm, table, hero, foe } = scene;
      fall(scene);
      const combat = table.startCombat([hero, foe]);
      await gm.rollInitiative(foe);
      while (currentActor(scene) === foe) await gm.nextTurn();
      await gm.nextTurn();
      expect(combat.round).toBe(2);
    });
  });

  test("a fighter who comes round is asked for initiative", async () => {
    const scene = stage(game);
    const { owner, table, hero, foe } = scene;
    table.actor(hero).setStatus("dead");
    table.startCombat([hero, foe]);
    await rollAllInitiative(scene);
    await owner.command(hero, CLEAR_STATUS, { status: "dead", name: "Dead" });
    expect(table.world.fightOf(hero).needsInitiative).toBe(true);
  });

  test("only its owners clear a status, and the log can put it back", async () => {
    const { owner, bystander, table, hero } = stage(game);
    const dead = { status: "dead", name: "Dead" };
    const { statuses } = table.actor(hero);
    statuses.add("dead");
    expect(await refusalOf(bystander.command(hero, CLEAR_STATUS, dead))).toContain("owners");
    await owner.command(hero, CLEAR_STATUS, dead);
    expect([...statuses]).toEqual([]);
    await owner.undoLogLine(hero);
    expect([...statuses]).toEqual(["dead"]);
  });

  test("a status that comes from wounds is not cleared by hand", async () => {
    const { gm, table, hero } = stage(game);
    table.actor(hero).update(fatalWounds);
    const clearing = gm.command(hero, CLEAR_STATUS, { status: "dead", name: "Dead" });
    expect(await refusalOf(clearing)).toBe("This condition comes from wounds, and goes when they heal.");
  });
});

describe.each(GAMES.filter(({ roundStatuses }) => roundStatuses))("$id, as a round ends", (game) => {
  test.each(game.roundStatuses)("%s goes, and comes back with a step back", async (status) => {
    const { gm, table, hero } = await fight(game);
    const { statuses } = table.actor(hero);
    statuses.add(status).add("lasting");
    await gm.nextRound();
    expect([...statuses]).toEqual(["lasting"]);
    await gm.previousTurn();
    expect(statuses).toEqual(new Set([status, "lasting"]));
  });

  test("a step back brings back nothing from an earlier fight", async () => {
    const { gm, table, hero } = await fight(game);
    table.actor(hero).setStatus(game.roundStatuses[0]);
    await gm.nextRound();
    table.world.combat = undefined;
    table.startCombat([hero]);
    await gm.nextRound();
    await gm.previousRound();
    expect([...table.actor(hero).statuses]).toEqual([]);
  });
});
