import type { CardKind } from "../engine/cards/kind.ts";
import type { AnswerDialog } from "../engine/play/client.ts";
import { SYSTEM } from "../engine/system.ts";
import { Refusal } from "../rules/refusal.ts";
import type { GameModels } from "./game.ts";

const games: GameModels[] = [];
const gamesByType = new Map<string, GameModels>();
const kinds = new Map<string, CardKind>();
const commonDialogs = new Map<string, AnswerDialog>();

export function registerCards(addedKinds: readonly CardKind[], addedDialogs: readonly AnswerDialog[] = []): void {
  for (const kind of addedKinds) kinds.set(kind.type.name, kind);
  for (const dialog of addedDialogs) commonDialogs.set(dialog.name, dialog);
}

export function registerGame(added: GameModels): void {
  games.push(added);
  registerCards(added.cards);
  const cardTypes = added.cards.map((kind) => kind.type.name);
  for (const type of [...Object.keys(added.actors), ...Object.keys(added.items), ...cardTypes]) {
    gamesByType.set(type, added);
  }
}

export function allGames(): readonly GameModels[] {
  return games;
}

export function allKinds(): CardKind[] {
  return [...kinds.values()];
}

export function kindOf(type: string): CardKind | undefined {
  return kinds.get(type);
}

export function commonDialogNamed(name: string): AnswerDialog | undefined {
  return commonDialogs.get(name);
}

export function gameNamed(id: string): GameModels | undefined {
  return games.find((candidate) => candidate.id === id);
}

/** The game that an Actor, Item or ChatMessage sub-type belongs to. */
export function gameOf(type: string): GameModels | undefined {
  return gamesByType.get(type);
}

/** The game that this world plays, once the GM has picked one. */
export function playedGame(): GameModels | undefined {
  return gameNamed(game.settings.get(SYSTEM, "game"));
}

export function requirePlayedGame(): GameModels {
  const played = playedGame();
  if (!played) throw new Refusal("QUATUOR.refuse.noGame");
  return played;
}

/** What a game's keys in `lang/` start with; the core's with no game. */
export function langRoot(owner: { id: string } | undefined): string {
  return (owner?.id ?? SYSTEM).toUpperCase();
}
