import { type Card, type CardView, type DieView, displayText, t } from "../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../core/rules/index.ts";
import { type Outcome, RAISE } from "../rules/test.ts";
import { outcomeOf } from "./declaration.ts";
import { methodLabel } from "./labels.ts";
import type { Declaration, TestTerms } from "./types.ts";

/** All that is added to the die. */
export function totalParts(data: Declaration): Part[] {
  return [
    ...data.parts,
    { label: "LOSS.dialog.modifier", value: data.modifier },
    { label: "LOSS.raises.asBonus", value: RAISE * (sumOf(data.free) - data.asEffect) },
  ];
}

/** The number to meet, with its sum once raises make it more than the difficulty. */
export function targetView({ difficulty, raises, imposed, margin = 0 }: TestTerms): Part & { parts: Part[] } {
  const raised = [{ label: "LOSS.raises.title", value: raises }, ...imposed].filter(({ value }) => value > 0);
  const parts = [
    { label: "LOSS.dialog.difficulty", value: difficulty },
    ...raised.map(({ label, value }) => ({ label, value: RAISE * value })),
  ];
  if (margin > 0) parts.push({ label: "LOSS.attack.margin", value: margin });
  return { label: t("LOSS.card.against"), value: sumOf(parts), parts: parts.length > 1 ? parts : [] };
}

export function freeRaiseNotes({ free }: Declaration): string[] {
  return free.map(({ label, value }) => t("LOSS.raises.from", { name: label, count: value }));
}

/** The declaration alone, for a card whose die is yet to come. */
export function declaredView(data: Declaration): CardView {
  const declared: string[] = [];
  if (data.raises > 0) declared.push(t("LOSS.raises.declared", { count: data.raises }));
  declared.push(...freeRaiseNotes(data));
  if (data.asEffect > 0) declared.push(t("LOSS.raises.asEffects", { count: data.asEffect }));
  if (data.lifted) declared.push(t("LOSS.dialog.lifted"));
  if (data.method) declared.push(t(methodLabel(data.method)));
  return { title: displayText(data.title), declared, parts: totalParts(data) };
}

function chainView(faces: readonly number[]): DieView[] {
  const isSubtracted = faces[0] === 1;
  return faces.map((face, index) => {
    if (index === 0) return { face, sides: 10 };
    return { face, sides: 10, counted: isSubtracted ? -face : face, look: isSubtracted ? "minus" : "special" };
  });
}

export function rolledView(card: Card<Declaration>): CardView {
  const view = { ...declaredView(card.data), dice: chainView(card.faces), total: outcomeOf(card).total };
  // An automatic success totals 15 whatever the scores.
  return card.data.method === "automatic" ? { ...view, parts: [] } : view;
}

export function verdictOf({ success, grade }: Outcome, isGraded: boolean): CardView["verdict"] {
  if (!success) return { tone: "failure", text: t("LOSS.card.failure") };
  return { tone: "success", text: t(isGraded && grade ? `LOSS.grade.${grade}` : "LOSS.card.success") };
}
