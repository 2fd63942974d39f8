import { withBonus } from "../../engine/cards/dice.ts";
import type { Forecast, Preview } from "../../engine/forms/form.ts";
import { displayText, numeral, percent, sumInWords, t } from "../../engine/text.ts";
import { sumOf } from "../../rules/sum.ts";

/** Past this many, targets that face the same odds share a row. */
const MOST_SEPARATE_FORECASTS = 6;

/** "Guard (1, 2), Wolf × 3": a name is written once, however many bear it. */
export function namesInBrief(names: readonly string[]): string {
  const groups = new Map<string, string[]>();
  for (const name of names) {
    const [, stem = name, number = ""] = /^(.+) \((\d+)\)$/.exec(name) ?? [];
    groups.set(stem, [...(groups.get(stem) ?? []), number]);
  }
  const briefs = [...groups].map(([stem, numbers]) => {
    numbers.sort((a, b) => Number(a) - Number(b));
    if (!numbers.includes("")) return `${stem} (${numbers.join(", ")})`;
    return numbers.length > 1 ? `${stem} × ${numbers.length}` : stem;
  });
  return briefs.join(", ");
}

function mergeAlike(forecasts: readonly Forecast[]): Forecast[] {
  const areAlike = (a: Forecast, b: Forecast): boolean => a.hit === b.hit && a.wound === b.wound;
  const firsts = forecasts.filter((forecast) => forecasts.find((other) => areAlike(forecast, other)) === forecast);
  return firsts.map((first) => {
    const names = forecasts.filter((other) => areAlike(first, other)).map(({ label }) => label);
    return { ...first, label: namesInBrief(names) };
  });
}

function comparesChoices(forecasts: readonly Forecast[]): boolean {
  return forecasts.some(({ isAlternative }) => isAlternative);
}

function forecastRows(forecasts: readonly Forecast[]): object[] {
  const named = forecasts.map((forecast) => ({ ...forecast, label: displayText(forecast.label) }));
  const areChoices = comparesChoices(forecasts);
  const rows = areChoices || named.length <= MOST_SEPARATE_FORECASTS ? named : mergeAlike(named);
  return rows.map(({ label, hit, wound, isAlternative }) => ({
    label,
    hit: percent(hit),
    width: hit * 100,
    wound,
    isDeclared: areChoices && !isAlternative,
  }));
}

export function previewView(preview: Preview): object {
  const { dice, parts = [], target, odds, ladder = [], facts, forecasts = [], notes } = preview;
  return {
    formula: dice && withBonus(dice, sumOf(parts)).replace(" - ", " − "),
    sum: sumInWords(parts),
    target: target && { label: target.label, value: numeral(target.value), sum: sumInWords(target.parts ?? []) },
    odds: odds === undefined ? undefined : { text: percent(odds), width: odds * 100 },
    ladder: ladder.map((rung) => ({ label: rung.label, text: percent(rung.odds) })),
    facts,
    forecasts: forecastRows(forecasts),
    forecastsOf: t(comparesChoices(forecasts) ? "QUATUOR.dialog.forecast.choice" : "QUATUOR.dialog.forecast.target"),
    notes,
  };
}
