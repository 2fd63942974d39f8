import { sheet } from "./sheet.ts";

export const sheets = { tinyCharacter: sheet };
