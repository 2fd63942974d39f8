/** The imports made in this tab, which can be undone until it is closed or reloaded. */
import type { ImportPlan } from "../../engine/import/write/plan-import.ts";
import { carryOut, type StoreWrite, takeBack } from "../../engine/import/write/transaction.ts";
import { createQueue } from "../../engine/queue.ts";
import { phraseText, t } from "../../engine/text.ts";
import { Refusal } from "../../rules/refusal.ts";

interface PastImport {
  summary: string;
  written: StoreWrite[];
}

const NAMES_SHOWN = 8;

const past: PastImport[] = [];

/** One import or undo at a time, each planned from what the last one left: two at once would double their rows. */
export const inTurn = createQueue();

export function someOf(texts: readonly string[], separator = ", ", shown = NAMES_SHOWN): string {
  const more = texts.length > shown ? [t("QUATUOR.importWindow.andMore", { count: texts.length - shown })] : [];
  return [...texts.slice(0, shown), ...more].join(separator);
}

export function lastImport(): string | undefined {
  return past.at(-1)?.summary;
}

/** "Monde : 12 ajouts, 3 mises à jour" */
export function summaryOf(place: string, { rows }: ImportPlan): string {
  const counts = (["new", "updated"] as const).flatMap((fate) => {
    const count = rows.filter((row) => row.fate === fate).length;
    return count > 0 ? [t(`QUATUOR.importWindow.count.${fate}`, { count })] : [];
  });
  return t("QUATUOR.importWindow.summary", { place, counts: counts.join(", ") });
}

/** Writes all or nothing, and files it for an undo. Gives a warning when a part was cancelled behind its back. */
export async function write(summary: string, writes: readonly StoreWrite[]): Promise<string | undefined> {
  const { written, missed, failure } = await carryOut(writes);
  if (written.length > 0) past.push({ summary: failure ? t("QUATUOR.importWindow.interrupted") : summary, written });
  if (failure) {
    const { error } = failure;
    const reason =
      error instanceof Refusal ? phraseText(error) : String(error instanceof Error ? error.message : error);
    const key = written.length > 0 ? "QUATUOR.importWindow.refuse.halfWritten" : "QUATUOR.importWindow.refuse.failed";
    throw new Refusal(key, { reason });
  }
  return missed.length > 0 ? t("QUATUOR.importWindow.missed", { names: someOf(missed) }) : undefined;
}

/** Takes back the last import. Gives a warning when it left documents alone. */
export async function undoLast(): Promise<string | undefined> {
  const last = past.at(-1);
  if (!last) return undefined;
  const { kept, remaining } = await takeBack(last.written);
  if (remaining.length > 0) throw new Refusal("QUATUOR.importWindow.refuse.undoFailed");
  past.pop();
  return kept.length > 0 ? t("QUATUOR.importWindow.kept", { count: kept.length, names: someOf(kept) }) : undefined;
}
