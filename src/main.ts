import { registerSelfCheck } from "./contract/menu.ts";
import { start } from "./core/app/start.ts";
import { GAMES } from "./games/index.ts";

start(GAMES);
registerSelfCheck();
