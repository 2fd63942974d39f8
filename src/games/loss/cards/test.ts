import { seesScores } from "../../../core/cards/queries.ts";
import type { Card, CardKind } from "../../../core/cards/types.ts";
import { mark } from "../../../core/combat/fight.ts";
import { choice, flag } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { setStatus } from "../../../core/rules/changes.ts";
import { COSTS } from "../rules/phases.ts";
import { requirePoints } from "../turns.ts";
import { awaitsDefence } from "./attack.ts";
import { backlashEffects, backlashNotes } from "./bank.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "./betrayal.ts";
import {
  checkDeclaration,
  corrections,
  costOf,
  type Declaration,
  declarationSchema,
  modifierInput,
  outcomeOf,
  rolledView,
  rollOf,
  targetView,
  verdictOf,
} from "./declaration.ts";
import { type Exploit, exploitEffects, exploitNotes, exploitOffers, menuOf, staleMoves } from "./exploit.ts";

const PURPOSES = ["", "defence", "conscious", "opposed"] as const;

export interface TestData extends Declaration {
  /** Blank for an action of one's own. An opposed test is the roll that ends a bidding. */
  purpose: (typeof PURPOSES)[number];
  /** L15: the difficulty is drawn from a target's Vertu. */
  passive: boolean;
}

function exploitOf(card: Card<TestData>): Exploit | undefined {
  const { effects: earned } = outcomeOf(card);
  return earned > 0 ? { owner: card.actor, foes: card.targets, earned, menu: menuOf(card.data) } : undefined;
}

export const testCard: CardKind<TestData> = {
  type: "lossTest",
  schema: () => ({ ...declarationSchema(), purpose: choice(PURPOSES), passive: flag() }),
  roll: rollOf,
  aimed: true,
  corrections: ({ data }) => (data.purpose === "opposed" ? [modifierInput()] : corrections()),
  stale: (card) => staleMoves(card, exploitOf(card)),
  stands: ({ data, parent }) => data.purpose !== "defence" || !parent || awaitsDefence(parent),

  check(card) {
    checkDeclaration(card);
    if (card.data.purpose === "defence") requirePoints(card.actor, COSTS.defend);
  },

  view(card) {
    const { data, targets } = card;
    const outcome = outcomeOf(card);
    const resisting = data.passive ? targets.find(({ uuid }) => !seesScores(uuid))?.uuid : undefined;
    const hasTarget = data.purpose !== "opposed" || data.difficulty > 0;
    return {
      ...rolledView(card),
      subtitle: targets.map(({ name }) => label(name)).join(", "),
      ...(hasTarget && {
        target: { ...targetView(data), ...(resisting && { private: resisting }) },
        verdict: verdictOf(outcome, !data.purpose && !resisting),
      }),
      outcome: [
        ...(data.purpose === "conscious" ? [t(outcome.success ? "LOSS.wound.awake" : "LOSS.wound.faints")] : []),
        ...backlashNotes(outcome.backlash, targets),
        ...exploitNotes(card, exploitOf(card)),
        ...betrayalNotes(card),
      ],
    };
  },

  offers: (card) => [...exploitOffers(card, exploitOf(card)), ...betrayalOffers(card)],

  effects(card) {
    const { purpose, title } = card.data;
    const { success, backlash } = outcomeOf(card);
    const cost = costOf(card);
    if (purpose === "defence") cost.changes.push(...mark(card, "spend", COSTS.defend));
    return [
      cost,
      { key: "faint", label: title, changes: purpose === "conscious" && !success ? [setStatus("unconscious")] : [] },
      ...backlashEffects(card, backlash, card.targets),
      ...exploitEffects(card, exploitOf(card)),
      ...betrayalEffects(card),
    ];
  },
};
