import type { Remark } from "../../engine/import/shapes.ts";
import { phraseText, t } from "../../engine/text.ts";

export function remarkText({ why, line }: Remark): string {
  return line === undefined ? phraseText(why) : t("QUATUOR.importWindow.atLine", { line, text: phraseText(why) });
}
