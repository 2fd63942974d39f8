/** Finds the cards of a chain or of a round without reading a whole campaign's chat. */
import type { StoredCard } from "../engine/cards/stored.ts";
import type { CombatRound } from "../engine/turns/fight.ts";

/** Ids are only ever added, so a reader checks that each message is still there and still belongs. */
const idsByGroup = new Map<string, Set<string>>();
const idsInOrder: string[] = [];
const knownIds = new Set<string>();

function roundKey({ combat, round }: CombatRound): string {
  return `${combat}/${round}`;
}

function addTo(group: string, id: string): void {
  const ids = idsByGroup.get(group) ?? new Set();
  idsByGroup.set(group, ids.add(id));
}

function messagesIn(group: string): ChatMessage[] {
  return [...(idsByGroup.get(group) ?? [])].flatMap((id) => game.messages.get(id) ?? []);
}

export function indexCard(id: string, stored: Pick<StoredCard, "root" | "combat" | "round">): void {
  if (!knownIds.has(id)) idsInOrder.push(id);
  knownIds.add(id);
  addTo(stored.root || id, id);
  if (stored.combat) addTo(roundKey(stored), id);
}

export function indexedChain(root: string): ChatMessage[] {
  return messagesIn(root);
}

export function indexedRound(round: CombatRound): ChatMessage[] {
  return messagesIn(roundKey(round));
}

/** The ids of the newest cards, oldest first. */
export function recentCardIds(count: number): string[] {
  return idsInOrder.slice(-count).filter((id) => game.messages.has(id));
}
