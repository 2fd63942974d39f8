import { withBonus } from "../../engine/cards/dice.ts";
import type { Forecast, Preview } from "../../engine/forms/form.ts";
import { displayText, numeral, percent, sumInWords, t } from "../../engine/text.ts";
import { sumOf } from "../../rules/sum.ts";

/** Past this many, targets that face the same odds share a row. */
const MOST_SEPARATE_FORECASTS = 6;

function mergeAlike(forecasts: readonly Forecast[]): Forecast[] {
  const rows = new Map<string, Forecast>();
  for (const forecast of forecasts) {
    const key = `${forecast.hit} ${forecast.wound}`;
    const alike = rows.get(key);
    rows.set(key, alike ? { ...alike, label: `${alike.label}, ${forecast.label}` } : forecast);
  }
  return [...rows.values()];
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

export function previewView({ dice, parts = [], target, odds, ladder = [], forecasts = [], notes }: Preview): object {
  return {
    formula: dice && withBonus(dice, sumOf(parts)).replace(" - ", " − "),
    sum: sumInWords(parts),
    target: target && { label: target.label, value: numeral(target.value), sum: sumInWords(target.parts ?? []) },
    odds: odds === undefined ? undefined : { text: percent(odds), width: odds * 100 },
    ladder: ladder.map((rung) => ({ label: rung.label, text: percent(rung.odds) })),
    forecasts: forecastRows(forecasts),
    forecastsOf: t(comparesChoices(forecasts) ? "QUATUOR.dialog.forecast.choice" : "QUATUOR.dialog.forecast.target"),
    notes,
  };
}
