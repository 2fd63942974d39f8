import { answerOffers, concedeOffer, hasConceded, sideRows, sidesOf } from "../../../core/cards/contest.ts";
import { asKind } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Offer, Party } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { flag, group, integer } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { Being, requireBeing } from "../data/actor.ts";
import { WEAPON_DICE } from "../rules/combat.ts";
import { askDamage, askDefence } from "../ui/combat-dialogs.ts";
import {
  type Attack,
  type AttackData,
  DAMAGE,
  type Defender,
  isHit,
  isOver,
  isPending,
  toDefend,
  toHit,
  undecided,
} from "./contest.ts";
import { damageCard } from "./damage.ts";
import { ATTACK, defenceCard } from "./defence.ts";
import { modifierInput, outcomeOf, staleAspect, testCard, testOffers, testSchema, testView } from "./test.ts";

/** Nobody defends against an attack that has a difficulty. */
function defenders(card: Attack): Defender[] {
  return card.data.difficulty === null ? sidesOf(card, defenceCard) : [];
}

/** The next total worth reaching: the difficulty, or the weakest defence that still holds. */
function goalOf(card: Attack, total: number): number | null {
  const goals = defenders(card)
    .filter((side) => !isPending(side))
    .map((side) => toHit(card, side))
    .sort((a, b) => a - b);
  return card.data.difficulty ?? goals.find((goal) => goal > total) ?? goals.at(-1) ?? null;
}

/** Those that the attack hits; undefined when it hits nobody. */
export function victimsOf(parent: Card): Party[] | undefined {
  const card = asKind(parent, attackCard);
  if (!card) return undefined;
  if (card.data.difficulty !== null) return outcomeOf(card).success ? card.targets : undefined;
  const hit = defenders(card).filter((side) => !isPending(side) && isHit(card, side));
  return hit.length > 0 ? hit : undefined;
}

function defenceOffers(card: Attack): Offer[] {
  if (card.data.difficulty !== null) return [];
  return answerOffers(card, defenceCard, phrase("CHIAROSCURO.attack.pass"), (actor) => [
    {
      id: "defend",
      icon: "fa-shield-halved",
      label: phrase("CHIAROSCURO.attack.defend"),
      blocked: modelAt(actor?.uuid ?? "", Being)?.hindrance,
      draft: ({ uuid }, skipDialog) =>
        askDefence(requireBeing(uuid), toDefend(card), { skipDialog, hidden: !card.readable }),
    },
  ]);
}

function damageOffers(card: Attack, isSettled: boolean): Offer[] {
  const victims = victimsOf(card);
  if (!victims) return [];
  const { title, weapon } = card.data;
  return [
    {
      id: DAMAGE,
      icon: "fa-burst",
      label: phrase("CHIAROSCURO.attack.rollDamage"),
      blocked: isSettled ? undefined : phrase("CHIAROSCURO.refuse.unsettled"),
      answer: damageCard,
      draft: ({ uuid }, skipDialog) => askDamage(requireBeing(uuid), { name: title, ...weapon }, victims, skipDialog),
    },
  ];
}

export const attackCard: CardKind<AttackData> = {
  ...testCard,
  type: ATTACK,
  aimed: true,
  schema: () => ({
    ...testSchema(),
    weapon: group({ dice: integer(1, WEAPON_DICE.least, WEAPON_DICE.most), ranged: flag() }),
    attackerWinsTies: flag(),
  }),
  view(card) {
    const view = testView(card);
    const rows = sideRows(defenders(card), (side) => {
      const defence = side.answer
        ? t("CHIAROSCURO.attack.defence", { total: outcomeOf(side.answer).total })
        : t("CHIAROSCURO.attack.noDefence");
      const hits = isHit(card, side);
      const result = t(hits ? "CHIAROSCURO.attack.hit" : "CHIAROSCURO.attack.stopped");
      return { text: `${defence} · ${result}`, tone: hits ? "success" : "failure" };
    });
    const declared = rows.length > 0 ? [] : card.targets.map(({ name }) => label(name));
    return { ...view, title: t("CHIAROSCURO.attack.with", { name: view.title }), declared, rows };
  },
  offers(card) {
    if (isOver(card)) return [];
    const sides = defenders(card);
    const losers = [...new Set(sides.flatMap((side) => undecided(card, side)))];
    // The advice on the button must not give away a defence that was rolled in secret.
    const isSecret = sides.some(({ answer }) => answer?.readable === false);
    const goal = isSecret ? null : goalOf(card, outcomeOf(card).total);
    return [
      ...damageOffers(card, losers.length === 0 && !sides.some(isPending)),
      ...(hasConceded(card, card.actor) ? [] : testOffers(card, goal ?? "early")),
      ...losers.map((uuid) => concedeOffer(uuid)),
      ...defenceOffers(card),
    ];
  },
  corrections: (card) =>
    card.children.some(({ slot }) => slot !== DAMAGE) ? [modifierInput()] : testCard.corrections(),
  stale: (card) => staleAspect(card, goalOf(card, outcomeOf(card).total - card.data.score)),
};
