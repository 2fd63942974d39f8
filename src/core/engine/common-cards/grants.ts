import { count, group, jsonObject, list, optional, text } from "../../rules/fields.ts";
import type { Change } from "../actors/changes.ts";
import { addExperience } from "../actors/common-commands.ts";
import { type CardType, cardType } from "../cards/card.ts";
import { type CardKind, cardKind } from "../cards/kind.ts";
import { numberInput } from "../forms/controls.ts";
import { healingText } from "../powers/healing.ts";
import { displayText, t } from "../text.ts";

export interface Grant {
  amount: number;
  note: string;
}

export const AWARD = cardType<Grant>("award", { amount: count(), note: text() });

export const REST = cardType("rest", {
  amount: count(),
  note: text(),
  // A key of `lang/` for what the game counts healing in.
  unit: text("QUATUOR.power.healing"),
  // Worked out when the rest is taken, since it depends on wounds that the rest then changes.
  healed: list(group({ uuid: text(), amount: optional(), changes: list(jsonObject<Change>()) })),
});

/** A card by which the GM gives each of its targets the same amount of something. */
function grantKind<Data extends Grant>(
  type: CardType<Data>,
  changesOf: (uuid: string, grant: Data) => Change[],
  rowOf: (uuid: string, grant: Data) => string,
): CardKind<Data> {
  const title = `QUATUOR.grant.${type.name}.title`;
  return cardKind(type, {
    view({ data, targets }) {
      const rows = targets.map(({ uuid, name }) => ({ name: displayText(name), text: rowOf(uuid, data) }));
      return { title: t(title), subtitle: data.note, rows };
    },
    effects: ({ data, targets }) =>
      targets.map(({ uuid }) => ({ key: uuid, actor: uuid, label: title, changes: changesOf(uuid, data) })),
  });
}

export const restCard = grantKind(
  REST,
  (uuid, { healed }) => healed.find((member) => member.uuid === uuid)?.changes ?? [],
  (uuid, { healed, unit, amount }) => {
    const regained = healed.find((member) => member.uuid === uuid)?.amount ?? null;
    // A card of release 1.0 kept only what the GM granted.
    return regained === null ? t("QUATUOR.grant.rest.row", { amount }) : healingText(unit, regained);
  },
);

export const awardCard: CardKind<Grant> = {
  ...grantKind(
    AWARD,
    (_uuid, { amount, note }) => [addExperience(note || "QUATUOR.grant.award.title", amount)],
    (_uuid, { amount }) => t("QUATUOR.grant.award.row", { amount }),
  ),
  corrections: () => [numberInput("amount", "QUATUOR.field.amount", { min: 1 })],
};
