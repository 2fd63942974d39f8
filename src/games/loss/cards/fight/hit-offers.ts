/** The buttons of an attack that has hit, and the order in which the table waits for them. */
import {
  type ActorRef,
  bonusesFor,
  type Card,
  childIn,
  draftOf,
  hasMove,
  isOfferOf,
  isSlotTaken,
  isWaiting,
  moveOffer,
  movesOf,
  type Offer,
  respondentsOf,
  whyCannotAct,
  type World,
} from "../../../../core/engine/index.ts";
import { LIMITS, phrase } from "../../../../core/rules/index.ts";
import { fellsMinion } from "../../rules/attack.ts";
import { EFFECTS } from "../../rules/effects.ts";
import { HARMS } from "../../rules/harms.ts";
import { MINION } from "../actor.ts";
import { exchangeWith } from "./exchange.ts";
import { DAMAGE_SLOT, exploitOffers, opposeSlot } from "./exploit-offers.ts";
import { type Exploit, picksOn, timesPicked } from "./exploit.ts";
import { harmOffers, isPastHarm } from "./harm.ts";
import { END_PICKS, PICK, SUFFER } from "../moves.ts";
import { damageSubject } from "../subjects.ts";
import { type AttackData, DAMAGE, OPPOSITION, PLAIN_DAMAGE, RESPONSE } from "../types.ts";

type Attack = Card<AttackData>;

const DAMAGE_PICK = `${PICK.name}:damage`;

/** A foe who is killed outright, or a sbire who is felled, takes no roll of damage. */
function foesByFate(card: Attack, world: World, { foes }: Exploit): { felled: ActorRef[]; wounded: ActorRef[] } {
  if (timesPicked(card, "kill") > 0) return { felled: [], wounded: [] };
  const fells = fellsMinion(exchangeWith(card), !card.npc);
  const felled = fells ? foes.filter(({ uuid }) => MINION.find(world, uuid)) : [];
  return { felled, wounded: foes.filter((foe) => !felled.includes(foe)) };
}

/** Of the effects that the attack counted in its damage, those that last only until that roll. */
function usedByDamage({ actor, data }: Attack, world: World): string[] {
  const attacker = world.actor(actor);
  if (!attacker) return [];
  const counted = attacker.effects.filter(({ label }) => data.damage.some((part) => part.label === label));
  return bonusesFor(attacker, damageSubject({})).used.filter((id) => counted.some((effect) => effect.id === id));
}

function damageOffers(card: Attack, world: World, targets: ActorRef[]): Offer[] {
  if (targets.length === 0 || isSlotTaken(card, DAMAGE_SLOT)) return [];
  const { title, damage, scale } = card.data;
  const dice = Math.min(card.data.dice + timesPicked(card, "damage"), LIMITS.dice);
  const data = { ...PLAIN_DAMAGE, source: title, dice, parts: damage, used: usedByDamage(card, world), scale };
  const answer = draftOf(DAMAGE, data, { targets });
  const label = phrase("LOSS.attack.damage", { dice });
  return [{ id: DAMAGE_SLOT, label, icon: "fa-dice", answer, awaited: "damage" }];
}

/** Whether the blow has been played out, so that any raise left is the attacker's to spend at leisure. */
function hasMovedOn(card: Attack, world: World, { foes }: Exploit): boolean {
  if (hasMove(card, END_PICKS) || isSlotTaken(card, DAMAGE_SLOT) || whyCannotAct(world.actor(card.actor))) return true;
  const outrightWounds = movesOf(card, SUFFER).filter(({ data }) => HARMS[data.harm].level);
  return foes.every(({ uuid }) => outrightWounds.some(({ by }) => by === uuid));
}

/** An NPC that answers by itself puts every raise into damage. With no damage to roll, that pick is worth nothing. */
function awaitedPick(offer: Offer, rollsDamage: boolean): Offer {
  if (offer.id !== DAMAGE_PICK) return { ...offer, awaited: "effects", byHand: true };
  return rollsDamage ? { ...offer, awaited: "effects" } : offer;
}

function endPicksOffer(): Offer {
  const label = phrase("LOSS.exploit.done");
  return moveOffer(END_PICKS, { label, icon: "fa-check", awaited: "effects", declines: true });
}

/** Whether an effect still hangs on an opposition that this foe has yet to answer. */
function isStillOpposed(card: Attack, world: World, foe: string): boolean {
  if (isPastHarm(world, foe)) return false;
  const opposed = picksOn(card).filter((effect) => EFFECTS[effect].opposed);
  return opposed.some((effect) => {
    const opposition = childIn(card, opposeSlot(effect, foe), OPPOSITION);
    if (!opposition) return !whyCannotAct(world.actor(card.actor));
    return respondentsOf(opposition, RESPONSE).some(isWaiting);
  });
}

/** Effects are picked first. Rolling damage ends that; when there is none to roll, the attacker says so. */
export function hitOffers(card: Attack, world: World, exploit: Exploit): Offer[] {
  const { felled, wounded } = foesByFate(card, world, exploit);
  const damage = damageOffers(card, world, wounded);
  const fells = felled.flatMap((foe) => harmOffers(card, world, "fell", foe));
  const offers = [...exploitOffers(card, world, exploit), ...fells];
  const isPicking = offers.some((offer) => isOfferOf(offer, PICK)) && !hasMovedOn(card, world, exploit);

  const inOrder = offers.map((offer) => {
    if (isOfferOf(offer, PICK)) return isPicking ? awaitedPick(offer, damage.length > 0) : offer;
    const waits = isOfferOf(offer, SUFFER) && (isPicking || isStillOpposed(card, world, offer.by ?? ""));
    return waits ? { ...offer, awaited: undefined } : offer;
  });
  return isPicking && damage.length === 0 ? [...inOrder, endPicksOffer()] : [...inOrder, ...damage];
}
