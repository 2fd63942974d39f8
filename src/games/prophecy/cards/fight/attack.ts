import {
  actorFor,
  type ActorRef,
  type AnswerChoice,
  type AnswerOffer,
  ANYONE,
  asCard,
  type Card,
  cardKind,
  type CardRow,
  dialogCall,
  displayText,
  draftOf,
  hasConceded,
  isOfferOf,
  isSlotTaken,
  type Offer,
  PASS,
  type Respondent,
  respondentOffers,
  respondentRows,
  respondentsOf,
  shotEffect,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase } from "../../../../core/rules/index.ts";
import { aim, type Hit } from "../../rules/combat.ts";
import { HOUSE } from "../../rules/house.ts";
import { ACTOR } from "../actor.ts";
import { assembleDamage } from "../assemble/combat.ts";
import {
  awaitedLuckOffers,
  awaitsLuck,
  baseTestCorrections,
  baseTestEffects,
  baseTestOffers,
  baseTestStaleMoves,
  baseTestView,
  canBeSavedByLuck,
  checkBaseTest,
  levelsOn,
  outcomeOf,
  testOf,
} from "../base-test.ts";
import { testDice } from "../dice.ts";
import { hasRiposte, isClosed } from "./defence.ts";
import { zoneLabel } from "../labels.ts";
import { parriesOf } from "./parry.ts";
import { whyNoDodge } from "./turns.ts";
import { ATTACK, type AttackData, DAMAGE, damageSlot, DODGE, DODGE_DIALOG, type DodgeData } from "../types.ts";

/** Where the attack lands if nobody dodges it. */
export function hitOf(card: Card<AttackData>): Hit | undefined {
  const outcome = outcomeOf(card);
  return outcome?.success ? aim(card.data.zone, outcome.levels) : undefined;
}

export function hasDodged({ answer }: Respondent<DodgeData>): boolean {
  return answer !== undefined && outcomeOf(answer)?.success === true;
}

/** A target is hit once it has passed, or failed a dodge that nothing can turn any more. */
function isHit(world: World, { answer: dodge, passed }: Respondent<DodgeData>): boolean {
  if (!dodge) return passed;
  const hasFailed = !dodge.veil && outcomeOf(dodge)?.success === false;
  return hasFailed && (isClosed(dodge) || !canBeSavedByLuck(world, dodge));
}

function targetResult(world: World, target: Respondent<DodgeData>): Omit<CardRow, "name"> {
  if (!target.answer) return { text: t("PROPHECY.attack.taken"), landed: true };
  if (!outcomeOf(target.answer)) return { text: t("QUATUOR.contest.waiting") };
  const isParry = target.answer.data.parriesWith !== "";
  if (hasDodged(target)) {
    return { text: t(isParry ? "PROPHECY.attack.parried" : "PROPHECY.attack.dodged"), tone: "failure", landed: false };
  }
  const text = t(isParry ? "PROPHECY.attack.parryFailed" : "PROPHECY.attack.dodgeFailed");
  return { text, landed: isHit(world, target) ? true : undefined };
}

function targetRows(world: World, card: Card<AttackData>, viewer: Viewer): CardRow[] {
  const targets = respondentsOf(card, DODGE);
  if (hitOf(card)) return respondentRows(targets, viewer, (target) => targetResult(world, target));
  const result = outcomeOf(card)
    ? { text: t("PROPHECY.attack.missed"), landed: awaitsLuck(world, card) ? undefined : false }
    : { text: t("QUATUOR.contest.waiting") };
  return targets.map(({ uuid, name }) => ({ uuid, name: displayText(name), ...result }));
}

function zoneNotes({ zone }: AttackData, hit: Hit | undefined): string[] {
  if (!hit || zone === "plain") return [];
  return [t(hit.zone === zone ? "PROPHECY.attack.reached" : "PROPHECY.attack.short", { levels: hit.levels })];
}

function mayParry(world: World, uuid: string, isShot: boolean): boolean {
  const house = world.house(HOUSE);
  if (uuid === ANYONE) return house.weaponsParry && !isShot;
  const actor = ACTOR.find(world, uuid);
  return actor !== undefined && parriesOf(actor, house, isShot).length > 0;
}

function defencesOf(world: World, card: Card<AttackData>, uuid: string): AnswerChoice[] {
  const args = { attackLevels: levelsOn(card), isShot: card.data.isShot };
  const blocked = whyNoDodge(world, uuid);
  const dodge = {
    id: "dodge",
    icon: "fa-person-running",
    label: phrase("PROPHECY.dodge.offer"),
    blocked,
    answer: dialogCall(DODGE_DIALOG, { ...args, parries: false }),
  };
  const parry = {
    id: "parry",
    icon: "fa-shield-halved",
    label: phrase("PROPHECY.parry.offer"),
    blocked,
    answer: dialogCall(DODGE_DIALOG, { ...args, parries: true }),
  };
  return mayParry(world, uuid, args.isShot) ? [dodge, parry] : [dodge];
}

function dodgeOffers(world: World, card: Card<AttackData>): Offer[] {
  // Once damage is rolled against no one in particular, it is too late to step in.
  if (isSlotTaken(card, damageSlot())) return [];
  const offers = respondentOffers(card, DODGE, phrase("PROPHECY.dodge.pass"), (uuid) => defencesOf(world, card, uuid));
  // Whoever has no action left to dodge with has nothing to decide.
  return offers.map((offer) =>
    isOfferOf(offer, PASS) && whyNoDodge(world, actorFor(card, offer)) ? { ...offer, automatic: true } : offer,
  );
}

function damageOffer(world: World, attack: Card<AttackData>, hit: Hit, target?: ActorRef): AnswerOffer {
  return {
    id: damageSlot(target?.uuid),
    icon: "fa-burst",
    label: phrase("PROPHECY.damage.roll"),
    hint: target && phrase("PROPHECY.attack.against", { name: target.name }),
    answer: draftOf(DAMAGE, assembleDamage(world, attack, hit), { targets: target ? [target] : [] }),
    awaited: target && "damage",
    automatic: target && attack.data.damage.dice + hit.levels === 0,
  };
}

/** With no target, the damage is rolled for the GM to aim or to read. */
function damageOffers(world: World, card: Card<AttackData>, hit: Hit): AnswerOffer[] {
  const targets = respondentsOf(card, DODGE);
  const struck = targets.filter((target) => isHit(world, target));
  const offers = struck.map(({ uuid, name }) => damageOffer(world, card, hit, { uuid, name }));
  if (targets.length === 0) offers.push(damageOffer(world, card, hit));
  return offers.filter(({ id }) => !isSlotTaken(card, id));
}

export const attackCard = cardKind(ATTACK, {
  dice: (data) => testDice(testOf(data), data),
  check: checkBaseTest,
  opensExchange: true,
  view(card, world, viewer) {
    const { zone, riposte } = card.data;
    const hit = hitOf(card);
    return {
      ...baseTestView(card, world, viewer, zoneNotes(card.data, hit), zone === "plain" ? [] : [t(zoneLabel(zone))]),
      subtitle: t(riposte ? "PROPHECY.attack.riposte" : "PROPHECY.attack.title"),
      rows: targetRows(world, card, viewer),
      summary: hit && hit.zone !== "plain" ? t(zoneLabel(hit.zone)) : undefined,
    };
  },
  offers(card, world) {
    const hit = hitOf(card);
    if (awaitsLuck(world, card)) return awaitedLuckOffers(card, world);
    if (!hit) return baseTestOffers(card, world, !hasConceded(card, card.actor));
    return [...dodgeOffers(world, card), ...damageOffers(world, card, hit), ...baseTestOffers(card, world)];
  },
  effects: (card) => [...baseTestEffects(card), shotEffect(card)],
  corrections: baseTestCorrections,
  canRetarget: true,
  staleMoves: baseTestStaleMoves,
  stillStands({ data, parent }) {
    if (!data.riposte || !parent) return true;
    const dodge = asCard(parent, DODGE);
    return dodge !== undefined && hasRiposte(dodge);
  },
});
