import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import { type Inputs, selectInput } from "../forms/controls.ts";
import { FormState } from "../forms/form-state.ts";
import type { Form, FormResult } from "../forms/form.ts";
import { actorOptions } from "../forms/pickers.ts";
import type { RollOptions } from "../forms/roll-options.ts";
import { knownActors } from "../forms/targets.ts";
import { isOfPlayedGame } from "../game.ts";
import { t } from "../text.ts";
import { requireActor, type World } from "../world.ts";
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

function hasTheTurn(world: World, uuid: string): boolean {
  const place = world.fightOf(uuid);
  return place !== undefined && place.fight.current?.fighter === place.fighter.id;
}

/** With `skipDialog`, the likeliest: the user's usual one, the one whose turn it is, or the first that can act. */
async function pickAmong(
  client: Client,
  title: string,
  candidates: readonly ActorState[],
  skipDialog: boolean,
): Promise<ActorState | undefined> {
  const [first] = candidates;
  if (!first || candidates.length === 1) return first;
  const usual = client.usualActors().find((actor) => candidates.some(({ uuid }) => uuid === actor.uuid));
  const suggested =
    usual ??
    candidates.find(({ uuid }) => hasTheTurn(client.world, uuid)) ??
    candidates.find((actor) => !actor.incapacity()) ??
    first;
  const inputs = {
    initial: { actor: suggested.uuid },
    controls: [selectInput("actor", "QUATUOR.field.actor", actorOptions(client.world, candidates))],
  };
  const values = await showInputs(client, title, inputs, { skipDialog });
  return values && requireActor(client.world, values.actor);
}

/** Who really acts: an NPC's wounds, place and turn are its token's. Among several, the one selected or picked. */
export async function pickToken(
  client: Client,
  actor: ActorState,
  skipDialog = false,
): Promise<ActorState | undefined> {
  const tokens = client.world.tokensOf(actor.uuid);
  if (tokens.length === 0) return actor;
  const selected = client.usualActors().find((usual) => tokens.some(({ uuid }) => uuid === usual.uuid));
  return selected ?? pickAmong(client, t("QUATUOR.dialog.whichToken", { name: actor.name }), tokens, skipDialog);
}

/** The actor that this user plays: the only candidate, else the one they pick. */
export async function pickOwnActor(
  client: Client,
  title: string,
  skipDialog = false,
  excludedUuid = "",
): Promise<ActorState | undefined> {
  const { world, user } = client;
  const tokenless = world.actors().filter(({ uuid }) => world.tokensOf(uuid).length === 0);
  const everyone = new Map([...knownActors(client), ...tokenless].map((actor) => [actor.uuid, actor]));
  const candidates = [...everyone.values()].filter(
    ({ uuid, type }) => uuid !== excludedUuid && world.owns(user, uuid) && isOfPlayedGame(world, type),
  );
  if (candidates.length === 0) throw new Refusal("QUATUOR.refuse.noActor");
  return pickAmong(client, title, candidates, skipDialog);
}
