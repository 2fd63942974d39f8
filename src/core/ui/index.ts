/** What a game's sheets and its `index.ts` may use of the core's interface. */
export type { Game } from "./game.ts";
export type { ControlView } from "./dialogs/control-view.ts";
export type { ListView, PoolView, RowSpec, ScoreView, SheetButton, SheetTools } from "./sheets/tools.ts";
export type { Click, GuideStep, Sheet, Tab } from "./sheets/types.ts";
