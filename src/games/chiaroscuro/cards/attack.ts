import {
  type ActorRef,
  type AnswerOffer,
  cardKind,
  type CardRow,
  concedeOffer,
  dialogCall,
  displayText,
  draftOf,
  hasConceded,
  lastMove,
  type MoveOffer,
  type Offer,
  respondentOffers,
  respondentRows,
  REVEAL,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { ACTOR } from "./actor.ts";
import { assembleDamage } from "./assemble-combat.ts";
import {
  type Attack,
  DAMAGE_SLOT,
  type Defender,
  defendersOf,
  isHit,
  isOver,
  isPending,
  totalToDefend,
  totalToHit,
  undecidedLoser,
  victimsOf,
} from "./contest.ts";
import { modifierInput } from "./inputs.ts";
import { outcomeOf, staleAspect, TEST_RULES, testOffers, testView } from "./test.ts";
import { actedEffect } from "./turns.ts";
import { ATTACK, DAMAGE, DAMAGE_DIALOG, DEFENCE, DEFENCE_DIALOG } from "./types.ts";

/** The next total worth reaching: the difficulty, or the weakest defence that still holds. */
function goalOf(attack: Attack, total: number): number | null {
  if (attack.data.difficulty !== null) return attack.data.difficulty;
  const goals = defendersOf(attack)
    .filter((defender) => !isPending(defender))
    .map((defender) => totalToHit(attack, defender))
    .sort((a, b) => a - b);
  return goals.find((goal) => goal > total) ?? goals.at(-1) ?? null;
}

/** A defence rolled while the attack was veiled went to the GM alone, and stays theirs once the attack is revealed. */
function hasSecretDefence(attack: Attack): boolean {
  const revealedAt = lastMove(attack, REVEAL)?.step ?? 0;
  const defences = defendersOf(attack).flatMap(({ answer }) => answer ?? []);
  return defences.some((defence) => defence.veil !== "" || defence.step < revealedAt);
}

function attackerOffers(world: World, attack: Attack): MoveOffer[] {
  if (hasConceded(attack, attack.actor)) return [];
  // The advice on the button must not give away a defence that was rolled in secret.
  const goal = hasSecretDefence(attack) ? null : goalOf(attack, outcomeOf(attack).total);
  return testOffers(world, attack, goal ?? "early");
}

function defenceOffers(attack: Attack): Offer[] {
  if (attack.data.difficulty !== null) return [];
  return respondentOffers(attack, DEFENCE, phrase("CHIAROSCURO.attack.pass"), () => [
    {
      id: "defend",
      icon: "fa-shield-halved",
      label: phrase("CHIAROSCURO.attack.defend"),
      answer: dialogCall(DEFENCE_DIALOG, { toReach: totalToDefend(attack) }),
    },
  ]);
}

/** When the attack already tells who is hit, there is nothing to ask. */
function damageAnswer(world: World, attack: Attack, victims: ActorRef[]): AnswerOffer["answer"] {
  const attacker = ACTOR.find(world, attack.actor);
  const weapon = { name: attack.data.title, ...attack.data.weapon };
  if (!attacker || victims.length === 0) return dialogCall(DAMAGE_DIALOG, weapon);
  return draftOf(DAMAGE, assembleDamage(world, attacker, weapon), { targets: victims });
}

function damageOffers(world: World, attack: Attack, isSettled: boolean): AnswerOffer[] {
  const victims = victimsOf(attack);
  if (!victims) return [];
  return [
    {
      id: DAMAGE_SLOT,
      icon: "fa-burst",
      label: phrase("CHIAROSCURO.attack.rollDamage"),
      // The blow has landed, even if the attacker has fallen since.
      needsToAct: false,
      blocked: isSettled ? undefined : phrase("CHIAROSCURO.refuse.unsettled"),
      answer: damageAnswer(world, attack, victims),
    },
  ];
}

function resultAgainst(attack: Attack, defender: Defender): Omit<CardRow, "name"> {
  const defence = defender.answer
    ? t("CHIAROSCURO.attack.defence", { total: outcomeOf(defender.answer).total })
    : t("CHIAROSCURO.attack.noDefence");
  const hits = isHit(attack, defender);
  const result = t(hits ? "CHIAROSCURO.attack.hit" : "CHIAROSCURO.attack.stopped");
  return { text: `${defence} · ${result}`, tone: hits ? "success" : "failure" };
}

export const attackCard = cardKind(ATTACK, {
  ...TEST_RULES,
  canRetarget: true,
  view(card, _world, viewer) {
    const view = testView(card, viewer);
    const rows = respondentRows(defendersOf(card), viewer, (defender) => resultAgainst(card, defender));
    const declared = rows.length > 0 ? [] : card.targets.map(({ name }) => displayText(name));
    return { ...view, title: t("CHIAROSCURO.attack.with", { name: view.title }), declared, rows };
  },
  offers(card, world) {
    if (isOver(card)) return [];
    const defenders = defendersOf(card);
    const undecided = new Set(defenders.flatMap((defender) => undecidedLoser(world, card, defender) ?? []));
    const isSettled = undecided.size === 0 && !defenders.some(isPending);
    // These buttons come only with a hit or a loss, so they would tell how a secret defence went.
    const gmOnly = hasSecretDefence(card);
    return [
      ...damageOffers(world, card, isSettled).map((offer) => ({ ...offer, gmOnly })),
      ...attackerOffers(world, card),
      ...[...undecided].map((uuid) => ({ ...concedeOffer(uuid), gmOnly })),
      ...defenceOffers(card),
    ];
  },
  effects: (card) => [...TEST_RULES.effects(card), actedEffect(card)],
  corrections(card) {
    const isDefended = card.children.some(({ slot }) => slot !== DAMAGE_SLOT);
    return isDefended ? [modifierInput()] : TEST_RULES.corrections();
  },
  staleMoves(card) {
    const totalBeforeAspect = outcomeOf(card).total - card.data.score;
    return staleAspect(card, goalOf(card, totalBeforeAspect));
  },
});
