/** The steps that are played with no click: an NPC's, and those that leave nothing to roll or decide. */
import type { ActorState } from "../actors/actor.ts";
import { type AwaitedDecision, decisionsAmong } from "../cards/awaited.ts";
import { chainOf, linkCards } from "../cards/chain.ts";
import { offersFor } from "../cards/eligibility.ts";
import { exchangeOpener } from "../cards/exchange.ts";
import type { Offer } from "../cards/offer.ts";
import { isAddressedTo, playersOf } from "../cards/readers.ts";
import type { CardWithKind } from "../cards/stored.ts";
import type { UserRef, World } from "../world.ts";
import { writerFor } from "../writes/writer.ts";
import type { Client } from "./client.ts";
import { peekAtOffer, takeOffer } from "./take.ts";

function answersByItself(world: World, actor: ActorState): boolean {
  return world.autoNpcs && !actor.isCharacter && !actor.hasPlayerOwner && !actor.keptByGm;
}

/** Its own player when there is one at the table, so that the step is theirs to undo. */
function playerOfStep(world: World, card: CardWithKind, actor: string): UserRef | undefined {
  const player = playersOf(world, actor).find((user) => user.active && isAddressedTo(card, user));
  return player ?? writerFor(world, actor);
}

/** Once one of an actor's steps on a card has been undone, what it does there is left to a person. */
function wasUndone(card: CardWithKind, chain: readonly CardWithKind[], actor: string): boolean {
  const isWithdrawnAnswer = (other: CardWithKind): boolean =>
    other.parent === card && other.cancelled && other.actor === actor;
  return card.message.stored.undoneFor.includes(actor) || chain.some(isWithdrawnAnswer);
}

/** Outside an exchange an NPC only takes what befalls it: haggling or hiding is the GM's to play. */
function isLeftToNpcs(card: CardWithKind, { decision }: AwaitedDecision): boolean {
  return decision === "wound" || decision === "test" || exchangeOpener(card) !== undefined;
}

/** The choice with the best odds, the first among equals. With no chance at all it declines, if it may. */
async function bestOffer(client: Client, card: CardWithKind, offers: readonly Offer[]): Promise<Offer | undefined> {
  const allowed = offers.filter((offer) => !offer.blocked && !offer.byHand && offer.veiled !== "spend");
  const decline = allowed.find(({ declines }) => declines);
  let best: { offer: Offer; odds: number } | undefined;
  for (const offer of allowed.filter(({ declines }) => !declines)) {
    const { preview, refusal } = await peekAtOffer(client, card, offer);
    const odds = preview?.odds ?? 1;
    if (!refusal && odds > (best?.odds ?? -1)) best = { offer, odds };
  }
  return best && (best.odds > 0 || !decline) ? best.offer : decline;
}

async function stepFor(client: Client, card: CardWithKind, awaited: AwaitedDecision): Promise<Offer | undefined> {
  const actor = client.world.actor(awaited.actor);
  if (!actor) return undefined;
  const formality = awaited.offers.find(({ automatic, blocked }) => automatic && !blocked);
  if (formality) return formality;
  const isAutomatic = answersByItself(client.world, actor) && isLeftToNpcs(card, awaited);
  return isAutomatic ? bestOffer(client, card, awaited.offers) : undefined;
}

async function nextStep(client: Client, cardId: string): Promise<{ card: string; offer: string } | undefined> {
  const { world, user } = client;
  const chain = [...linkCards(chainOf(world, cardId)).values()];
  for (const card of chain.filter((each) => isAddressedTo(each, user))) {
    for (const awaited of decisionsAmong(card, offersFor(world, card, user))) {
      const isMine = playerOfStep(world, card, awaited.actor)?.id === user.id;
      const offer = isMine && !wasUndone(card, chain, awaited.actor) && (await stepFor(client, card, awaited));
      if (offer) return { card: card.id, offer: offer.id };
    }
  }
  return undefined;
}

/** How much has been played on a chain, to tell a step that came to nothing. */
function progressOf({ world }: Client, cardId: string): string {
  return chainOf(world, cardId)
    .map(({ stored }) => stored.requests.length)
    .join();
}

/** Plays the steps of a chain that fall to this client, each as an ordinary click. Gives how many it played. */
export async function playAutomaticSteps(client: Client, cardId: string): Promise<number> {
  for (let played = 0; ; played += 1) {
    const step = await nextStep(client, cardId);
    if (!step) return played;
    const before = progressOf(client, cardId);
    await takeOffer(client, step.card, step.offer, { skipDialog: true });
    // A macro may cancel any roll, and the step is then left to a person.
    if (progressOf(client, cardId) === before) return played;
  }
}
