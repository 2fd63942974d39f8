import { start } from "./core/start.ts";
import { GAMES } from "./games/index.ts";

start(GAMES);
