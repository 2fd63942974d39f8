import { onDemand } from "../../../core/engine/index.ts";

export { declareRoll } from "./declare.ts";

export const loadSheets = onDemand(() => import("./sheets.ts"));

export const declareInitiative = () => null;
export const answerDialogs = [];
export const clock = [];
