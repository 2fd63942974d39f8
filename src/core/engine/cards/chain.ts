import type { CombatRound } from "../turns/fight.ts";
import { CANCEL, REVEAL } from "./built-in-moves.ts";
import type { Card } from "./card.ts";
import { corrected } from "./corrections.ts";
import { hasMove } from "./queries.ts";
import type { CardMessage, CardWithKind } from "./stored.ts";

/** The cards of the chat. */
export interface ChatLog {
  message(id: string): CardMessage | undefined;
  /** The card with this id and every card whose `root` it is. */
  messagesFrom(root: string): CardMessage[];
  /** The cards that belong to one round of a combat, oldest first. */
  messagesOfRound(round: CombatRound): CardMessage[];
}

export function rootOf(chat: ChatLog, id: string): string {
  const root = chat.message(id)?.stored.root ?? "";
  return root === "" ? id : root;
}

/** Every message of the chain that this card belongs to. */
export function chainOf(chat: ChatLog, id: string): CardMessage[] {
  return chat.messagesFrom(rootOf(chat, id));
}

function cardFrom(message: CardMessage, parent: Card | undefined, idle: readonly string[]): CardWithKind {
  const { id, kind, stored, faces } = message;
  const { data, targets } = corrected(message);
  return {
    id,
    kind,
    message,
    type: kind.type.name,
    data,
    faces,
    moves: stored.moves,
    actor: stored.actor,
    name: stored.name,
    npc: stored.npc,
    user: stored.user,
    targets,
    slot: stored.slot,
    step: stored.step,
    combat: stored.combat,
    round: stored.round,
    veil: hasMove(stored, REVEAL) ? "" : stored.veil,
    blind: message.blind,
    cancelled: hasMove(stored, CANCEL) || parent?.cancelled === true,
    idle,
    parent,
    children: [],
  };
}

/** Links each card to the one that it answers, and gives them all by id. */
export function linkCards(messages: readonly CardMessage[]): Map<string, CardWithKind> {
  const cards = new Map<string, CardWithKind>();
  const idle = messages.flatMap(({ stored }) => stored.idle);
  for (const message of messages.toSorted((a, b) => a.stored.step - b.stored.step)) {
    const parent = cards.get(message.stored.answers);
    const card = cardFrom(message, parent, idle);
    if (!card.cancelled) parent?.children.push(card);
    cards.set(card.id, card);
  }
  return cards;
}

export function cardAt(chat: ChatLog, id: string): CardWithKind | undefined {
  return linkCards(chainOf(chat, id)).get(id);
}

export function latestStep({ step, moves }: Pick<Card, "step" | "moves">): number {
  return Math.max(step, ...moves.map((move) => move.step));
}

export function nextStep(messages: readonly CardMessage[]): number {
  return 1 + Math.max(0, ...messages.map(({ stored }) => latestStep(stored)));
}
