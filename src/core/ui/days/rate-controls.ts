/** The inputs by which the GM sets the table's rates, in the window where they are used. */
import type { DaysRules, RateSpec } from "../../engine/days/rules.ts";
import { type Control, heading, numberInput } from "../../engine/forms/controls.ts";
import { t } from "../../engine/text.ts";

function inputsOf({ id, label: name, scale }: RateSpec): Control[] {
  const path = `rates.${id}`;
  switch (scale) {
    case "points":
      return [
        numberInput(`${path}.points`, t("QUATUOR.days.rate.points", { name }), { min: 0, nullable: true }),
        numberInput(`${path}.days`, t("QUATUOR.days.rate.every", { name }), { min: 1 }),
      ];
    case "boxes":
      return [numberInput(`${path}.days`, t("QUATUOR.days.rate.box", { name }), { min: 1, nullable: true })];
    case "levels": {
      const label = "QUATUOR.days.rate.levels";
      return [{ kind: "numbers", name: `${path}.daysByLevel`, label, min: 1, hint: "QUATUOR.days.rate.levelsHint" }];
    }
  }
}

/** They are folded away unless `isWanted`. */
export function rateControls({ rates }: DaysRules, isWanted: boolean): Control[] {
  if (rates.length === 0) return [];
  const title = { ...heading("QUATUOR.days.rate.title"), hint: "QUATUOR.days.rate.hint" };
  return [title, ...rates.flatMap(inputsOf)].map((control) => ({ ...control, rare: !isWanted }));
}
