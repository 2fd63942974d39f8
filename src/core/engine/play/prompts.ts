import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import { publicName } from "../actors/names.ts";
import { type Inputs, selectInput } from "../forms/controls.ts";
import { FormState } from "../forms/form-state.ts";
import type { Form, FormResult } from "../forms/form.ts";
import type { RollOptions } from "../forms/roll-options.ts";
import { knownActors } from "../forms/targets.ts";
import { isOfPlayedGame } from "../game.ts";
import { requireActor } from "../world.ts";
import type { Client } from "./client.ts";

/** Shows a form and resolves with what was entered, or with null when it is closed. Nothing is charged meanwhile. */
export async function showForm<Values extends object>(
  client: Client,
  form: Form<Values>,
  options: RollOptions = {},
): Promise<FormResult<Values> | null> {
  const state = new FormState(form, client, options);
  return options.skipDialog ? state.result() : client.openDialog(state);
}

export async function confirm(client: Client, title: string, text: string): Promise<boolean> {
  const result = await showForm(client, { title, text, initial: {}, controls: () => [] });
  return result !== null;
}

/** Asks for the inputs of a button. Undefined when the user gives up. */
export async function showInputs<Values extends object>(
  client: Client,
  title: string,
  { initial, controls }: Inputs<Values>,
  options: RollOptions,
): Promise<Values | undefined> {
  const result = await showForm(client, { title, initial, controls: () => controls }, options);
  return result?.values;
}

/** The actor that this user plays: the only candidate, else the one they pick. */
export async function pickOwnActor(
  client: Client,
  title: string,
  skipDialog = false,
  excludedUuid = "",
): Promise<ActorState | undefined> {
  const { world, user } = client;
  const everyone = new Map([...knownActors(client), ...world.actors()].map((actor) => [actor.uuid, actor]));
  const candidates = [...everyone.values()].filter(
    ({ uuid, type }) => uuid !== excludedUuid && world.owns(user, uuid) && isOfPlayedGame(world, type),
  );
  const [first] = candidates;
  if (!first) throw new Refusal("QUATUOR.refuse.noActor");
  if (candidates.length === 1) return first;

  const usual = client.usualActors().find((actor) => candidates.some(({ uuid }) => uuid === actor.uuid));
  const options = candidates.map((actor) => ({ value: actor.uuid, label: publicName(world, actor) }));
  const inputs = {
    initial: { actor: (usual ?? first).uuid },
    controls: [selectInput("actor", "QUATUOR.field.actor", options)],
  };
  const values = await showInputs(client, title, inputs, { skipDialog });
  return values && requireActor(world, values.actor);
}
