import { expect, test } from "vitest";
import { attackTogether } from "../../../src/core/engine/play/attacks.ts";
import { takeGroupAction } from "../../../src/core/engine/play/group-actions.ts";
import { actionsOf } from "../../../src/core/engine/play/turns.ts";
import { currentFighter, nextInGroup } from "../../../src/core/engine/turns/groups.ts";
import { ACTOR } from "../../../src/games/nadir/cards/actor.ts";
import { scene } from "./scene.ts";

test("eight brigands declare and attack as a group, and nothing else is asked of the Argyle", async () => {
  const { table, place, gm, player, ward } = scene();
  const { world } = table;
  world.autoNpcs = true;
  const heroes = [ward, ...["tudwal", "enora", "gurvan"].map((slug) => place(slug, "player1"))];
  const brigand = table.importActor("brigand");
  const minions = Array.from({ length: 8 }, () => table.placeToken(brigand));
  table.startCombat([...heroes, ...minions]);
  const standing = (uuids: string[]) => uuids.map((uuid) => world.actor(uuid)!).filter((one) => !one.incapacity());

  async function settle(card: string) {
    await table.playAutomatic(card, gm, player);
    const [step] = table.awaited(card);
    if (!step) return;
    expect(heroes).toContain(step.actor);
    const offer = player.offers(step.card).find(({ id, blocked }) => step.offers.includes(id) && !blocked)!;
    await player.take(step.card, offer.id);
    await settle(card);
  }

  const gestures: string[] = [];
  for (let fight = world.fight(); fight.current; fight = world.fight()) {
    const fighter = currentFighter(fight)!;
    const { isCharacter } = fighter;
    const { client } = isCharacter ? player : gm;
    const posted = table.cards.length;
    if (!isCharacter) gestures.push(fight.current.step!);
    if (fight.current.step === "declare") {
      await takeGroupAction(client, fighter, fight, actionsOf(world, fighter, fight)[0], { skipDialog: true });
      continue;
    }
    const weapon = ACTOR.require(world, fighter.actor.uuid).weapons.find(({ equipped }) => equipped)!;
    const attackers = nextInGroup(fight).map(({ actor }) => actor);
    const targets = standing(isCharacter ? minions : heroes).slice(0, 1);
    await attackTogether(client, attackers, weapon.id, targets, { skipDialog: true });
    for (const card of table.cards.slice(posted)) await settle(card);
  }
  expect(gestures).toEqual(["declare", "act", "act"]);
}, 60_000);
