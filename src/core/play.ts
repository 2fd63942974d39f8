import type { Draft } from "./cards/types.ts";
import { modelOf } from "./data/actor-model.ts";
import { itemModelOf } from "./data/item-model.ts";
import { throwDice } from "./foundry/dice-so-nice.ts";
import { followCard } from "./foundry/focus.ts";
import { readOptions } from "./forms/values.ts";
import { chosenMode } from "./foundry/generation.ts";
import { label } from "./foundry/i18n.ts";
import { requireOwner } from "./foundry/lookups.ts";
import type { RollOptions } from "./game.ts";
import { effectsOf } from "./ledger/reconcile.ts";
import { gameOf } from "./registry.ts";
import type { Bag } from "./rules/changes.ts";
import { folded } from "./rules/input.ts";
import { Refusal } from "./rules/refusal.ts";
import { send } from "./writer/outbox.ts";
import { createCard, preparePost } from "./writer/post.ts";
import type { PostRequest } from "./writer/requests.ts";

/** Rolls a draft's dice and posts its card, for an actor or, with none, for the GM. */
export async function post(
  actor: Actor | undefined,
  draft: Draft | null,
  reply = { answers: "", slot: "" },
): Promise<ChatMessage | undefined> {
  if (!draft) return undefined;
  const { kind, data } = draft;
  if (kind.roll && !Hooks.call("quatuor.preRoll", actor, { type: kind.type, data })) return undefined;
  const request: PostRequest = {
    op: "post",
    id: foundry.utils.randomID(),
    actor: actor?.uuid ?? "",
    type: kind.type,
    data,
    roll: "",
    targets: draft.targets?.map(({ uuid }) => uuid) ?? [],
    mode: draft.mode ?? (reply.answers ? "" : chosenMode()),
    veil: draft.veil ?? "",
    ...reply,
  };
  const { card, audience } = preparePost(request, game.user);
  const roll = await kind.roll?.(card.data)?.evaluate({ allowInteractive: !audience.blind });
  if (roll) request.roll = JSON.stringify(roll);
  const posting = preparePost(request, game.user);
  const standsAlone = !reply.answers && effectsOf([posting.entry]).size === 0;
  await (standsAlone ? createCard(request, posting, game.user) : send(request));
  const message = game.messages.get(request.id);
  followCard(request.id);
  // The message of an unseen card throws no 3D dice by itself.
  if (message && roll && audience.unseen) throwDice(roll, message);
  if (message && roll) Hooks.callAll("quatuor.roll", actor, message);
  if (draft.sequel) await post(actor, draft.sequel.draft, { answers: request.id, slot: draft.sequel.slot });
  return message;
}

/** Makes a logged change to one actor: one of the core's deeds or of the game's. */
export function perform(actor: Actor, deed: string, input: Bag): Promise<void> {
  return send({ op: "deed", id: foundry.utils.randomID(), actor: actor.uuid, deed, input });
}

/** The item or score that a macro, a link or a button means: by id, by ASCII id, or by name however it is accented. */
export function findRollable(actor: Actor, ref: string): Item | string | undefined {
  const items = actor.items.filter((item) => itemModelOf(item)?.isRollable === true);
  const scores = modelOf(actor)?.rollables() ?? [];
  const wanted = folded(ref);
  if (wanted === "") return undefined;
  return (
    scores.find((score) => score.ref === ref)?.ref ??
    items.find((item) => item.id === ref || itemModelOf(item)?.slug === ref) ??
    items.find((item) => folded(item.name) === wanted) ??
    scores.find((score) => [score.ref, label(score.label)].map(folded).includes(wanted))?.ref
  );
}

export async function declare(actor: Actor, ref: string, options: RollOptions): Promise<Draft | null> {
  requireOwner(game.user, actor.uuid);
  const what = findRollable(actor, ref);
  const rules = gameOf(actor.type);
  if (!what || !rules) throw new Refusal("QUATUOR.refuse.nothingToRoll", { name: actor.name, ref });
  const draft = await rules.declare(actor, what, readOptions(options));
  return (
    draft && { ...draft, ...(options.mode && { mode: options.mode }), ...(options.hidden && { veil: "difficulty" }) }
  );
}

/** The whole flow for one skill, weapon or score: dialog, dice, card. */
export async function roll(actor: Actor, ref: string, options: RollOptions = {}): Promise<ChatMessage | undefined> {
  return post(actor, await declare(actor, ref, options));
}
