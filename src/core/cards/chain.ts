import { type StoredCard, storedCard } from "../data/card-model.ts";
import { idOf } from "../foundry/lookups.ts";
import { kindOf } from "../registry.ts";
import { naturalFaces } from "../roll.ts";
import type { AnyKind, Card, Party } from "./types.ts";

/** A card as stored, before its chain is linked up. */
export interface Entry {
  id: string;
  kind: AnyKind;
  stored: StoredCard;
  faces: number[];
  /** Who Foundry says wrote the message: unlike `stored`, nobody can forge it. */
  author: User | undefined;
  contentVisible: boolean;
}

export function entryOf(message: ChatMessage): Entry | undefined {
  const stored = storedCard(message);
  const kind = kindOf(message.type);
  if (!stored || !kind) return undefined;
  const { rolls, author, isContentVisible } = message;
  const faces = rolls.flatMap(naturalFaces);
  return { id: idOf(message), kind, stored, faces, author: author ?? undefined, contentVisible: isContentVisible };
}

export function rootOf(id: string): string {
  const root = storedCard(game.messages.get(id))?.root ?? "";
  return root === "" ? id : root;
}

/** Every stored card of the chain that starts at `root`. */
export function entriesOf(root: string): Entry[] {
  return game.messages
    .filter((message) => message.id === root || storedCard(message)?.root === root)
    .flatMap((message) => entryOf(message) ?? []);
}

function cardFrom({ id, kind, stored, faces, contentVisible }: Entry, parent: Card | undefined): Card {
  const { actor, name, npc, user, slot, step, combat, round, moves } = stored;
  const has = (move: string): boolean => moves.some((made) => made.name === move);
  const corrections = moves.filter((move) => move.name === "correct").map((move) => move.data);
  const { targets = stored.targets, ...patch } = Object.assign({}, ...corrections) as { targets?: Party[] };
  const veil = has("reveal") ? "" : stored.veil;
  return {
    ...{ id, kind, faces, moves, actor, name, npc, user, targets, slot, step, combat, round, veil, parent },
    data: { ...stored.data, ...patch },
    cancelled: has("cancel") || (parent?.cancelled ?? false),
    readable: contentVisible && (veil === "" || game.user.isGM),
    children: [],
  };
}

/** Links cards to the ones they answer. */
export function link(entries: readonly Entry[]): Map<string, Card> {
  const cards = new Map<string, Card>();
  for (const entry of entries.toSorted((a, b) => a.stored.step - b.stored.step)) {
    const parent = cards.get(entry.stored.answers);
    const card = cardFrom(entry, parent);
    if (!card.cancelled) parent?.children.push(card);
    cards.set(card.id, card);
  }
  return cards;
}

export function cardAt(id: string): Card | undefined {
  return link(entriesOf(rootOf(id))).get(id);
}

export function nextStep(entries: readonly Entry[]): number {
  return 1 + Math.max(0, ...entries.flatMap(({ stored }) => [stored.step, ...stored.moves.map((move) => move.step)]));
}
