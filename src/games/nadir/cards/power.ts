import { type Card, cardKind, type CardRules, t, withPower } from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { powers } from "./effects.ts";
import { rollCorrections } from "./inputs.ts";
import { diceOf, outcomeOf, rollEffects, validateRoll } from "./roll-data.ts";
import { costTexts, rollView } from "./roll-view.ts";
import { actionMarks, whyNotPlayed } from "./fight/round-state.ts";
import { POWER_TEST, type PowerData } from "./types.ts";

const ownRules: CardRules<PowerData> = {
  dice: diceOf,
  corrections: rollCorrections,

  check({ actor, data }, world) {
    validateRoll(world, actor, data);
    refuseIf(whyNotPlayed(world, actor, data));
  },

  view(card, _world, viewer) {
    const view = rollView(card, viewer);
    return {
      ...view,
      title: card.data.power[0]?.name ?? view.title,
      subtitle: t("NADIR.card.power", { test: card.data.title }),
      declared: [...costTexts(card), ...view.declared],
    };
  },

  effects: (card) => [
    ...rollEffects(card.data),
    { key: "action", label: "NADIR.action.power", changes: actionMarks(card, "power", card.data), paid: true },
  ],
};

/** The summary makes nothing grow with the margin, so a power that works is always of level 0. */
function levelOf(card: Card<PowerData>): number | undefined {
  return outcomeOf(card).success ? 0 : undefined;
}

/** An Héritage whose user rolls. One that needs no roll is the core's card. */
export const powerCard = cardKind(POWER_TEST, withPower(ownRules, { rulesOf: () => powers, levelOf }));
