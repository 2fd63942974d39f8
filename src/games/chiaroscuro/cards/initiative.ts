import { plainDice } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Draft } from "../../../core/cards/types.ts";
import { fightOf, mark, requireInitiativeDue } from "../../../core/combat/fight.ts";
import { count, integer, parts } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { withBonus } from "../../../core/roll.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import type { Being } from "../data/actor.ts";
import { house } from "../house.ts";
import { DEFAULT_HOUSE } from "../rules/house.ts";
import { initiative, MARK } from "../rules/initiative.ts";
import { allParts, aspectEffects, aspectNotes, aspectOffers, sideSpent } from "./aspect.ts";
import { modifierInput } from "./test.ts";

interface InitiativeData {
  agilite: number;
  acuite: number;
  dice: number;
  parts: Part[];
  modifier: number;
  aspectReturn: number;
}

function totalOf(card: Card<InitiativeData>): number {
  const { agilite, acuite, dice, parts: declared } = card.data;
  const modifier = sumOf(declared) - agilite - acuite + card.data.modifier;
  const roll = { agilite, acuite, modifier, aspect: sideSpent(card) };
  return initiative(roll, card.faces, { ...DEFAULT_HOUSE, initiativeDice: dice });
}

/** A point can move a fighter up the order until it has ended its first turn. */
function canStillMove(card: Card): boolean {
  if (!card.combat) return true;
  const place = fightOf(card.actor);
  return place?.fight.combat === card.combat && !place.fighter.marks.some(({ kind }) => kind === MARK.done);
}

export const initiativeCard: CardKind<InitiativeData> = {
  type: "chiaroscuroInitiative",
  schema: () => ({
    agilite: count(),
    acuite: count(),
    dice: count(),
    parts: parts(),
    modifier: integer(),
    aspectReturn: count(),
  }),
  roll: (data) => (data.dice > 0 ? new Roll(withBonus(`${data.dice}d6`, sumOf(data.parts))) : undefined),
  check: requireInitiativeDue,
  view: (card) => ({
    title: t("CHIAROSCURO.initiative"),
    dice: plainDice(card.faces, 6),
    parts: allParts(card),
    total: totalOf(card),
    outcome: aspectNotes(card),
  }),
  offers: (card) =>
    canStillMove(card)
      ? [
          ...aspectOffers(card, "clair", card.data.agilite, "raises"),
          ...aspectOffers(card, "obscur", card.data.acuite, "raises"),
        ]
      : [],
  effects: (card) => [
    ...aspectEffects(card),
    {
      key: "rank",
      label: "CHIAROSCURO.initiative",
      changes: mark({ ...card, round: 0 }, MARK.initiative, totalOf(card)),
    },
  ],
  corrections: () => [modifierInput()],
};

export function initiativeDraft(being: Being): Draft {
  const { initiativeDice: dice, aspectReturn } = house.current();
  const scores = { agilite: being.scoreOf("agilite"), acuite: being.scoreOf("acuite") };
  const data: InitiativeData = { ...scores, dice, aspectReturn, parts: being.initiative.parts, modifier: 0 };
  // As from the tracker: a private mode would keep the score or the Aspect buttons from the fighter's player.
  return { kind: initiativeCard, data, mode: being.isCharacter || !game.user.isGM ? "public" : "unseen" };
}
