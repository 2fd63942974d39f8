import { t } from "../text.ts";
import type { CardDisplay } from "./display.ts";

function diceLine({ dice = [] }: CardDisplay): string {
  const faces = dice.map(({ face, counted, label }) => {
    const value = counted ? `${face}→${counted}` : String(face);
    return label ? `${value} (${label})` : value;
  });
  return faces.length > 0 ? labelled(t("QUATUOR.transcript.dice", { count: faces.length }), faces.join(", ")) : "";
}

function labelled(label: string, text: string): string {
  return t("QUATUOR.transcript.line", { label, text });
}

function withDetail(text: string, detail: string | undefined): string {
  return detail ? `${text} (${detail})` : text;
}

/** What a card shows one viewer, as lines of plain text, without its buttons and its rich text. */
export function transcriptOf(display: CardDisplay): string[] {
  const {
    title,
    subtitle,
    declared = [],
    notices = [],
    total,
    sum,
    target,
    verdict,
    outcome = [],
    rows = [],
  } = display;
  const lines = [
    withDetail(title, subtitle),
    declared.join(", "),
    ...notices,
    diceLine(display),
    total ? withDetail(labelled(t("QUATUOR.transcript.total"), total), sum) : sum,
    target && withDetail(`${target.label} ${target.value}`, target.sum),
    verdict?.text,
    ...outcome,
    ...rows.map(({ name, text }) => labelled(name, text)),
    display.state,
  ];
  return lines.flatMap((line) => (line ? [line] : []));
}
