/** The tables in which the GM sets the rates of healing, in the window where they are used. */
import type { DaysRules, RateSpec } from "../../engine/days/rules.ts";
import { type Control, heading, numberInput } from "../../engine/forms/controls.ts";
import { displayText, t } from "../../engine/text.ts";
import { stepsTable, tableOf } from "../dialogs/setting-controls.ts";
import type { DaysValues } from "./values.ts";

const MOST_LEVELS = 12;

function rateCell({ id, label }: RateSpec, part: string, header: string, bounds: Partial<Control>): Control {
  return numberInput(`rates.${id}.${part}`, t("QUATUOR.table.cell", { name: header, place: label }), bounds);
}

function pointsTable(specs: readonly RateSpec[]): Control {
  const points = t("QUATUOR.days.rate.points");
  const every = t("QUATUOR.days.rate.every");
  const rows = specs.map((spec) => ({
    label: displayText(spec.label),
    cells: [
      rateCell(spec, "points", points, { min: 0, nullable: true }),
      rateCell(spec, "days", every, { min: 1, required: true }),
    ],
  }));
  return tableOf("rates.byPoints", "QUATUOR.days.rate.pace", [points, every], rows);
}

function boxesTable(specs: readonly RateSpec[]): Control {
  const header = t("QUATUOR.days.rate.box");
  const cells = specs.map((spec) => rateCell(spec, "days", header, { min: 1, nullable: true }));
  const levels = specs.map(({ label }) => displayText(label));
  return tableOf("rates.byBoxes", header, levels, [{ cells }]);
}

/** A rate that is not set yet shows one row, which may stay blank. */
function levelsTable({ id }: RateSpec, { rates }: DaysValues): Control {
  const name = `rates.${id}.daysByLevel`;
  const length = rates[id]?.daysByLevel.length ?? 1;
  const header = t("QUATUOR.days.rate.days");
  const table = stepsTable(name, "QUATUOR.days.rate.levels", {
    columns: [{ header, input: numberInput(name, header, { min: 1, nullable: length === 1 }) }],
    length,
    most: MOST_LEVELS,
    rowLabel: (index) => t("QUATUOR.days.rate.level", { number: index + 1 }),
  });
  return { ...table, hint: "QUATUOR.days.rate.levelsHint" };
}

/** They are folded away unless `isWanted`. */
export function rateControls({ rates }: DaysRules, typed: DaysValues, isWanted: boolean): Control[] {
  if (rates.length === 0) return [];
  const ofScale = (wanted: RateSpec["scale"]): RateSpec[] => rates.filter(({ scale }) => scale === wanted);
  const controls: Control[] = [{ ...heading("QUATUOR.days.rate.title"), hint: "QUATUOR.days.rate.hint" }];
  if (ofScale("points").length > 0) controls.push(pointsTable(ofScale("points")));
  if (ofScale("boxes").length > 0) controls.push(boxesTable(ofScale("boxes")));
  controls.push(...ofScale("levels").map((spec) => levelsTable(spec, typed)));
  return controls.map((control) => ({ ...control, rare: !isWanted }));
}
