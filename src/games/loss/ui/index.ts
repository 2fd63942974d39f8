import { characterSheet, minionSheet, npcSheet } from "./sheet.ts";

export { clock } from "./clock.ts";
export { answerDialogs, declareInitiative, declareRoll, declareUntrained } from "./declare.ts";

export const sheets = { lossCharacter: characterSheet, lossNpc: npcSheet, lossMinion: minionSheet };
