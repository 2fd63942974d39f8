/** The dialogs that many evenings never open, fetched with the first spell or opposition. */
export { declareCast } from "./cast-dialog.ts";
export { declareResistance } from "./resistance-dialog.ts";
export { declareSide } from "./side-dialog.ts";
