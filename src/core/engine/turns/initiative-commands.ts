/** Foundry's commands on an initiative. The fighter keeps what it has already played. */
import { count, integer, labelled, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { type ActorCommand, actorCommand, type CommandType } from "../actors/command.ts";
import { publicName } from "../actors/names.ts";
import { commonChange } from "../actors/stored.ts";
import type { World } from "../world.ts";
import { type CombatRound, INITIATIVE_MARK, WHOLE_COMBAT } from "./fight.ts";
import type { TurnRules } from "./turn-rules.ts";

const ROUND = { combat: text(), round: count(0, LIMITS.experience) };

/** Removes the initiative that holds in a round. Empty when there is none. */
export function initiativeRemoval(actor: ActorState, { combat, round }: CombatRound): Change[] {
  return actor.marks
    .filter((mark) => mark.combat === combat && mark.kind === INITIATIVE_MARK)
    .filter((mark) => mark.round === round || mark.round === WHOLE_COMBAT)
    .map(({ id }) => commonChange.pull("marks", id));
}

export const CLEAR_INITIATIVE = actorCommand("clearInitiative", ROUND, (actor, when) => {
  const changes = initiativeRemoval(actor, when);
  if (changes.length === 0) throw new Refusal("QUATUOR.initiative.noneToClear");
  return { label: "QUATUOR.initiative.cleared", changes };
});

export const SET_INITIATIVE: CommandType<CombatRound & { value: number }> = {
  name: "setInitiative",
  schema: { ...ROUND, value: labelled("QUATUOR.tracker.initiative", integer()) },
};

export function notFighting(world: World, actor: ActorState): Refusal {
  return new Refusal("QUATUOR.initiative.notFighting", { name: publicName(world, actor) });
}

export function setInitiativeCommand(turns: TurnRules): ActorCommand {
  return actorCommand(SET_INITIATIVE.name, SET_INITIATIVE.schema, (actor, { value, ...when }, world) => {
    if (!turns.typedInitiative) throw new Refusal("QUATUOR.initiative.oneForEachAction");
    const place = world.fightOf(actor.uuid, when);
    if (!place) throw notFighting(world, actor);
    const changes = [...initiativeRemoval(actor, when), ...turns.typedInitiative(value, place, world)];
    return { label: "QUATUOR.initiative.set", note: String(value), changes };
  });
}
