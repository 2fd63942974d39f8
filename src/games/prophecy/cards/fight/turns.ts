import { addMark, type TurnRules, type World } from "../../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { actionsLeft, MARKS, schedule } from "../../rules/turns.ts";

/** Actions are counted only in a fight, once initiative is rolled. Until then it is null. */
export function actionsLeftTo(world: World, uuid: string): number | null {
  const place = world.fightOf(uuid);
  return place ? actionsLeft(place.fighter.marks, place.fight.round) : null;
}

export function whyNoAction(world: World, uuid: string): Phrase | undefined {
  return actionsLeftTo(world, uuid) === 0 ? phrase("PROPHECY.refuse.noAction") : undefined;
}

export function isStanding(world: World, uuid: string): boolean {
  const actor = world.actor(uuid);
  return actor !== undefined && !actor.incapacity();
}

/** Why a fighter that is still standing cannot dodge. */
export function whyNoDodge(world: World, uuid: string): Phrase | undefined {
  return world.house(HOUSE).dodgeUsesAction ? whyNoAction(world, uuid) : undefined;
}

export const turns: TurnRules = {
  schedule,
  needsInitiative: ({ marks }, round) => actionsLeft(marks, round) === null,
  actions(fighter, fight) {
    if (fight.current?.fighter !== fighter.id) return [];
    const label = phrase("PROPHECY.turn.done");
    return [{ id: "act", label, icon: "fa-check", primary: true, changes: () => addMark(fight, MARKS.action) }];
  },
};

export function isFighting(world: World, uuid: string): boolean {
  return world.fightOf(uuid) !== undefined;
}
