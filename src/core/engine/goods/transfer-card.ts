import { validData } from "../../rules/field-values.ts";
import { cardKind } from "../cards/kind.ts";
import type { CardRow } from "../cards/view.ts";
import { displayText, t } from "../text.ts";
import { countedText } from "./coinage.ts";
import { TRANSFER, type TransferLine } from "./transfer.ts";
import { workOutTransfer } from "./work-out.ts";

function wayOf({ from, to }: TransferLine): string {
  return `${displayText(from)} → ${displayText(to)}`;
}

/** Each row is named after the end that differs from one to the next. */
function rowsOf(lines: readonly TransferLine[]): CardRow[] {
  const hasOne = (end: "from" | "to"): boolean => lines.every((line) => line[end] === lines[0]?.[end]);
  function nameOf(line: TransferLine, hasOneGiver: boolean): string {
    if (hasOneGiver && !hasOne("to")) return displayText(line.to);
    return lines.length > 1 && hasOne("to") ? displayText(line.from) : wayOf(line);
  }
  return lines.map((line) => ({ name: nameOf(line, hasOne("from")), text: countedText(line.goods) }));
}

export const transferCard = cardKind(TRANSFER, {
  workOut: (sent, posting) => workOutTransfer(validData(TRANSFER.schema, sent), posting),
  allowsHelpless: () => true,
  view: ({ data }) => ({ title: t(`QUATUOR.transfer.${data.purpose}`), subtitle: data.note, rows: rowsOf(data.lines) }),
  effects({ data: { purpose, note, lines, sides } }) {
    const [only] = lines.length === 1 ? lines : [];
    return sides.map(({ uuid, changes }) => ({
      // The count is in the receipt's key, so that a side cannot be struck off the card before an undo.
      key: `${sides.length}:${uuid}`,
      actor: uuid,
      label: `QUATUOR.transfer.${purpose}`,
      note: [only && wayOf(only), note].filter(Boolean).join(" · "),
      changes,
      paid: true,
      sides: sides.length,
    }));
  },
});
