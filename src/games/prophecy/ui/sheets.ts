import { advancement } from "./advancement.ts";
import { guide } from "./guide.ts";
import { characterSheet, npcSheet } from "./sheet.ts";

export { itemLayouts } from "./items.ts";

export const sheets = { prophecyCharacter: { ...characterSheet, guide, advancement }, prophecyNpc: npcSheet };
