import { npcSheet, sheet } from "./sheet.ts";

export { clock } from "./clock.ts";
export { answerDialogs, declareRoll, declareUntrained } from "./declare.ts";
export { declareInitiative } from "./initiative-dialog.ts";

export const sheets = { chiaroscuroCharacter: sheet, chiaroscuroNpc: npcSheet, chiaroscuroSeraphin: npcSheet };
