import type { AnyKind } from "./cards/types.ts";
import { SYSTEM } from "./foundry/system.ts";
import type { Game } from "./game.ts";
import { Refusal } from "./rules/refusal.ts";

const games: Game[] = [];
const gamesByType = new Map<string, Game>();
const kinds = new Map<string, AnyKind>();

export function addKinds(added: readonly AnyKind[]): void {
  for (const kind of added) kinds.set(kind.type, kind);
}

export function addGame(added: Game): void {
  games.push(added);
  addKinds(added.cards);
  const types = [...Object.keys(added.actors), ...Object.keys(added.items), ...added.cards.map((kind) => kind.type)];
  for (const type of types) gamesByType.set(type, added);
}

export function allGames(): readonly Game[] {
  return games;
}

export function allKinds(): AnyKind[] {
  return [...kinds.values()];
}

export function kindOf(type: string): AnyKind | undefined {
  return kinds.get(type);
}

/** The game that an Actor, Item or ChatMessage sub-type belongs to. */
export function gameOf(type: string): Game | undefined {
  return gamesByType.get(type);
}

/** The game that this world plays, once the GM has picked one. */
export function activeGame(): Game | undefined {
  const id = game.settings.get(SYSTEM, "game");
  return games.find((candidate) => candidate.id === id);
}

export function requireGame(): Game {
  const played = activeGame();
  if (!played) throw new Refusal("QUATUOR.refuse.noGame");
  return played;
}

export function isActiveType(type: string): boolean {
  const owner = gameOf(type);
  return owner !== undefined && owner === activeGame();
}

export function langRoot(of: { id: string } | undefined): string {
  return (of?.id ?? SYSTEM).toUpperCase();
}

/** The classes that give an element a game's look. */
export function themeClasses(of: Game | undefined = activeGame()): string[] {
  return of ? [SYSTEM, `q-${of.id}`] : [SYSTEM];
}
