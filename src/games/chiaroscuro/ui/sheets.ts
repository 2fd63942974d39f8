import { advancement } from "./advancement.ts";
import { npcSheet, sheet } from "./sheet.ts";

export { itemLayouts } from "./items.ts";

export const sheets = {
  chiaroscuroCharacter: { ...sheet, advancement },
  chiaroscuroNpc: npcSheet,
  chiaroscuroSeraphin: npcSheet,
};
