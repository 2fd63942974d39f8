import type { CardKind } from "../../../core/cards/types.ts";
import { mark } from "../../../core/combat/fight.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { choice, flag } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { raise, spend } from "../../../core/rules/changes.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { Person } from "../data/actor.ts";
import { NadirRoll } from "../roll.ts";
import { refuseFor, whyCannotReact } from "../standing.ts";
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
  reaction: "" | "parry" | "dodge";
  /** The reaction used up the round's last action. */
  usesAction: boolean;
}

export const testCard: CardKind<TestData> = {
  type: "nadirTest",
  schema: () => ({
    ...throwSchema(),
    wound: choice(["", "open", "tested"]),
    reaction: choice(["", "parry", "dodge"]),
    usesAction: flag(),
  }),
  roll: (data) => NadirRoll.of(testOf(data)),
  corrections: throwCorrections,

  check({ actor, data }) {
    checkThrow(actor, data);
    const person = modelAt(actor, Person);
    if (person && data.reaction) refuseFor(whyCannotReact(person));
    if (data.wound && !person?.wounds[data.wound]) throw new Refusal("NADIR.refuse.noOpenWound");
  },

  view(card) {
    const view = throwView(card);
    const { wound, reaction, usesAction } = card.data;
    if (reaction) view.subtitle = t(`NADIR.reaction.${reaction}`);
    if (usesAction) view.declared?.push(t("NADIR.card.paidReaction"));
    if (wound) {
      view.subtitle = t("NADIR.wounds.compensate");
      view.outcome?.push(t(outcomeOf(card).success ? "NADIR.card.compensated" : "NADIR.card.stillOpen"));
    }
    return view;
  },

  effects(card) {
    const { wound, usesAction } = card.data;
    const effects = destinyEffects(card.data);
    if (usesAction) {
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
