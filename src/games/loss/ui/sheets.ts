import { advancement } from "./advancement.ts";
import { characterSheet, minionSheet, npcSheet } from "./sheet.ts";

export { itemLayouts } from "./items.ts";

export const sheets = { lossCharacter: { ...characterSheet, advancement }, lossNpc: npcSheet, lossMinion: minionSheet };
