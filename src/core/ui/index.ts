/** What a game's sheets and its `index.ts` may use of the core's interface. */
export type { AdvancementView, UsualTest } from "./advancement/types.ts";
export type { Game } from "./game.ts";
export type { ControlView } from "./dialogs/control-view.ts";
export { itemEffectTexts } from "./effects/views.ts";
export type { Line, Passage, Stat } from "./sheets/entry-view.ts";
export type { FieldGroup, ItemLayout, ItemPanel, Reading, Tag, TagGroup, TagPicker } from "./sheets/item-layout.ts";
export type { StoredFacts } from "./sheets/stored-facts.ts";
export { takeItems } from "./sheets/take.ts";
export type { SheetTools } from "./sheets/tools.ts";
export type { ListView, PoolView, RowSpec, ScoreView, SheetButton } from "./sheets/views.ts";
export type { Click, GuideStep, Sheet, Tab } from "./sheets/types.ts";
export { joinSteps } from "./sheets/join-steps.ts";
