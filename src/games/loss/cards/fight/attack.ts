import {
  type AnswerChoice,
  type Card,
  cardKind,
  type CardRow,
  dialogCall,
  isOfferOf,
  isWaiting,
  type Offer,
  PASS,
  respondentOffers,
  respondentRows,
  shotEffect,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase, refuseIf } from "../../../../core/rules/index.ts";
import { ACTOR } from "../actor.ts";
import { type Backlash, backlashEffects, backlashNotes } from "../bank.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "../betrayal.ts";
import { rolledView, targetView } from "../declaration-view.ts";
import {
  checkDeclaration,
  costEffect,
  difficultyInput,
  modifierInput,
  outcomeOf,
  testDice,
  usedEffects,
} from "../declaration.ts";
import { type Defender, defendersOf, exchangeWith, settledTargets, termsOfDefence } from "./exchange.ts";
import { type Exploit, exploitEffects, exploitNotes, pickNotes, staleExploitMoves } from "./exploit.ts";
import { harmsOn } from "./harm.ts";
import { hitOffers } from "./hit-offers.ts";
import { defenceLabel } from "../labels.ts";
import { requireMethodAllowed } from "../no-roll.ts";
import { isDefenceless, payPoints, whyCannotPay, whyNoDefence } from "./points.ts";
import { surprisedAmong, surpriseEffects } from "./surprise.ts";
import { ATTACK, type AttackData, DEFENCE_DIALOG, DEFENCES, TEST } from "../types.ts";

type Attack = Card<AttackData>;

const DEFENCE_ICONS = { dodge: "fa-person-running", parry: "fa-shield-halved" };

/** The Exploit opens once every target has answered, and its effects reach all who were hit. */
function exploitOf(card: Attack): Exploit | undefined {
  const { hit } = settledTargets(card);
  if (hit.length === 0 || defendersOf(card).some(isWaiting)) return undefined;
  return { owner: card.actor, foes: hit, earned: outcomeOf(card).effects, menu: "combat" };
}

function backlashOf(card: Attack): Backlash {
  const { spared } = settledTargets(card);
  const hasFailed = spared.length > 0 || !outcomeOf(card).success;
  return { count: hasFailed ? card.data.raises : 0, foes: spared };
}

function defenceChoices(card: Attack, world: World, uuid: string): AnswerChoice[] {
  const { unaware, ranged } = card.data;
  if (unaware) return [];
  const attacker = { uuid: card.actor, name: card.name };
  const defender = ACTOR.find(world, uuid);
  return DEFENCES.map((defence) => ({
    id: defence,
    label: phrase(defenceLabel(defence)),
    icon: DEFENCE_ICONS[defence],
    blocked: defender && whyNoDefence(world, defender, defence, ranged),
    answer: dialogCall(DEFENCE_DIALOG, { ...termsOfDefence(card), defence, attacker, ranged }),
  }));
}

function defenceOffers(card: Attack, world: World): Offer[] {
  if (!outcomeOf(card).success || (card.data.unaware && card.targets.length > 0)) return [];
  const offers = respondentOffers(card, TEST, phrase("LOSS.attack.take"), (uuid) => defenceChoices(card, world, uuid));
  const open = offers.filter(({ by = "" }) => !card.data.surprised.includes(by));
  return open.map((offer) => {
    const defender = isOfferOf(offer, PASS) ? ACTOR.find(world, offer.by ?? "") : undefined;
    return defender && isDefenceless(world, defender) ? { ...offer, automatic: true } : offer;
  });
}

function resultFor(card: Attack, defender: Defender, viewer: Viewer): Omit<CardRow, "name"> {
  if (!exchangeWith(card, defender).hit) {
    const text = t(outcomeOf(card).success ? "LOSS.attack.defended" : "LOSS.attack.safe");
    return { text, tone: "success", landed: false };
  }
  const facts = [t("LOSS.attack.hit"), ...harmsOn(card, defender.uuid, viewer)];
  return { text: facts.join(" · "), tone: "failure", landed: true };
}

export const attackCard = cardKind(ATTACK, {
  dice: testDice,
  opensExchange: true,
  canRetarget: true,
  retargeted: ({ data }, added, world) => ({ surprised: [...data.surprised, ...surprisedAmong(world, added)] }),
  corrections: () => [difficultyInput(), modifierInput()],
  staleMoves: (card) => staleExploitMoves(card, exploitOf(card)),

  check(card, world) {
    requireMethodAllowed(world, card, "attack");
    checkDeclaration(world, card.actor, card.data);
    refuseIf(whyCannotPay(world, card.actor, card.data.cost));
  },

  view(card, _world, viewer) {
    const { success } = outcomeOf(card);
    const defenders = defendersOf(card);
    const knowsDefences = defenders.every(({ answer }) => !answer || viewer.knowsOutcome(answer));
    const gains = knowsDefences
      ? [...backlashNotes(card, backlashOf(card)), ...exploitNotes(card, exploitOf(card), viewer)]
      : [];
    return {
      ...rolledView(card),
      subtitle: t(card.data.ranged ? "LOSS.attack.shot" : "LOSS.attack.title"),
      target: targetView(card.data),
      verdict: { tone: success ? "success" : "failure", text: t(success ? "LOSS.attack.lands" : "LOSS.attack.misses") },
      rows: respondentRows(defenders, viewer, (defender) => resultFor(card, defender, viewer)),
      outcome: [...gains, ...betrayalNotes(card)],
      summary: knowsDefences ? pickNotes(card).join(", ") : undefined,
    };
  },

  offers(card, world) {
    const exploit = exploitOf(card);
    return [
      ...defenceOffers(card, world),
      ...(exploit ? hitOffers(card, world, exploit) : []),
      ...betrayalOffers(card, world),
    ];
  },

  effects: (card) => [
    costEffect(card, payPoints(card, card.data.cost)),
    usedEffects(card.data),
    shotEffect(card),
    ...surpriseEffects(card),
    ...backlashEffects(card, backlashOf(card)),
    ...exploitEffects(card, exploitOf(card)),
    ...betrayalEffects(card),
  ],
});
