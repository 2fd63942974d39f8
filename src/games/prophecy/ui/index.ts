import { guide } from "./guide.ts";
import { npcSheet, sheet } from "./sheet.ts";

export { clock } from "./clock.ts";
export { answerDialogs, declareInitiative, declareRoll, declareUntrained } from "./declare.ts";

export const sheets = { prophecyCharacter: { ...sheet, guide }, prophecyNpc: npcSheet };
