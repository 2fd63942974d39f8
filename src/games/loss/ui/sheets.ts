import { characterSheet, minionSheet, npcSheet } from "./sheet.ts";

export const sheets = { lossCharacter: characterSheet, lossNpc: npcSheet, lossMinion: minionSheet };
