import { jsonObject, text } from "../../rules/fields.ts";
import type { JsonObject } from "../../rules/json.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { type ActorCommand, actorCommand, type CommandType } from "../actors/command.ts";
import { readValues } from "../forms/values.ts";
import { phraseText } from "../text.ts";
import type { Fight, FighterWithActor } from "./fight.ts";
import type { TurnRules } from "./turn-rules.ts";

/** Takes one of the tracker's actions. */
export const TAKE_TURN_ACTION: CommandType<{ action: string; revision: string; values: JsonObject }> = {
  name: "turn",
  schema: { action: text(), revision: text(), values: jsonObject() },
};

/** Changes with every mark and round, so that a click on an outdated tracker can be told from a fresh one. */
export function turnRevision(fighter: FighterWithActor, fight: Fight): string {
  return `${fight.combat}/${fight.round}/${fighter.marks.length}`;
}

export function turnCommand(turns: TurnRules): ActorCommand {
  return actorCommand(TAKE_TURN_ACTION.name, TAKE_TURN_ACTION.schema, (actor, input, world) => {
    const place = world
      .encountersOf(actor.uuid)
      .flatMap((encounter) => world.fightOf(actor.uuid, encounter) ?? [])
      .find(({ fighter, fight }) => turnRevision(fighter, fight) === input.revision);
    if (!place) throw new Refusal("QUATUOR.refuse.stale");
    const action = turns.actions(place.fighter, place.fight, world).find(({ id }) => id === input.action);
    if (!action) throw new Refusal("QUATUOR.refuse.notOffered");
    refuseIf(action.blocked);
    const values = readValues(action.inputs?.controls ?? [], { ...action.inputs?.initial, ...input.values });
    // A bare key is translated by each reader. The log has no room for a label's words.
    const hasWords = Object.keys(action.label.words ?? {}).length > 0;
    const note = hasWords ? phraseText(action.label) : action.label.key;
    return { label: "QUATUOR.tracker.title", note, changes: action.changes(values) };
  });
}
