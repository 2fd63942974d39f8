import {
  type ActorState,
  type AnswerChoice,
  ANYONE,
  type Card,
  dialogCall,
  type Offer,
  respondentOffers,
  type World,
} from "../../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../../core/rules/index.ts";
import { ACTOR, type NadirActor } from "../actor.ts";
import { blowsOf } from "./blows.ts";
import { outcomeOf } from "../roll-data.ts";
import { whyNoDefence } from "./round-state.ts";
import { parryingWeapons } from "../thresholds.ts";
import { type AttackData, DEFENCE_DIALOG, TEST } from "../types.ts";

/** One button for each weapon that can parry. Whoever steps in is not known yet, and gets a single one. */
function parryChoices(actor: NadirActor | undefined, blocked: Phrase | undefined): AnswerChoice[] {
  const parry = {
    id: "parry",
    label: phrase("NADIR.card.parry"),
    icon: "fa-shield-halved",
    blocked,
    answer: dialogCall(DEFENCE_DIALOG, { reaction: "parry" }),
  };
  if (!actor) return [parry];
  const weapons = parryingWeapons(actor);
  if (weapons.length === 0) return [{ ...parry, blocked: blocked ?? phrase("NADIR.refuse.noParry") }];
  return weapons.map(({ id, name }) => ({
    ...parry,
    id: `parry-${id}`,
    hint: phrase("NADIR.card.with", { name }),
    answer: dialogCall(DEFENCE_DIALOG, { reaction: "parry", weaponId: id }),
  }));
}

function defenceChoices(world: World, uuid: string): AnswerChoice[] {
  const actor = ACTOR.find(world, uuid);
  const blocked = (actor && whyNoDefence(world, actor)) ?? undefined;
  const dodge = {
    id: "dodge",
    label: phrase("NADIR.card.dodge"),
    icon: "fa-person-running",
    blocked,
    answer: dialogCall(DEFENCE_DIALOG, { reaction: "dodge" }),
  };
  return [...parryChoices(actor, blocked), dodge];
}

/** Whoever cannot react by the time they take the blow takes it as a passive target: see `TAKE_BLOW`. */
function withPassiveBase(world: World, offer: Offer): Offer {
  if ("answer" in offer) return offer;
  const dataFor = (actor: ActorState | undefined): object =>
    ACTOR.is(actor) && whyNoDefence(world, actor) ? { base: actor.passive.value } : {};
  return offer.by === ANYONE ? { ...offer, dataFor } : { ...offer, data: dataFor(world.actor(offer.by ?? "")) };
}

/** A roll that missed its own threshold may still reach the base of someone who does not react. */
function mayStepIn(card: Card<AttackData>, world: World, offer: Offer): boolean {
  if (outcomeOf(card).success) return true;
  return "move" in offer && world.knownActors().some((actor) => ACTOR.is(actor) && !actor.reacts);
}

/** Parry, dodge or take the blow, for each target that the attack has reached and who may still react. */
export function defenceOffers(card: Card<AttackData>, world: World): Offer[] {
  const awaited = blowsOf(card)
    .filter(({ state }) => state === "waiting")
    .map(({ uuid }) => uuid);
  return respondentOffers(card, TEST, phrase("NADIR.card.take"), (uuid) => defenceChoices(world, uuid))
    .filter((offer) => (offer.by === ANYONE ? mayStepIn(card, world, offer) : awaited.includes(offer.by ?? "")))
    .map((offer) => withPassiveBase(world, offer));
}
