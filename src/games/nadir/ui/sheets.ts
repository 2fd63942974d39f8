import { characterSheet, npcSheet } from "./sheet.ts";

export const sheets = { nadirCharacter: characterSheet, nadirNpc: npcSheet };
