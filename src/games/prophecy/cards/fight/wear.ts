import { actorCommand, changesTo, itemOf, noteField } from "../../../../core/engine/index.ts";
import { integer, labelled, refuseIf, Refusal, type Phrase, phrase, text } from "../../../../core/rules/index.ts";
import { protectionLeft } from "../../rules/arms.ts";
import { type Armour, type ArmourData, PROTECTION } from "../items.ts";

export const WEAR_LABEL = "PROPHECY.field.wear";

export function whyNoWear(item: Armour, by: number): Phrase | undefined {
  const { name, wear } = item;
  const left = protectionLeft(item);
  if (by > left) return phrase("PROPHECY.wear.tooMuch", { name, left });
  return by < -wear ? phrase("PROPHECY.wear.tooLittle", { name, wear }) : undefined;
}

/** What wears an armour or a shield is not known, so the table says when. A negative number mends it. */
export const WEAR = actorCommand(
  "wear",
  { item: text(), by: labelled(WEAR_LABEL, integer()), note: noteField() },
  (actor, { item: id, by, note }) => {
    const item = itemOf(actor, id);
    if (!PROTECTION.is(item)) throw new Refusal("QUATUOR.refuse.itemGone");
    refuseIf(whyNoWear(item, by));
    return {
      label: by < 0 ? "PROPHECY.wear.mended" : WEAR_LABEL,
      note,
      changes: [changesTo<ArmourData>(id).raise("wear", by)],
    };
  },
);
