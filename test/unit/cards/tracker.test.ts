import { describe, expect, test } from "vitest";
import { ableToJoin, attackChoices, attackTogether } from "../../../src/core/engine/play/attacks.ts";
import { groupForAction, takeGroupAction } from "../../../src/core/engine/play/group-actions.ts";
import { actionsOf } from "../../../src/core/engine/play/turns.ts";
import { phraseText } from "../../../src/core/engine/text.ts";
import { Aims } from "../../../src/core/engine/turns/aims.ts";
import { companionsAgainst, currentFighter, groupOf, nextInGroup } from "../../../src/core/engine/turns/groups.ts";
import { GAMES } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { createTable } from "../support/table.ts";
import { snapshotOf, stage } from "./stage.ts";

const GM_CLICKS = { chiaroscuro: 25, nadir: 25, prophecy: 25, loss: 50 };
const gameNamed = (id: string) => GAMES.find((game) => game.id === id)!;
const uuidsOf = (fighters) => fighters.map(({ actor }) => actor.uuid);

/** The four sample heroes against eight tokens of one sample NPC, before initiative. */
function skirmish(game) {
  const table = createTable(game);
  const gm = table.join("gm");
  const ofType = (end: string) => table.samples.filter(({ type }) => type.endsWith(end));
  const heroes = ofType("Character")
    .slice(0, 4)
    .map(({ slug }) => table.placeToken(table.importActor(slug, ["player1"])));
  const base = table.importActor([...ofType("Minion"), ...ofType("Npc")][0].slug);
  const minions = Array.from({ length: 8 }, () => table.placeToken(base));
  table.startCombat([...heroes, ...minions]);
  const model = (uuid: string) => table.world.actor(uuid)!;
  async function rollInitiative() {
    for (const actor of [...heroes, ...minions]) await gm.rollInitiative(actor);
  }
  /** Plays on until a minion can attack, and gives it with its weapon. */
  async function untilMinionCanAttack() {
    for (;;) {
      const fighter = currentFighter(table.world.fight())!;
      const [choice] = await attackChoices(gm.client, fighter.actor, [model(heroes[0])]);
      if (!fighter.isCharacter && !choice.refusal) return { fighter, choice };
      await gm.nextTurn();
    }
  }
  return { table, gm, heroes, minions, base, model, rollInitiative, untilMinionCanAttack };
}

for (const game of GAMES) {
  describe(game.id, () => {
    test("a weapon's odds are its dialog's, and looking at them writes nothing", async () => {
      const scene = skirmish(game);
      const { gm, heroes, model } = scene;
      await scene.rollInitiative();
      const { fighter } = await scene.untilMinionCanAttack();
      const before = snapshotOf(scene as never);
      const [choice] = await attackChoices(gm.client, fighter.actor, [model(heroes[1])]);
      expect(snapshotOf(scene as never)).toBe(before);

      const { state } = await gm.target(heroes[1]).openRoll(fighter.actor.uuid, choice.item.id);
      const preview = state.validate()!;
      const declared = preview.forecasts?.find(({ isAlternative }) => !isAlternative);
      expect(choice).toMatchObject({ isAimed: true, odds: declared?.hit ?? preview.odds, refusal: undefined });
      expect(choice.odds).toBeGreaterThan(0);
    });

    test("a player's odds tell nothing of an NPC's scores", async () => {
      const { table, owner, hero, foe, facts } = stage(game);
      const look = async () => {
        const choices = await attackChoices(owner.client, table.world.actor(hero)!, [table.world.actor(foe)!]);
        return choices.map(({ odds, wound }) => ({ odds, wound }));
      };
      const before = await look();
      expect(before.length).toBeGreaterThan(0);
      expect(before.filter(({ wound }) => wound)).toEqual([]);
      table.actor(foe).update({ [facts.score]: 1 });
      expect(await look()).toEqual(before);
    });

    test("three of a group attack one target, each with a card of its own", async () => {
      const scene = skirmish(game);
      const { table, gm, heroes, model } = scene;
      await scene.rollInitiative();
      const { fighter, choice } = await scene.untilMinionCanAttack();
      const three = uuidsOf([fighter, ...companionsAgainst(table.world.fight(), fighter, []).slice(0, 2)]);
      const earlier = table.cards.length;
      await attackTogether(gm.client, three.map(model), choice.item.id, [model(heroes[2])], { skipDialog: true });
      const cards = table.cards.slice(earlier).map((id) => table.card(id));
      expect(cards.map(({ actor }) => actor).toSorted()).toEqual(three.toSorted());
      expect(cards.map(({ targets }) => targets.map(({ uuid }) => uuid))).toEqual(Array(3).fill([heroes[2]]));
    });

    test("a round of eight minions stays within the GM's clicks", async () => {
      const { table, gm, heroes, minions, model, rollInitiative } = skirmish(game);
      await rollInitiative();
      const attackers = new Set<string>();
      // The NPCs' initiative, a change of target for each hero, and the next round.
      let clicks = 1 + heroes.length + 1;
      for (let fight = table.world.fight(); fight.current; fight = table.world.fight()) {
        const fighter = currentFighter(fight)!;
        if (fighter.isCharacter) {
          await gm.nextTurn();
          continue;
        }
        clicks += 1;
        expect(clicks).toBeLessThanOrEqual(entryFor(game.id, GM_CLICKS, "GM_CLICKS"));
        const targets = [model(heroes[clicks % heroes.length])];
        const [choice] = await attackChoices(gm.client, fighter.actor, targets);
        if (choice.refusal) {
          const main = actionsOf(table.world, fighter, fight).find(({ primary }) => primary)!;
          await takeGroupAction(gm.client, fighter, fight, main, { skipDialog: true });
          continue;
        }
        const companions = uuidsOf(nextInGroup(fight).slice(1)).map(model);
        const group = [fighter.actor, ...(await ableToJoin(gm.client, companions, choice.item.id))];
        await attackTogether(gm.client, group, choice.item.id, targets, { skipDialog: true });
        for (const { uuid } of group) attackers.add(uuid);
      }
      expect([...attackers].toSorted()).toEqual(minions.toSorted());
    });
  });
}

test("a weapon says why it is refused, even when only its card would", async () => {
  const { table, gm, heroes, model } = skirmish(gameNamed("nadir"));
  const [choice] = await attackChoices(gm.client, currentFighter(table.world.fight())!.actor, [model(heroes[0])]);
  expect(phraseText(choice.refusal!)).toBe(phraseText({ key: "NADIR.refuse.declareFirst" }));
});

describe("a group", () => {
  test("is the standing tokens of one NPC", () => {
    const { table, heroes, minions } = skirmish(gameNamed("loss"));
    table.startCombat([table.placeToken(table.importActor("captain"))]);
    table.actor(minions[7]).setStatus("dead", true);
    const fight = table.world.fight();
    const groupAround = (uuid: string) => uuidsOf(groupOf(fight, table.world.fightOf(uuid)!.fighter)).toSorted();
    expect(groupAround(minions[0])).toEqual(minions.slice(0, 7).toSorted());
    expect(groupAround(heroes[0])).toEqual([heroes[0]]);
  });

  test("attacks without those who cannot pay for it", async () => {
    const { table, gm, heroes, minions } = skirmish(gameNamed("loss"));
    for (const [index, minion] of minions.entries()) await gm.queueDice(index < 3 ? 9 : 2).rollInitiative(minion);
    for (const hero of heroes) table.actor(hero).setStatus("dead", true);
    const fight = table.world.fight();
    const fighter = currentFighter(fight)!;
    const companions = companionsAgainst(fight, fighter, []).map(({ actor }) => actor);
    const [{ item }] = await attackChoices(gm.client, fighter.actor, []);
    for (const { uuid } of [fighter.actor, ...companions]) table.actor(uuid).item(item.id).update({ cost: 9 });
    const joining = await ableToJoin(gm.client, companions, item.id);
    expect([fighter.actor, ...joining].map(({ uuid }) => uuid).toSorted()).toEqual(minions.slice(0, 3).toSorted());
  });

  test("declares from one dialog", async () => {
    const { table, gm, minions } = skirmish(gameNamed("loss"));
    const { fight, fighter } = table.world.fightOf(minions[0])!;
    const [declare] = actionsOf(table.world, fighter, fight);
    await gm.filling({ note: "Board her" }, () =>
      takeGroupAction(gm.client, fighter, fight, declare, { skipDialog: false }),
    );
    const declared = table.rows.filter(({ detail }) => detail.includes("Board her"));
    expect(declared.map(({ actor }) => actor).toSorted()).toEqual(minions.toSorted());
  });

  test("is named by that dialog, as one fighter is by its own", async () => {
    const { table, gm, minions } = skirmish(gameNamed("loss"));
    const { fight, fighter } = table.world.fightOf(minions[0])!;
    const [declare] = actionsOf(table.world, fighter, fight);
    const together = await gm.open(() => takeGroupAction(gm.client, fighter, fight, declare, { skipDialog: false }));
    expect(together.parties).toBe("Raider (1, 2, 3, 4, 5, 6, 7, 8)");
    expect((await gm.open(() => gm.act(minions[0], declare.id))).parties).toBe("Raider (1)");
  });

  test("ends its turns up to the next hero's, and no further", async () => {
    const { table, gm, heroes, minions } = skirmish(gameNamed("prophecy"));
    const roll = (actor: string, face: number) => {
      gm.client.queuedFaces.splice(0, Infinity, ...[face, 1, 1, 1, 1]);
      return gm.rollInitiative(actor);
    };
    for (const [index, minion] of minions.entries()) await roll(minion, index < 3 ? 10 : 1);
    for (const hero of heroes) await roll(hero, 5);
    const fight = table.world.fight();
    const fighter = currentFighter(fight)!;
    expect(uuidsOf(nextInGroup(fight)).toSorted()).toEqual(minions.slice(0, 3).toSorted());

    const main = actionsOf(table.world, fighter, fight).find(({ primary }) => primary)!;
    const announced = uuidsOf(groupForAction(table.world, fight, fighter, main.id));
    await takeGroupAction(gm.client, fighter, fight, main, { skipDialog: true });
    const done = table.rows.filter(({ done, actor }) => done && minions.includes(actor)).map(({ actor }) => actor);
    expect(done.toSorted()).toEqual(announced.toSorted());
  });
});

describe("a fighter's target", () => {
  function aiming(seat: "gm" | "player1" = "gm") {
    const { table, heroes, minions, model } = skirmish(gameNamed("prophecy"));
    const { world } = table;
    const aims = new Aims();
    const targetsOf = (uuid: string) =>
      aims.targetsOf(world, world.user(seat)!, world.fight(), model(uuid)).map((target) => target.uuid);
    return { table, world, aims, heroes, minions, model, targetsOf };
  }

  test("is the map's until it attacks, then its own, and its group's for those who have none", () => {
    const { world, aims, heroes, minions, model, targetsOf } = aiming();
    expect(targetsOf(minions[0])).toEqual([]);
    aims.targetedOnMap(world, [heroes[0]]);
    expect(targetsOf(minions[0])).toEqual([heroes[0]]);
    aims.attacked(model(minions[0]), [heroes[0]], true);
    aims.targetedOnMap(world, [heroes[1]]);
    expect(targetsOf(minions[0])).toEqual([heroes[1]]);
    aims.attacked(model(minions[1]), [heroes[1]], true);
    expect(minions.slice(0, 3).map(targetsOf)).toEqual([[heroes[0]], [heroes[1]], [heroes[1]]]);
    expect(targetsOf(heroes[2]), "an ally left targeted is nobody's habit").toEqual([]);
  });

  test("is dropped when it falls, unless it is picked again", () => {
    const { table, world, aims, heroes, minions, model, targetsOf } = aiming();
    aims.targetedOnMap(world, [minions[0]]);
    aims.picked(world, model(heroes[0]), [minions[0]]);
    table.actor(minions[0]).setStatus("dead", true);
    expect(targetsOf(heroes[0])).toEqual([]);
    aims.picked(world, model(heroes[0]), [minions[0]]);
    expect(targetsOf(heroes[0])).toEqual([minions[0]]);
    aims.attacked(model(heroes[0]), [minions[0]], true);
    expect(targetsOf(heroes[0])).toEqual([]);
  });

  test("is dropped for a player when the GM hides it or takes it out of the fight", () => {
    const { table, world, aims, heroes, minions, model, targetsOf } = aiming("player1");
    aims.attacked(model(heroes[0]), minions.slice(0, 3), true);
    table.actor(minions[0]).token!.hidden = true;
    world.combat!.combatants = world.combat!.combatants.filter(({ actor }) => actor !== minions[1]);
    expect(targetsOf(heroes[0])).toEqual([minions[2]]);
  });
});
