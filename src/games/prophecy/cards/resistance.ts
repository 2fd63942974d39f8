import { cardKind, displayText, t } from "../../../core/engine/index.ts";
import { type Part, Refusal } from "../../../core/rules/index.ts";
import { passiveDifficulty } from "../rules/passive.ts";
import { rollOf } from "../rules/test.ts";
import { diceViews, opposedDice } from "./dice.ts";
import { bonusParts, deductedParts, effortOf } from "./effort.ts";
import { situationLabel } from "./labels.ts";
import { RESISTANCE, type ResistanceData } from "./types.ts";

/** With no faces, it is the passive value's. */
export function difficultySetBy(data: ResistanceData, faces: readonly number[] = []): number {
  return passiveDifficulty(effortOf(data), faces, data);
}

/** What a passive value counts in place of the die. */
function passivePart(data: ResistanceData): Part {
  return { label: "PROPHECY.passive.value", value: data.passive ? data.passiveBonus + data.passiveOpposition : 0 };
}

export function resistanceParts(data: ResistanceData, faces: readonly number[] = []): Part[] {
  const critical = faces.length > 0 ? rollOf(effortOf(data), faces).critical : null;
  return [...bonusParts(data, critical), passivePart(data), ...deductedParts(data)];
}

/** The GM's unseen answer for someone who resists unawares. It changes nothing on their sheet. */
export const resistanceCard = cardKind(RESISTANCE, {
  dice: (data) => (data.passive ? undefined : opposedDice(data)),
  check(card, world) {
    if (!world.user(card.user)?.isGM) throw new Refusal("QUATUOR.refuse.notOffered");
  },
  view(card) {
    const { data, faces } = card;
    return {
      title: displayText(data.name),
      subtitle: t(situationLabel("passive")),
      dice: diceViews(card),
      parts: resistanceParts(data, faces),
      total: difficultySetBy(data, faces),
    };
  },
});
