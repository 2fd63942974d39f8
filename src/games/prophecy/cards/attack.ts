import {
  type ActorRef,
  type AnswerOffer,
  asCard,
  type Card,
  cardKind,
  type CardRow,
  dialogCall,
  displayText,
  draftOf,
  hasConceded,
  isSlotTaken,
  type Offer,
  type Respondent,
  respondentOffers,
  respondentRows,
  respondentsOf,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { aim, type Hit } from "../rules/combat.ts";
import { HOUSE } from "../rules/house.ts";
import { assembleDamage } from "./assemble-combat.ts";
import {
  baseTestCorrections,
  baseTestEffects,
  baseTestOffers,
  baseTestStaleMoves,
  baseTestView,
  checkBaseTest,
  levelsOn,
  outcomeOf,
  testOf,
} from "./base-test.ts";
import { testDice } from "./dice.ts";
import { canBeSavedByLuck, hasRiposte } from "./dodge.ts";
import { zoneLabel } from "./labels.ts";
import { whyNoAction } from "./turns.ts";
import { ATTACK, type AttackData, DAMAGE, damageSlot, DODGE, DODGE_DIALOG, type DodgeData } from "./types.ts";

/** Where the attack lands if nobody dodges it. */
export function hitOf(card: Card<AttackData>): Hit | undefined {
  const outcome = outcomeOf(card);
  return outcome?.success ? aim(card.data.zone, outcome.levels) : undefined;
}

export function hasDodged({ answer }: Respondent<DodgeData>): boolean {
  return answer !== undefined && outcomeOf(answer)?.success === true;
}

/** A target is hit once it has passed, or failed a dodge that nothing can turn any more. */
function isHit(world: World, { answer: dodge, passed, uuid }: Respondent<DodgeData>): boolean {
  if (!dodge) return passed;
  const hasFailed = !dodge.veil && outcomeOf(dodge)?.success === false;
  return hasFailed && (hasConceded(dodge, uuid) || !canBeSavedByLuck(world, dodge));
}

function targetResult({ answer: dodge }: Respondent<DodgeData>): Omit<CardRow, "name"> {
  const outcome = dodge && outcomeOf(dodge);
  if (dodge && !outcome) return { text: t("QUATUOR.contest.waiting") };
  return outcome?.success ? { text: t("PROPHECY.attack.dodged"), tone: "failure" } : { text: t("PROPHECY.attack.hit") };
}

function zoneNotes({ zone }: AttackData, hit: Hit | undefined): string[] {
  if (!hit || zone === "plain") return [];
  return [t(hit.zone === zone ? "PROPHECY.attack.reached" : "PROPHECY.attack.short", { levels: hit.levels })];
}

function dodgeOffers(world: World, card: Card<AttackData>): Offer[] {
  // Once damage is rolled against no one in particular, it is too late to step in.
  if (isSlotTaken(card, damageSlot())) return [];
  return respondentOffers(card, DODGE, phrase("PROPHECY.dodge.pass"), (uuid) => [
    {
      id: "dodge",
      icon: "fa-person-running",
      label: phrase("PROPHECY.dodge.offer"),
      blocked: world.house(HOUSE).dodgeUsesAction ? whyNoAction(world, uuid) : undefined,
      answer: dialogCall(DODGE_DIALOG, { attackLevels: levelsOn(card) }),
    },
  ]);
}

function damageOffer(world: World, attack: AttackData, hit: Hit, target?: ActorRef): AnswerOffer {
  return {
    id: damageSlot(target?.uuid),
    icon: "fa-burst",
    label: phrase("PROPHECY.damage.roll"),
    hint: target && phrase("PROPHECY.attack.against", { name: target.name }),
    answer: draftOf(DAMAGE, assembleDamage(world, attack, hit), { targets: target ? [target] : [] }),
  };
}

/** With no target, the damage is rolled for the GM to aim or to read. */
function damageOffers(world: World, card: Card<AttackData>, hit: Hit): AnswerOffer[] {
  const targets = respondentsOf(card, DODGE);
  const struck = targets.filter((target) => isHit(world, target));
  const offers = struck.map(({ uuid, name }) => damageOffer(world, card.data, hit, { uuid, name }));
  if (targets.length === 0) offers.push(damageOffer(world, card.data, hit));
  return offers.filter(({ id }) => !isSlotTaken(card, id));
}

export const attackCard = cardKind(ATTACK, {
  dice: (data) => testDice(testOf(data), data),
  check: checkBaseTest,
  view(card, _world, viewer) {
    const { zone, riposte } = card.data;
    const hit = hitOf(card);
    const targets = respondentsOf(card, DODGE);
    // A hit names its targets in its rows. Under a veil, names in the subtitle would tell of a miss.
    const missed = hit || card.veil ? [] : targets.map(({ name }) => displayText(name));
    return {
      ...baseTestView(card, viewer, zoneNotes(card.data, hit)),
      subtitle: [t(riposte ? "PROPHECY.attack.riposte" : "PROPHECY.attack.title"), ...missed].join(" · "),
      declared: zone === "plain" ? [] : [t(zoneLabel(zone))],
      rows: hit ? respondentRows(targets, viewer, targetResult) : [],
    };
  },
  offers(card, world) {
    const hit = hitOf(card);
    if (!hit) return baseTestOffers(card, world);
    return [...dodgeOffers(world, card), ...damageOffers(world, card, hit), ...baseTestOffers(card, world)];
  },
  effects: (card) => baseTestEffects(card),
  corrections: baseTestCorrections,
  canRetarget: true,
  staleMoves: baseTestStaleMoves,
  stillStands({ data, parent }) {
    if (!data.riposte || !parent) return true;
    const dodge = asCard(parent, DODGE);
    return dodge !== undefined && hasRiposte(dodge);
  },
});
