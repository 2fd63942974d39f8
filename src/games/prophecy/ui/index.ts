import { onDemand } from "../../../core/engine/index.ts";

export { clock } from "./clock.ts";
export { answerDialogs, declareRoll, declareUntrained } from "./declare.ts";
export { declareInitiative } from "./initiative-dialog.ts";

export const loadSheets = onDemand(() => import("./sheets.ts"));
export const loadDays = onDemand(() => import("../cards/days.ts"));
export const loadNpcs = onDemand(() => import("../cards/npcs.ts"));
export const loadFiles = onDemand(() => import("./import/files.ts"));
export const loadImport = onDemand(() => import("./import/vocabulary.ts"));
