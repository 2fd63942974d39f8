import { cleanData } from "../../rules/field-values.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { lapsesAt } from "../active-effects/endings.ts";
import { whyCannotAct } from "../actors/incapacity.ts";
import { actorRef, isNpc } from "../actors/names.ts";
import type { Card } from "../cards/card.ts";
import { linkCards, nextStep, rootOf } from "../cards/chain.ts";
import { isOfferedTo, requireOffer } from "../cards/eligibility.ts";
import type { CardKind } from "../cards/kind.ts";
import { needsToAct, type Offer } from "../cards/offer.ts";
import type { CardMessage, CardWithKind, StoredCard } from "../cards/stored.ts";
import { viewerOf } from "../cards/viewer.ts";
import type { FullWorld } from "../game.ts";
import { resetsAt } from "../gauges/resets.ts";
import { initiativeRound, NO_ROUND, roundOfChain, roundUnderWay, worldOfCard } from "../turns/encounters.ts";
import type { CombatRound } from "../turns/fight.ts";
import { requireActor, requireOwner, type UserRef, type World } from "../world.ts";
import type { ActorEdit } from "./actor-edit.ts";
import { audienceOf } from "./audience.ts";
import { reconcile } from "./reconcile.ts";
import type { PostRequest } from "./requests.ts";
import type { WriteContext } from "./writer.ts";

/** A card as it would be once posted. */
export interface ImaginedCard {
  /** The chain that it joins. */
  earlier: CardMessage[];
  message: CardMessage;
  card: CardWithKind;
}

/** The writes that post a card. */
export interface PostPlan {
  message: CardMessage;
  /** What stands for the card wherever the system does not draw it, such as an exported log. */
  title: string;
  edits: ActorEdit[];
}

interface TakenOffer {
  parent: CardWithKind;
  offer: Offer;
}

function requireSlot(world: World, request: PostRequest, chain: readonly CardMessage[], sender: UserRef): TakenOffer {
  const parent = linkCards(chain).get(request.answers);
  if (!parent) throw new Refusal("QUATUOR.refuse.orphan");
  const offer = requireOffer(world, parent, sender, request.slot);
  const isRightAnswer = "answer" in offer && offer.answer.type === request.type;
  if (!isRightAnswer || !isOfferedTo(parent, offer, request.actor)) throw new Refusal("QUATUOR.refuse.notOffered");
  return { parent, offer };
}

/** An answer belongs to the round of what it answers, and a blow from outside a fight to its target's. */
function roundOfPost(world: World, request: PostRequest, kind: CardKind, parent: Card | undefined): CombatRound {
  const inherited = parent && roundOfChain(parent);
  if (inherited) return inherited;
  if (!request.actor) return request.upkeepOf ? { combat: request.combat ?? "", round: request.upkeepOf } : NO_ROUND;
  if (kind.preparesFight) return initiativeRound(world, request.actor, request.combat) ?? NO_ROUND;
  const rounds = [request.actor, ...request.targets].map((uuid) => roundUnderWay(world, uuid));
  return rounds.find((round) => round !== undefined) ?? NO_ROUND;
}

function checkCard(world: World, card: CardWithKind, taken: TakenOffer | undefined): void {
  const mustBeAble = taken ? needsToAct(taken.offer) : !card.kind.allowsHelpless?.(card);
  if (mustBeAble) refuseIf(whyCannotAct(world.actor(card.actor)));
  // An answer's round is its chain's, even when that is none.
  card.kind.check?.(card, worldOfCard(world, taken && !card.combat ? taken.parent : card));
  taken?.parent.kind.checkAnswer?.(taken.parent, card);
}

/** Checks rights and rules, and imagines the card. With no `faces`, it is the card before its dice. */
export function imagineCard(world: FullWorld, request: PostRequest, sender: UserRef, faces: number[]): ImaginedCard {
  const kind = world.kindOf(request.type);
  if (!kind) throw new Refusal("QUATUOR.refuse.malformed");
  const actor = request.actor ? requireActor(world, request.actor) : undefined;
  requireOwner(world, sender, request.actor);
  const targets = [...new Set(request.targets)].flatMap((uuid) => world.actor(uuid) ?? []);
  if (actor && targets.length > LIMITS.targets) throw new Refusal("QUATUOR.refuse.targets", { max: LIMITS.targets });

  const isAnswer = request.answers !== "";
  const root = isAnswer ? rootOf(world, request.answers) : "";
  const earlier = isAnswer ? world.messagesFrom(root) : [];
  const taken = isAnswer ? requireSlot(world, request, earlier, sender) : undefined;

  const { whisper, blind, unseen, veil } = audienceOf(world, request, sender);
  const { combat, round } = roundOfPost(world, request, kind, taken?.parent);
  // Only a GM posts for no actor.
  const clock = actor ? undefined : request.clock;
  const posting = { world, sender, id: request.id, actor: request.actor };
  const stored: StoredCard = {
    actor: request.actor,
    name: actor ? actorRef(world, actor).name : "",
    npc: actor !== undefined && isNpc(actor),
    user: sender.id,
    targets: targets.map((target) => actorRef(world, target)),
    root,
    answers: request.answers,
    slot: isAnswer ? request.slot : "",
    step: nextStep(earlier),
    combat,
    round,
    veil,
    unseen,
    notices: request.notices ?? [],
    moves: [],
    requests: [],
    idle: [],
    undoneFor: [],
    lapses: clock ? passingOfTime(world, clock) : [],
    isUpkeep: !actor && request.upkeepOf !== undefined,
    data: cleanData(kind.type.schema, kind.workOut?.(request.data, posting) ?? request.data),
  };
  const message = { id: request.id, kind, stored, faces, author: sender, whisper, blind };
  const card = linkCards([...earlier, message]).get(request.id);
  if (!card) throw new Refusal("QUATUOR.refuse.malformed");
  checkCard(world, card, taken);
  return { earlier, message, card };
}

function passingOfTime(world: FullWorld, clock: string): StoredCard["lapses"] {
  const rules = world.playedGame()?.effects;
  return [
    ...lapsesAt(world, rules, clock).map((lapse) => ({ ...lapse, changes: [], facts: [] })),
    ...resetsAt(world, rules, clock).map((reset) => ({ ...reset, ids: [], names: [] })),
  ];
}

/** Works out what posting a card writes. Throws a Refusal, and writes nothing itself. */
export function planPost(context: WriteContext, request: PostRequest, faces: number[]): PostPlan {
  const { world, sender } = context;
  const { earlier, message, card } = imagineCard(world, request, sender, faces);
  // Viewing also throws on dice that the rules cannot read, before anything is charged.
  const author = viewerOf(world, sender, () => true);
  const { title } = card.kind.view(card, world, author);
  const cause = { request: request.id, card: request.id, by: request.actor };
  const { edits, idle } = reconcile(context, earlier, [...earlier, message], cause);
  return { message: { ...message, stored: { ...message.stored, idle } }, title, edits };
}
