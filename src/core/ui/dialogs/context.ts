import { withBonus } from "../../engine/cards/dice.ts";
import type { FormState } from "../../engine/forms/form-state.ts";
import type { Preview } from "../../engine/forms/form.ts";
import { displayText, numeral, percent, phraseText, sumInWords, t } from "../../engine/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sumOf } from "../../rules/sum.ts";
import { controlView } from "./control-view.ts";

function previewView({ dice, parts = [], target, odds, ladder = [], notes }: Preview): object {
  return {
    formula: dice && withBonus(dice, sumOf(parts)).replace(" - ", " − "),
    sum: sumInWords(parts),
    target: target && { label: target.label, value: numeral(target.value), sum: sumInWords(target.parts ?? []) },
    odds: odds === undefined ? undefined : { text: percent(odds), width: odds * 100 },
    ladder: ladder.map((rung) => ({ label: rung.label, text: percent(rung.odds) })),
    notes,
  };
}

function previewOrRefusal<Values extends object>(
  state: FormState<Values>,
): { preview?: object; notices?: string[]; refusal?: string } {
  try {
    const preview = state.validate();
    return { ...(preview && { preview: previewView(preview) }), notices: state.notices.map(phraseText) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: phraseText(error) };
  }
}

/** What the `core/dialog` template draws of a form as it stands. */
export function dialogContext<Values extends object>(state: FormState<Values>): object {
  const { form } = state;
  const usualSubmit = form.preview ? "QUATUOR.dialog.roll" : "QUATUOR.dialog.confirm";
  return {
    text: displayText(form.text ?? ""),
    submit: t(form.submit ?? usualSubmit),
    alternatives: state.alternatives.map((alternative) => ({
      ...alternative,
      label: displayText(alternative.label),
      blocked: alternative.blocked && displayText(alternative.blocked),
    })),
    controls: state.controls.map((control) =>
      controlView(control, state.valueAt(control.name), state.unreadText(control.name)),
    ),
    ...previewOrRefusal(state),
  };
}
