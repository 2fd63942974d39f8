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
  type MoveOffer,
  type Offer,
  respondentOffers,
  respondentRows,
  shotEffect,
  t,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase } from "../../../../core/rules/index.ts";
import { ACTOR } from "../actor.ts";
import { awaitedSpends } from "../aspect.ts";
import { assembleDamage } from "../assemble/combat.ts";
import {
  type Attack,
  awaitsSpend,
  DAMAGE_SLOT,
  type Defender,
  defendersOf,
  hasSecretDefence,
  isHit,
  isOver,
  isPending,
  totalToDefend,
  totalToHit,
  undecidedLosers,
  victimsOf,
} from "./contest.ts";
import { modifierInput } from "../inputs.ts";
import { outcomeOf, staleAspect, TEST_RULES, testOffers, testView } from "../test.ts";
import { actedEffect } from "./turns.ts";
import { ATTACK, DAMAGE, DAMAGE_DIALOG, DEFENCE, DEFENCE_DIALOG } from "../types.ts";

/** The next total worth reaching: the difficulty, or the weakest defence that still holds. */
function goalOf(attack: Attack, total: number): number | null {
  if (attack.data.difficulty !== null) return attack.data.difficulty;
  const goals = defendersOf(attack)
    .filter((defender) => !isPending(defender))
    .map((defender) => totalToHit(attack, defender))
    .sort((a, b) => a - b);
  return goals.find((goal) => goal > total) ?? goals.at(-1) ?? null;
}

function attackerOffers(world: World, attack: Attack): MoveOffer[] {
  if (hasConceded(attack, attack.actor)) return [];
  // The advice on the button must not give away a defence that was rolled in secret.
  if (hasSecretDefence(attack)) return testOffers(world, attack, "early");
  const spends = testOffers(world, attack, goalOf(attack, outcomeOf(attack).total) ?? "early");
  return awaitsSpend(world, attack, attack.actor) ? awaitedSpends(spends) : spends;
}

function concessionOf(world: World, attack: Attack, uuid: string): MoveOffer {
  return { ...concedeOffer(uuid), awaited: awaitsSpend(world, attack, uuid) ? "spend" : undefined };
}

function defenceOffers(world: World, attack: Attack): Offer[] {
  if (attack.data.difficulty !== null) return [];
  const offers = respondentOffers(attack, DEFENCE, phrase("CHIAROSCURO.attack.pass"), () => [
    {
      id: "defend",
      icon: "fa-shield-halved",
      label: phrase("CHIAROSCURO.attack.defend"),
      answer: dialogCall(DEFENCE_DIALOG, { toReach: totalToDefend(attack) }),
    },
  ]);
  // A target in a coma has nothing to decide.
  const isHelpless = ({ by = "" }: Offer): boolean => world.actor(by)?.incapacity() !== undefined;
  return offers.map((offer) => (offer.declines && isHelpless(offer) ? { ...offer, automatic: true } : offer));
}

/** When the attack already tells who is hit, there is nothing to ask. */
function damageAnswer(world: World, attack: Attack, victims: ActorRef[]): AnswerOffer["answer"] {
  const attacker = ACTOR.find(world, attack.actor);
  const weapon = { name: attack.data.title, ...attack.data.weapon, ammo: attack.data.ammo };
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
      awaited: isSettled && victims.length > 0 ? "damage" : undefined,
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
  return { text: `${defence} · ${result}`, tone: hits ? "success" : "failure", landed: hits };
}

/** Nobody defends against a difficulty, so all its targets share one result. */
function rowsAgainstDifficulty(attack: Attack): CardRow[] {
  const landed = outcomeOf(attack).success === true;
  const text = t(landed ? "CHIAROSCURO.attack.hit" : "CHIAROSCURO.attack.missed");
  const tone = landed ? "success" : "failure";
  return attack.targets.map(({ uuid, name }) => ({ uuid, name: displayText(name), text, tone, landed }));
}

export const attackCard = cardKind(ATTACK, {
  ...TEST_RULES,
  canRetarget: true,
  opensExchange: true,
  view(card, _world, viewer) {
    const view = testView(card, viewer);
    const isOpposed = card.data.difficulty === null;
    const rows = isOpposed
      ? respondentRows(defendersOf(card), viewer, (defender) => resultAgainst(card, defender))
      : rowsAgainstDifficulty(card);
    // Rows are hidden with the outcome, and whom it is aimed at is no secret.
    const declared = isOpposed || viewer.knowsOutcome(card) ? [] : rows.map(({ name }) => name);
    return { ...view, title: t("CHIAROSCURO.attack.with", { name: view.title }), declared, rows };
  },
  offers(card, world) {
    if (isOver(card)) return [];
    const defenders = defendersOf(card);
    const undecided = undecidedLosers(world, card);
    const isSettled = undecided.size === 0 && !defenders.some(isPending);
    // These buttons come only with a hit or a loss, so they would tell how a secret defence went.
    const gmOnly = hasSecretDefence(card);
    return [
      ...damageOffers(world, card, isSettled).map((offer) => ({ ...offer, gmOnly })),
      ...attackerOffers(world, card),
      ...[...undecided].map((uuid) => ({ ...concessionOf(world, card, uuid), gmOnly })),
      ...defenceOffers(world, card),
    ];
  },
  effects: (card) => [...TEST_RULES.effects(card), actedEffect(card), shotEffect(card)],
  corrections(card) {
    const isDefended = card.children.some(({ slot }) => slot !== DAMAGE_SLOT);
    return isDefended ? [modifierInput()] : TEST_RULES.corrections();
  },
  staleMoves(card) {
    const totalBeforeAspect = outcomeOf(card).total - card.data.score;
    return staleAspect(card, goalOf(card, totalBeforeAspect));
  },
});
