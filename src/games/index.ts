import type { Game } from "../core/ui/index.ts";
import { chiaroscuro } from "./chiaroscuro/index.ts";
import { loss } from "./loss/index.ts";
import { nadir } from "./nadir/index.ts";
import { prophecy } from "./prophecy/index.ts";

export const GAMES: readonly Game[] = [chiaroscuro, nadir, prophecy, loss];
