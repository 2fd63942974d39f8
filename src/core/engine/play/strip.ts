/** What the "À vous" strip tells one user. It is made of the offers that their cards show, so it tells no more. */
import { isHidden, publicName } from "../actors/names.ts";
import { type AwaitedDecision, decisionsAmong } from "../cards/awaited.ts";
import { cardsAsRead } from "../cards/as-read.ts";
import { chainOf } from "../cards/chain.ts";
import { disclosedOffers, disclosedView } from "../cards/disclosure.ts";
import { type ButtonDisplay, buttonOf } from "../cards/display.ts";
import { offersFor } from "../cards/eligibility.ts";
import { exchangeOpener } from "../cards/exchange.ts";
import { GM, type Offer } from "../cards/offer.ts";
import { playersOf } from "../cards/readers.ts";
import type { CardWithKind } from "../cards/stored.ts";
import type { FullWorld } from "../game.ts";
import { displayText, numeral, percent, t } from "../text.ts";
import type { Fight, FighterWithActor } from "../turns/fight.ts";
import type { UserRef, World } from "../world.ts";
import type { Client } from "./client.ts";
import { peekAtOffer } from "./take.ts";
import { needsInitiative } from "./turns.ts";

const MOST_NAMED_TARGETS = 2;

export interface StripButton extends ButtonDisplay {
  /** Its chance of success, as its dialog would show it. */
  odds: string;
  /** A click takes its dialog's starting values, and the dialog has a button of its own. */
  isQuick: boolean;
  /** The title that it is folded under; blank when it stays in sight. */
  menu: string;
}

/** One actor's decision. */
export interface Question {
  /** Changes when the question does. */
  key: string;
  text: string;
  /** What led to it: "Guard 2 · Sword · 17". */
  context: string;
  /** The players who are awaited; blank when it is this user. */
  awaitedFrom: string;
  buttons: StripButton[];
}

/** A fighter who has the turn, or an initiative to roll. */
export interface TurnCall {
  key: string;
  text: string;
  awaitedFrom: string;
  /** Set when its initiative is what is awaited. */
  initiative?: { combat: string; fighter: string };
}

interface CardWait extends AwaitedDecision {
  card: CardWithKind;
}

/** Its players who are there, else its other owners who are. With none of them, it falls to the GM. */
function decidersFor(world: World, actor: string): UserRef[] {
  const players = playersOf(world, actor).filter(({ active }) => active);
  if (players.length > 0) return players;
  return world.users().filter((user) => user.active && !user.isGM && world.owns(user, actor));
}

/** Blank when it is for this user, and undefined when it is no business of theirs. */
function awaitedFrom({ user }: Client, deciders: readonly UserRef[]): string | undefined {
  if (deciders.some(({ id }) => id === user.id)) return "";
  return user.isGM ? deciders.map(({ name }) => name).join(", ") : undefined;
}

/** A player who is kept from a card cannot decide on it, whoever owns the actor. */
function decidersOf(world: World, { card, actor }: CardWait): UserRef[] {
  const isOffered = (user: UserRef): boolean =>
    decisionsAmong(card, offersFor(world, card, user)).some((wait) => wait.actor === actor);
  return decidersFor(world, actor).filter(isOffered);
}

function targetsInBrief({ targets }: CardWithKind): string {
  if (targets.length > MOST_NAMED_TARGETS) return t("QUATUOR.block.targets", { count: targets.length });
  return targets.map(({ name }) => displayText(name)).join(", ");
}

function contextOf({ world, viewer }: Client, { card, actor, decision }: CardWait): string {
  const { title, total, verdict, outcome = [] } = disclosedView(world, card, viewer);
  const isOwnRoll = card.actor === actor;
  const foes = isOwnRoll ? targetsInBrief(card) : "";
  // Effects are picked knowing what has been picked, and what is left to spend.
  const notes = decision === "effects" ? outcome : [];
  const facts = [isOwnRoll ? "" : displayText(card.name), title, total === undefined ? "" : numeral(total)];
  return [...facts, isOwnRoll ? verdict?.text : "", foes, ...notes].filter(Boolean).join(" · ");
}

async function stripButton(client: Client, { card, decision }: CardWait, offer: Offer): Promise<StripButton> {
  const { preview, refusal } = await peekAtOffer(client, card, offer);
  const hasDialog = "answer" in offer && "dialog" in offer.answer;
  const isRoutine = ["defence", "resistance", "test"].includes(decision);
  return {
    ...buttonOf(card, offer),
    odds: preview?.odds === undefined ? "" : percent(preview.odds),
    isQuick: hasDialog && isRoutine && !offer.blocked && !refusal,
    menu: offer.menu ?? "",
  };
}

async function questionOf(client: Client, wait: CardWait, all: readonly CardWait[]): Promise<Question | undefined> {
  const { world } = client;
  const from = awaitedFrom(client, decidersOf(world, wait));
  if (from === undefined) return undefined;
  const buttons = all.flatMap((each) => each.offers.map((offer) => stripButton(client, each, offer)));
  const actor = world.actor(wait.actor);
  const name = actor ? publicName(world, actor) : wait.card.targets.find(({ uuid }) => uuid === wait.actor)?.name;
  return {
    key: `${wait.card.id}/${wait.actor}/${wait.decision}`,
    text: t(`QUATUOR.awaited.${wait.decision}.ask`, { name: wait.actor === GM ? "" : (name ?? wait.card.name) }),
    context: contextOf(client, wait),
    awaitedFrom: from,
    buttons: await Promise.all(buttons),
  };
}

/** A spend and the concession that goes with it may sit on two cards of one exchange, and are one question. */
function isSameQuestion(first: CardWait, second: CardWait): boolean {
  const exchangeOf = ({ card }: CardWait): string => (exchangeOpener(card) ?? card).id;
  return first.actor === second.actor && first.decision === second.decision && exchangeOf(first) === exchangeOf(second);
}

/** What a card's chain asks of this user and, for the GM, of everyone else. */
export async function questionsOn(client: Client, cardId: string): Promise<Question[]> {
  const { world, viewer } = client;
  const waits = [...cardsAsRead(world, chainOf(world, cardId)).values()].flatMap((card) =>
    decisionsAmong(card, disclosedOffers(world, card, viewer)).map((wait) => ({ ...wait, card })),
  );
  const questions: Question[] = [];
  for (const wait of waits) {
    const same = waits.filter((other) => isSameQuestion(wait, other));
    const question = same[0] === wait && (await questionOf(client, wait, same));
    if (question) questions.push(question);
  }
  return questions;
}

/** Until all have their rank, the first row may yet change. A late arrival holds back nobody once someone has acted. */
function awaitsOrder(world: FullWorld, fight: Fight): boolean {
  const isDue = (fighter: FighterWithActor): boolean =>
    !isHidden(world, fighter.actor) && needsInitiative(world, fighter, fight);
  return !fight.rows.some(({ done }) => done) && fight.fighters.some(isDue);
}

/** Whose turn it is, and whose initiative is due. The GM rolls the NPCs' from the tracker, all at once. */
export function turnCallsIn(client: Client, fight: Fight): TurnCall[] {
  const { world } = client;
  const current = awaitsOrder(world, fight) ? undefined : fight.current;
  return fight.fighters.flatMap((fighter): TurnCall[] => {
    const hasTurn = current?.fighter === fighter.id;
    const isDue = fighter.actor.hasPlayerOwner && needsInitiative(world, fighter, fight);
    if (!hasTurn && !isDue) return [];
    const from = awaitedFrom(client, decidersFor(world, fighter.actor.uuid));
    if (from === undefined) return [];
    const name = publicName(world, fighter.actor);
    const key = `${fight.combat}/${fight.round}/${fighter.id}/${fighter.marks.length}`;
    if (!isDue) return [{ key, text: t("QUATUOR.strip.turn", { name }), awaitedFrom: from }];
    const initiative = { combat: fight.combat, fighter: fighter.id };
    return [{ key, text: t("QUATUOR.strip.initiative", { name }), awaitedFrom: from, initiative }];
  });
}
