import { advancement } from "./advancement.ts";
import { castePanel } from "./caste-talents.ts";
import { characterSheet, npcSheet } from "./sheet.ts";

export const sheets = { nadirCharacter: { ...characterSheet, advancement }, nadirNpc: npcSheet };
export const itemPanels = { nadirCaste: castePanel };
