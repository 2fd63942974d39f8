import type { ActorState } from "../actors/actor.ts";
import type { CommandType } from "../actors/command.ts";
import type { Draft } from "../cards/draft.ts";
import { effectsOf } from "../cards/effects.ts";
import { requireActor } from "../world.ts";
import { imagineCard, planPost } from "../writes/plan-post.ts";
import type { PostRequest } from "../writes/requests.ts";
import type { Client, ClockButton, Declared } from "./client.ts";
import { clientWith, followWorld } from "./follow-world.ts";
import { pickToken } from "./prompts.ts";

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
    notices: draft.notices ?? [],
    combat: draft.combat ?? "",
    clock: draft.clock,
    upkeepOf: draft.upkeepOf,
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

/** Throws the Refusal that posting this draft would meet. */
export function checkDraft(client: Client, actor: ActorState, draft: Draft): void {
  imagineCard(client.world, requestFor(client, actor, draft, NO_SLOT), client.user, []);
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

/**
 * Has an actor declare a card and posts it: through its token if it has one, and from the world as it is when the
 * dice fall. `declare` is run several times, each with the actor as it is then, so it must only read.
 */
export async function declareAndPost(
  client: Client,
  given: ActorState,
  declare: (client: Client, actor: ActorState) => Declared,
): Promise<string | undefined> {
  const actor = await pickToken(client, given);
  if (!actor) return undefined;
  const forActor = clientWith(client, { acting: { uuid: actor.uuid } });
  const draft = await followWorld(forActor, (live) => declare(live, requireActor(live.world, actor.uuid)));
  return postCard(client, actor, draft);
}

/** The card of one of the GM's buttons for the passing of time. */
export async function declareClock(client: Client, button: ClockButton, party: ActorState[]): Promise<Draft | null> {
  const draft = await button.declare(client, party);
  return draft && { ...draft, clock: button.id };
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
