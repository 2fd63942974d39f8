import { sheet } from "./sheet.ts";

export { declareRoll } from "./declare.ts";

export const sheets = { tinyCharacter: sheet };

export const declareInitiative = () => null;
export const answerDialogs = [];
export const clock = [];
