import type { CardKind } from "../../../core/cards/types.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { ProphecyRoll } from "../roll.ts";
import { rollOf, standingOf } from "../rules/test.ts";
import {
  bonusParts,
  checkEffort,
  costEffects,
  diceOf,
  type EffortData,
  effortOf,
  effortSchema,
  keepOffers,
  malusParts,
  modifierInput,
  rolled,
} from "./effort.ts";

/** One side's roll in an active opposition, seen only by its player and the GM. */
export const sideCard: CardKind<EffortData> = {
  type: "prophecySide",
  schema: effortSchema,
  roll: (data) => ProphecyRoll.of({ ...effortOf(data), difficulty: 0 }),
  check({ actor, data }) {
    checkEffort(actor, data);
  },
  view(card) {
    const { data } = card;
    const effort = rolled(card);
    const roll = effort && rollOf(effort, effort.faces);
    return {
      title: label(data.name),
      subtitle: t("PROPHECY.situation.active"),
      dice: diceOf(card),
      parts: [...bonusParts(data, roll?.critical), ...malusParts(data, -1)],
      total: roll && roll.total - standingOf(effort).penalty,
      verdict: roll?.critical === "failure" ? { tone: "failure", text: t("PROPHECY.verdict.fumble") } : undefined,
      outcome: roll ? [] : [t("PROPHECY.roll.keepOne")],
    };
  },
  offers: keepOffers,
  effects: (card) => costEffects(card),
  corrections: () => [modifierInput()],
};
