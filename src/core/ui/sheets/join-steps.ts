import type { GuideStep } from "./types.ts";

/** Puts steps that have only a few fields on one page. Each keeps its title, which also names its counter. */
export function joinSteps(title: string, parts: GuideStep[]): GuideStep {
  return {
    title,
    text: "",
    parts,
    counters: parts.flatMap(({ title: label, counters = [] }) => counters.map((counter) => ({ ...counter, label }))),
    warnings: [...new Set(parts.flatMap(({ warnings = [] }) => warnings))],
    buttons: parts.flatMap(({ buttons = [] }) => buttons),
  };
}
