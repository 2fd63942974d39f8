import type { Card, CardKind } from "../../../core/cards/types.ts";
import { count, flag, integer } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { ProphecyRoll } from "../roll.ts";
import { passiveDifficulty } from "../rules/passive.ts";
import { rollOf } from "../rules/test.ts";
import { bonusParts, diceOf, type EffortData, effortOf, effortSchema, malusParts } from "./effort.ts";

export interface ResistanceData extends EffortData {
  /** The passive value stands in for the die. */
  passive: boolean;
  passiveBonus: number;
  passiveOpposition: number;
}

export function difficultySetBy({ data, faces }: Pick<Card<ResistanceData>, "data" | "faces">): number {
  return passiveDifficulty(effortOf(data), faces, data);
}

/** P13: the GM's unseen answer for someone who resists unawares. It changes nothing on their sheet. */
export const resistanceCard: CardKind<ResistanceData> = {
  type: "prophecyResistance",
  schema: () => ({ ...effortSchema(), passive: flag(), passiveBonus: integer(), passiveOpposition: count() }),
  roll: (data) => (data.passive ? undefined : ProphecyRoll.of({ ...effortOf(data), difficulty: 0 })),
  check({ user }) {
    if (!game.users.get(user)?.isGM) throw new Refusal("QUATUOR.refuse.notOffered");
  },
  view(card) {
    const { data, faces } = card;
    const passive = {
      label: "PROPHECY.passive.value",
      value: data.passive ? data.passiveBonus + data.passiveOpposition : 0,
    };
    const critical = faces.length > 0 ? rollOf(effortOf(data), faces).critical : null;
    return {
      title: label(data.name),
      subtitle: t("PROPHECY.situation.passive"),
      dice: diceOf(card),
      parts: [...bonusParts(data, critical), passive, ...malusParts(data, -1)],
      total: difficultySetBy(card),
    };
  },
};
