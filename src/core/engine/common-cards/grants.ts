import { count, group, jsonObject, list, text } from "../../rules/fields.ts";
import type { Change } from "../actors/changes.ts";
import { addExperience } from "../actors/common-commands.ts";
import { type CardType, cardType } from "../cards/card.ts";
import { type CardKind, cardKind } from "../cards/kind.ts";
import { numberInput } from "../forms/controls.ts";
import { displayText, t } from "../text.ts";

export interface Grant {
  amount: number;
  note: string;
}

export const AWARD = cardType<Grant>("award", { amount: count(), note: text() });

export const REST = cardType("rest", {
  amount: count(),
  note: text(),
  // Worked out when the rest is taken, since it depends on wounds that the rest then changes.
  healed: list(group({ uuid: text(), changes: list(jsonObject<Change>()) })),
});

/** A card by which the GM gives each of its targets the same amount of something. */
function grantKind<Data extends Grant>(
  type: CardType<Data>,
  changesOf: (uuid: string, grant: Data) => Change[],
): CardKind<Data> {
  const title = `QUATUOR.grant.${type.name}.title`;
  return cardKind(type, {
    view({ data, targets }) {
      const granted = t(`QUATUOR.grant.${type.name}.row`, { amount: data.amount });
      const rows = targets.map(({ name }) => ({ name: displayText(name), text: granted }));
      return { title: t(title), subtitle: data.note, rows };
    },
    effects: ({ data, targets }) =>
      targets.map(({ uuid }) => ({ key: uuid, actor: uuid, label: title, changes: changesOf(uuid, data) })),
  });
}

export const restCard = grantKind(
  REST,
  (uuid, { healed }) => healed.find((member) => member.uuid === uuid)?.changes ?? [],
);

export const awardCard: CardKind<Grant> = {
  ...grantKind(AWARD, (_uuid, { amount, note }) => [addExperience(note || "QUATUOR.grant.award.title", amount)]),
  corrections: () => [numberInput("amount", "QUATUOR.field.amount", { min: 1 })],
};
