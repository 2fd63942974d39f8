import type { Control, Option } from "../../engine/forms/controls.ts";
import { displayText, numeral } from "../../engine/text.ts";

const LONGEST_SHORT_CHOICE = 30;

export interface ControlView extends Omit<Control, "options"> {
  is: Partial<Record<Control["kind"], true>>;
  text: string;
  checked: boolean;
  invalid: boolean;
  disabled: boolean;
  /** Half a window would cut some of them. */
  hasLongChoices: boolean;
  options: (Option & { chosen: boolean })[];
}

function asText(value: unknown): string {
  if (typeof value === "number") return numeral(value);
  return typeof value === "string" ? value : "";
}

/** What the `q/core/control` partial draws. `typed` is text that could not be read, kept so that it can be mended. */
export function controlView(control: Control, value: unknown, typed?: string): ControlView {
  const chosen: unknown[] = Array.isArray(value) ? value : [value];
  return {
    ...control,
    label: displayText(control.label),
    hint: displayText(control.blocked ?? control.hint ?? ""),
    placeholder: displayText(control.zero ?? control.placeholder ?? ""),
    is: { [control.kind]: true },
    text: typed ?? (control.zero && value === 0 ? "" : asText(value)),
    checked: value === true,
    invalid: typed !== undefined,
    disabled: control.blocked !== undefined,
    hasLongChoices: (control.options ?? []).some(({ label }) => displayText(label).length > LONGEST_SHORT_CHOICE),
    options: (control.options ?? []).map((option) => ({
      ...option,
      label: displayText(option.label),
      chosen: chosen.includes(option.value),
    })),
  };
}

/** What an input element holds, before it is read. */
export function rawValue(control: Control, input: HTMLInputElement): unknown {
  if (control.kind === "check") return input.checked;
  if (control.kind !== "ticks") return input.value;
  const boxes = input.closest("fieldset")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
  return [...boxes].map((box) => box.value);
}
