import type { Game } from "../core/game.ts";
// chiaroscuro-import

// nadir-import

// prophecy-import

// loss-import

export const GAMES: readonly Game[] = [
  // chiaroscuro

  // nadir

  // prophecy

  // loss
];
