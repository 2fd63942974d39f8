import type { Pool } from "../../engine/actors/actor.ts";
import { displayText, numeral, sumInWords, t } from "../../engine/text.ts";
import { clamp } from "../../rules/sum.ts";
import type { PoolView } from "./views.ts";

export function poolView({ path, label: name, value, min = 0, max, maxParts }: Pool, editable: boolean): PoolView {
  const floor = Math.max(min, 0);
  const fill = max === undefined || max <= floor ? 0 : clamp((100 * (value - floor)) / (max - floor), 0, 100);
  const ceiling = maxParts && t("QUATUOR.sheet.ceiling", { sum: sumInWords(maxParts) });
  return {
    path,
    label: displayText(name),
    value: numeral(value),
    max: max === undefined ? "" : numeral(max),
    fill,
    tooltip: [editable && t("QUATUOR.adjust.title"), ceiling].filter(Boolean).join(" · "),
    editable,
  };
}
