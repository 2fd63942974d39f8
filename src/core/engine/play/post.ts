import { Refusal } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { CommandType } from "../actors/command.ts";
import { findRollable } from "../actors/rollables.ts";
import type { Draft } from "../cards/draft.ts";
import { readRollOptions, type RollOptions } from "../forms/roll-options.ts";
import { requireOwner } from "../world.ts";
import { imagineCard, planPost } from "../writes/plan-post.ts";
import { effectsOf } from "../writes/reconcile.ts";
import type { PostRequest } from "../writes/requests.ts";
import type { Client } from "./client.ts";

/** The card that a new card answers, and the offer that it takes there. */
type Slot = Pick<PostRequest, "answers" | "slot">;

const NO_SLOT: Slot = { answers: "", slot: "" };

function requestFor(client: Client, actor: ActorState | undefined, draft: Draft, slot: Slot): PostRequest {
  const usualMode = slot.answers ? "" : client.chosenMode();
  return {
    op: "post",
    id: client.newId(),
    actor: actor?.uuid ?? "",
    type: draft.type,
    data: draft.data,
    roll: "",
    targets: draft.targets?.map(({ uuid }) => uuid) ?? [],
    mode: draft.mode ?? usualMode,
    veil: draft.veil ?? "",
    ...slot,
  };
}

/** A card that answers nothing and changes nobody is written by its own author, with no round trip. */
function write(client: Client, request: PostRequest, faces: number[]): Promise<unknown> {
  const { world, user } = client;
  const { message } = imagineCard(world, request, user, faces);
  if (request.answers || effectsOf([message]).size > 0) return client.sendToWriter(request);
  const context = { world, sender: user, writer: user, time: client.now() };
  return client.createCard(request, planPost(context, request, faces));
}

/** Rolls a draft's dice and posts its card, for an actor or, with none, for the GM. Gives the card's id. */
export async function postCard(
  client: Client,
  actor: ActorState | undefined,
  draft: Draft | null,
  slot = NO_SLOT,
): Promise<string | undefined> {
  if (!draft) return undefined;
  const { world, user } = client;
  if (world.kindOf(draft.type)?.dice && !client.beforeRoll(actor, draft)) return undefined;

  const request = requestFor(client, actor, draft, slot);
  // A forbidden declaration is refused here, before any die is drawn.
  const { card, message } = imagineCard(world, request, user, []);
  const dice = card.kind.dice?.(card.data);
  const rolled = dice && (await client.roll(dice, card.type, message.blind));
  await write(client, { ...request, roll: rolled?.json ?? "" }, rolled?.faces ?? []);
  client.afterPost(actor, request.id, rolled);

  const { sequel } = draft;
  if (sequel) await postCard(client, actor, sequel.draft, { answers: request.id, slot: sequel.slot });
  return request.id;
}

/** Opens the game's dialog for a skill, a weapon or a score. */
export async function declareRoll(
  client: Client,
  actor: ActorState,
  ref: string,
  options: RollOptions,
): Promise<Draft | null> {
  requireOwner(client.world, client.user, actor.uuid);
  const rollable = findRollable(actor, ref);
  const dialogs = client.dialogsOf(actor);
  if (!rollable || !dialogs) throw new Refusal("QUATUOR.refuse.nothingToRoll", { name: actor.name, ref });
  const draft = await dialogs.declareRoll(client, actor, rollable, readRollOptions(options));
  if (!draft) return null;
  return { ...draft, mode: options.mode ?? draft.mode, veil: options.hidden ? "difficulty" : draft.veil };
}

/** The whole flow for one skill, weapon or score: dialog, dice, card. Gives the card's id. */
export async function makeRoll(
  client: Client,
  actor: ActorState,
  ref: string,
  options: RollOptions = {},
): Promise<string | undefined> {
  return postCard(client, actor, await declareRoll(client, actor, ref, options));
}

/** Makes a logged change to one actor. */
export function sendCommand<Input extends object>(
  client: Client,
  actor: ActorState,
  command: CommandType<Input>,
  input: NoInfer<Input>,
): Promise<void> {
  return client.sendToWriter({ op: "deed", id: client.newId(), actor: actor.uuid, deed: command.name, input });
}
