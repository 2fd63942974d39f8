import { cardKind, displayText, t } from "../../../core/engine/index.ts";
import { penaltyOf, rollOf } from "../rules/test.ts";
import { announcement } from "./circles.ts";
import { diceViews, keepOffers, opposedDice, rolledEffort } from "./dice.ts";
import { bonusParts, checkEffort, costEffects, deductedParts } from "./effort.ts";
import { modifierInput } from "./inputs.ts";
import { situationLabel } from "./labels.ts";
import { SIDE } from "./types.ts";

/** One side's roll in an active opposition, seen only by its player and the GM. */
export const sideCard = cardKind(SIDE, {
  dice: opposedDice,
  check({ actor, data }, world) {
    checkEffort(world, actor, data);
  },
  view(card) {
    const { data } = card;
    const effort = rolledEffort(card);
    const roll = effort && rollOf(effort, effort.faces);
    return {
      title: displayText(data.name),
      subtitle: t(situationLabel("active")),
      declared: announcement(data),
      dice: diceViews(card),
      parts: [...bonusParts(data, roll?.critical), ...deductedParts(data)],
      total: roll && roll.total - penaltyOf(effort),
      verdict: roll?.critical === "failure" ? { tone: "failure", text: t("PROPHECY.verdict.fumble") } : undefined,
      outcome: roll ? [] : [t("PROPHECY.roll.keepOne")],
    };
  },
  offers: keepOffers,
  effects: (card) => costEffects(card),
  corrections: () => [modifierInput()],
});
