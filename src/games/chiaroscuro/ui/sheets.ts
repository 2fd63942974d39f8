import { advancement } from "./advancement.ts";
import { characterSheet, npcSheet } from "./sheet.ts";

export { itemLayouts } from "./items.ts";

export const sheets = {
  chiaroscuroCharacter: { ...characterSheet, advancement },
  chiaroscuroNpc: npcSheet,
  chiaroscuroSeraphin: npcSheet,
};
