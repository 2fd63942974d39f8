/** Questions put to the labels of the sub-type being read. */
import { folded } from "../../../rules/input.ts";
import type { Labels } from "../shapes.ts";
import { hasLetter, isNumber } from "./words.ts";

/** No label or skill is longer, so nothing longer is looked up. */
const LONGEST_LABEL = 80;

function remembered<Answer>(ask: (text: string) => Answer, none: Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (text.length > LONGEST_LABEL) return none;
    if (!answers.has(text)) answers.set(text, hasLetter(text) ? ask(text) : none);
    return answers.get(text) ?? none;
  };
}

/** The same labels, asked once for each text. */
export function rememberedLabels(labels: Labels): Labels {
  return {
    isLabel: remembered((text) => labels.isLabel(text), false),
    isSkill: remembered((text) => labels.isSkill(text), false),
    fieldNamed: remembered((text) => labels.fieldNamed(text), undefined),
    fieldsHolding: remembered((text) => labels.fieldsHolding(text), []),
  };
}

/** The same for all the ways to write one label. */
export function keyOf(label: string, labels: Labels): string {
  return labels.fieldNamed(label) ?? `?${folded(label)}`;
}

/** A number, a score's name or a choice: what a name is not. */
export function isValue(text: string, labels: Labels): boolean {
  if (isNumber(text)) return true;
  return !labels.isSkill(text) && (labels.isLabel(text) || labels.fieldsHolding(text).length > 0);
}
