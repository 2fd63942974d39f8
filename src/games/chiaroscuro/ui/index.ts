import { npcSheet, sheet } from "./sheet.ts";

export { clock } from "./clock.ts";
export { answerDialogs, declareInitiative, declareRoll, declareUntrained } from "./declare.ts";

export const sheets = { chiaroscuroCharacter: sheet, chiaroscuroNpc: npcSheet, chiaroscuroSeraphin: npcSheet };
