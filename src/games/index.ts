import type { Game } from "../core/game.ts";
import { chiaroscuro } from "./chiaroscuro/index.ts";

// nadir-import

// prophecy-import

// loss-import

export const GAMES: readonly Game[] = [
  chiaroscuro,

  // nadir

  // prophecy

  // loss
];
