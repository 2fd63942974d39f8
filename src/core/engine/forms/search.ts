import { folded } from "../../rules/input.ts";
import { displayText } from "../text.ts";
import type { Option } from "./controls.ts";

/** Reads the labels once, for a list too long to read at each keystroke. */
export function searchAmong(options: readonly Option[]): (typed: string) => Option[] {
  const labelled = options.map((option) => ({ option, label: folded(displayText(option.label)) }));
  return (typed) => {
    const words = typed.split(/\s+/).map(folded);
    const whole = words.join("");
    function distanceOf(label: string): number {
      if (label === whole) return 0;
      return label.startsWith(whole) ? 1 : 2;
    }
    return labelled
      .filter(({ option, label }) => !option.disabled && words.every((word) => label.includes(word)))
      .sort((a, b) => distanceOf(a.label) - distanceOf(b.label))
      .map(({ option }) => option);
  };
}

/** The choices that hold every word typed, whatever the case and accents. The closest come first. */
export function matchingOptions(options: readonly Option[], typed: string): Option[] {
  return searchAmong(options)(typed);
}
