import { validData } from "../../rules/field-values.ts";
import type { Schema } from "../../rules/fields.ts";
import type { World } from "../world.ts";
import type { ActorState } from "./actor.ts";
import type { Change } from "./changes.ts";

export interface CommandResult {
  /** A key of `lang/`, for the actor's log. */
  label: string;
  note?: string;
  changes: Change[];
}

/** The name of a command and the shape of its input: all that a button needs to send it. */
export interface CommandType<Input extends object> {
  name: string;
  schema: Schema<Input>;
}

/** A logged change to one actor that needs no card: an Adjust, a purchase, a tracker action. */
export interface ActorCommand<Input extends object = object> extends CommandType<Input> {
  /** Throws a Refusal for input that it does not accept. */
  run(actor: ActorState, input: unknown, world: World): CommandResult;
}

/** `run` gets its input checked against the schema, wherever it came from. */
export function actorCommand<Input extends object>(
  name: string,
  schema: Schema<Input>,
  run: (actor: ActorState, input: Input, world: World) => CommandResult,
): ActorCommand<Input> {
  return { name, schema, run: (actor, input, world) => run(actor, validData(schema, input), world) };
}
