import { npcSheet, sheet } from "./sheet.ts";

export const sheets = { chiaroscuroCharacter: sheet, chiaroscuroNpc: npcSheet, chiaroscuroSeraphin: npcSheet };
