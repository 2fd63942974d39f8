import { answerOffers, isWaiting, type Reply, type Side, sideRows, sidesOf } from "../../../core/cards/contest.ts";
import { asKind } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Offer, Party } from "../../../core/cards/types.ts";
import { mark } from "../../../core/combat/fight.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { choice, count, flag, parts } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { type Phrase, phrase } from "../../../core/rules/refusal.ts";
import type { Part } from "../../../core/rules/sum.ts";
import { Being } from "../data/actor.ts";
import { Hero } from "../data/hero.ts";
import { type Exchange, exchange, fellsMinion } from "../rules/attack.ts";
import { COSTS } from "../rules/phases.ts";
import { type Scale, SCALES } from "../rules/scale.ts";
import { pointsRefusal, requirePoints } from "../turns.ts";
import { declareDefence } from "../ui/declare.ts";
import { backlashEffects, backlashNotes } from "./bank.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "./betrayal.ts";
import { damageCard } from "./damage.ts";
import {
  checkDeclaration,
  corrections,
  costOf,
  type Declaration,
  declarationSchema,
  outcomeOf,
  rolledView,
  rollOf,
  targetView,
} from "./declaration.ts";
import { countOf, type Exploit, exploitEffects, exploitNotes, exploitOffers, isTaken, staleMoves } from "./exploit.ts";
import { harmOffers } from "./harm.ts";
import { testCard, type TestData } from "./test.ts";

export interface AttackData extends Declaration {
  cost: number;
  ranged: boolean;
  /** The targets are surprised or unaware, and so have no defence. */
  unaware: boolean;
  dice: number;
  damage: Part[];
  scale: Scale;
}

type Attack = Card<AttackData>;

function sidesIn(card: Attack): Side<TestData>[] {
  const isSettled = card.data.unaware || !outcomeOf(card).success;
  return sidesOf(card, testCard).map((side) => ({ ...side, passed: side.passed || (isSettled && !side.answer) }));
}

function exchangeWith(card: Attack, side?: Side<TestData>): Exchange {
  return exchange(card.data, outcomeOf(card), side?.answer !== undefined && outcomeOf(side.answer).success);
}

/** The targets that have answered, and that the blow hit or did not. */
function settled(card: Attack, hit: boolean): Party[] {
  return sidesIn(card)
    .filter((side) => !isWaiting(side) && !side.answer?.veil && exchangeWith(card, side).hit === hit)
    .map(({ uuid, name }) => ({ uuid, name }));
}

/** Whether the attack still hits, and none of these targets has escaped it. */
export function stillHits(card: Card, targets: readonly Party[]): boolean {
  const attack = asKind(card, attackCard);
  if (!attack || settled(attack, true).length === 0) return false;
  return !settled(attack, false).some(({ uuid }) => targets.some((target) => target.uuid === uuid));
}

export function awaitsDefence(card: Card): boolean {
  const attack = asKind(card, attackCard);
  return attack !== undefined && outcomeOf(attack).success;
}

/** The Exploit opens once every target has answered, and its effects reach all who were hit. */
function exploitOf(card: Attack): Exploit | undefined {
  const foes = settled(card, true);
  if (foes.length === 0 || sidesIn(card).some(isWaiting)) return undefined;
  return { owner: card.actor, foes, earned: outcomeOf(card).effects, menu: "combat" };
}

function backlashOf(card: Attack): [number, Party[]] {
  const foes = settled(card, false);
  return [foes.length > 0 || !outcomeOf(card).success ? card.data.raises : 0, foes];
}

export function defenceRefusal(defender: Being, isParry: boolean, ranged: boolean): Phrase | undefined {
  if (defender.isHelpless || defender.parent.statuses.has("surprised")) return phrase("LOSS.refuse.helpless");
  if (isParry && ranged && !defender.worn.some(({ parriesShots }) => parriesShots)) return phrase("LOSS.refuse.shield");
  return pointsRefusal(defender.uuid, COSTS.defend);
}

function replies({ data, actor: attacker }: Attack, defender: Being | undefined): Reply[] {
  return (data.unaware ? [] : (["dodge", "parry"] as const)).map((id) => ({
    id,
    label: phrase(`LOSS.attack.${id}`),
    icon: id === "dodge" ? "fa-person-running" : "fa-shield-halved",
    blocked: defender && defenceRefusal(defender, id === "parry", data.ranged),
    draft: (actor, skipDialog) => declareDefence(actor, id, { attacker, data }, { skipDialog }),
  }));
}

function defenceOffers(card: Attack): Offer[] {
  if (!outcomeOf(card).success || (card.data.unaware && card.targets.length > 0)) return [];
  return answerOffers(card, testCard, phrase("LOSS.attack.take"), (actor) =>
    replies(card, modelAt(actor?.uuid ?? "", Being)),
  );
}

function damageOffers(card: Attack, { foes }: Exploit): Offer[] {
  const { title: source, damage, scale } = card.data;
  const fells = fellsMinion(exchangeWith(card), !card.npc);
  const felled = foes.filter(({ uuid }) => fells && modelAt(uuid, Being) && !modelAt(uuid, Hero));
  const targets = foes.filter((foe) => !felled.includes(foe));
  if (countOf(card, "kill") > 0) return [];
  const offers: Offer[] = felled.flatMap((foe) => harmOffers(card, "fell", foe));
  if (targets.length === 0 || isTaken(card, "damage")) return offers;
  const dice = Math.min(card.data.dice + countOf(card, "damage"), LIMITS.dice);
  const draft = { kind: damageCard, data: { source, dice, parts: damage, scale, distress: false }, targets };
  return [
    ...offers,
    {
      id: "damage",
      label: phrase("LOSS.attack.damage", { dice }),
      icon: "fa-dice",
      answer: damageCard,
      draft: () => draft,
    },
  ];
}

export const attackCard: CardKind<AttackData> = {
  type: "lossAttack",
  schema: () => ({
    ...declarationSchema(),
    cost: count(),
    ranged: flag(),
    unaware: flag(),
    dice: count(1),
    damage: parts(),
    scale: choice(SCALES),
  }),
  roll: rollOf,
  aimed: true,
  corrections,
  stale: (card) => staleMoves(card, exploitOf(card)),

  check(card) {
    checkDeclaration(card);
    requirePoints(card.actor, card.data.cost);
  },

  view(card) {
    const { success } = outcomeOf(card);
    const sides = sidesIn(card);
    const isOpen = sides.every(({ answer }) => answer?.readable !== false);
    return {
      ...rolledView(card),
      subtitle: t(card.data.ranged ? "LOSS.attack.shot" : "LOSS.attack.title"),
      target: targetView(card.data),
      verdict: { tone: success ? "success" : "failure", text: t(success ? "LOSS.attack.lands" : "LOSS.attack.misses") },
      rows: sideRows(sides, (side) => {
        const { hit } = exchangeWith(card, side);
        return {
          text: t(hit ? "LOSS.attack.hit" : success ? "LOSS.attack.defended" : "LOSS.attack.safe"),
          tone: hit ? "failure" : "success",
        };
      }),
      outcome: [
        ...(isOpen ? [...backlashNotes(...backlashOf(card)), ...exploitNotes(card, exploitOf(card))] : []),
        ...betrayalNotes(card),
      ],
    };
  },

  offers(card) {
    const exploit = exploitOf(card);
    return [
      ...defenceOffers(card),
      ...exploitOffers(card, exploit),
      ...(exploit ? damageOffers(card, exploit) : []),
      ...betrayalOffers(card),
    ];
  },

  effects(card) {
    const cost = costOf(card);
    cost.changes.push(...mark(card, "spend", card.data.cost));
    return [
      cost,
      ...backlashEffects(card, ...backlashOf(card)),
      ...exploitEffects(card, exploitOf(card)),
      ...betrayalEffects(card),
    ];
  },
};
