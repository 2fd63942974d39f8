import { advancement } from "./advancement.ts";
import { guide } from "./guide.ts";
import { npcSheet, sheet } from "./sheet.ts";

export { itemLayouts } from "./items.ts";

export const sheets = { prophecyCharacter: { ...sheet, guide, advancement }, prophecyNpc: npcSheet };
