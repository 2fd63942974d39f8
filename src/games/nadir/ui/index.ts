import { characterSheet, npcSheet } from "./sheet.ts";

export { clock } from "./clock.ts";
export { answerDialogs, declareInitiative, declareRoll, declareUntrained } from "./declare.ts";

export const sheets = { nadirCharacter: characterSheet, nadirNpc: npcSheet };
