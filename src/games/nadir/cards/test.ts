import type { CardKind } from "../../../core/cards/types.ts";
import { mark } from "../../../core/combat/fight.ts";
import { choice } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { raise, spend } from "../../../core/rules/changes.ts";
import { NadirRoll } from "../roll.ts";
import {
  checkThrow,
  destinyEffects,
  outcomeOf,
  testOf,
  type Throw,
  throwCorrections,
  throwSchema,
  throwView,
} from "./throw.ts";

export interface TestData extends Throw {
  /** For an Endurance test, the state of the wound level that it may compensate. */
  wound: "" | "open" | "tested";
  /** For a parry or a dodge, whether it used up the last action. */
  reaction: "" | "free" | "paid";
}

export const testCard: CardKind<TestData> = {
  type: "nadirTest",
  schema: () => ({ ...throwSchema(), wound: choice(["", "open", "tested"]), reaction: choice(["", "free", "paid"]) }),
  roll: (data) => NadirRoll.of(testOf(data)),
  corrections: throwCorrections,

  check({ actor, data }) {
    checkThrow(actor, data);
  },

  view(card) {
    const view = throwView(card);
    const { wound, reaction } = card.data;
    if (reaction) view.subtitle = t(reaction === "paid" ? "NADIR.card.paidReaction" : "NADIR.action.react");
    if (wound) {
      view.subtitle = t("NADIR.wounds.compensate");
      view.outcome?.push(t(outcomeOf(card).success ? "NADIR.card.compensated" : "NADIR.card.stillOpen"));
    }
    return view;
  },

  effects(card) {
    const { wound, reaction } = card.data;
    const effects = destinyEffects(card.data);
    if (reaction === "paid") {
      effects.push({ key: "reaction", label: "NADIR.action.react", changes: mark(card, "react", 1), paid: true });
    }
    if (wound) {
      const state = outcomeOf(card).success ? "compensated" : "tested";
      const changes = state === wound ? [] : [spend(`wounds.${wound}`, 1), raise(`wounds.${state}`, 1)];
      effects.push({ key: "wound", label: "NADIR.wounds.compensate", changes });
    }
    return effects;
  },
};
