/** What a dialog draws of a table of inputs, and around an input of a page of settings. */
import type { Control, Row } from "../../engine/forms/controls.ts";
import type { FormState } from "../../engine/forms/form-state.ts";
import { readValue } from "../../engine/forms/values.ts";
import { phraseText } from "../../engine/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type ControlView, controlView } from "./control-view.ts";

export interface SettingView extends Omit<ControlView, "rows"> {
  rows: { label: string | undefined; cells: object[]; faults: string[] }[];
  hasRowLabels: boolean;
  /** How many columns a row's faults run across. */
  span: number;
  fault: string | undefined;
}

/** Why an input's text is refused. It is read anew, since its row may have another number by now. */
function unreadFault<Values extends object>(state: FormState<Values>, control: Control): Refusal | undefined {
  const typed = state.unreadText(control.name);
  try {
    if (typed !== undefined) readValue(control, typed);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** `refusal` is why the whole form cannot be submitted, if it cannot. */
export function settingView<Values extends object>(
  state: FormState<Values>,
  control: Control,
  refusal: Refusal | undefined,
): SettingView {
  function faultOf(input: Control): string | undefined {
    const own = unreadFault(state, input) ?? (refusal?.words.input === input.name ? refusal : undefined);
    return own && phraseText(own);
  }
  function viewOf(input: Control): ControlView {
    const view = controlView(input, state.valueAt(input.name), state.unreadText(input.name));
    return { ...view, invalid: view.invalid || faultOf(input) !== undefined };
  }
  function rowView({ label, cells }: Row): SettingView["rows"][number] {
    const inputs = cells.filter((cell) => typeof cell !== "string");
    return {
      label,
      cells: cells.map((cell) => (typeof cell === "string" ? { words: cell } : viewOf(cell))),
      faults: inputs.flatMap((input) => faultOf(input) ?? []),
    };
  }

  const { rows = [] } = control;
  const hasRowLabels = rows.some(({ label }) => label !== undefined);
  return {
    ...viewOf(control),
    rows: rows.map(rowView),
    hasRowLabels,
    span: (rows[0]?.cells.length ?? 0) + Number(hasRowLabels),
    fault: faultOf(control),
  };
}
