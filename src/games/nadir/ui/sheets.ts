import { castePanel } from "./caste-talents.ts";
import { characterSheet, npcSheet } from "./sheet.ts";

export const sheets = { nadirCharacter: characterSheet, nadirNpc: npcSheet };
export const itemPanels = { nadirCaste: castePanel };
