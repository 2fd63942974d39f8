/** What follows from the worst wounds: Destin against death, and the test to stay conscious. */
import {
  type Card,
  type CardEffect,
  type Change,
  hasMove,
  moveOffer,
  movesOf,
  type Offer,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../../core/rules/index.ts";
import { pointsToSurvive } from "../../rules/health.ts";
import { change, type LossActor, MAJOR_ACTOR, type MajorActor } from "../actor.ts";
import { consciousOffers, testsFromSheet } from "./consciousness.ts";
import { woundLabel } from "../labels.ts";
import { ACCEPT_DEATH, APPLY, DENY, SUFFER, type WoundResult } from "../moves.ts";

export const DENY_LABEL = "LOSS.wound.deny";

export function woundResultOf(target: LossActor, points: number): WoundResult {
  const { level, dead } = target.woundStateAt(target.wounds + points);
  if (dead) return MAJOR_ACTOR.is(target) ? "dead" : "out";
  return level === null || level === target.woundState.level ? "" : level;
}

/** Why Destin cannot deny this actor's death now. */
export function whyNoDenial(actor: MajorActor): Phrase | undefined {
  if (!actor.woundState.dead) return phrase("LOSS.refuse.alive");
  return actor.destiny > 0 ? undefined : phrase("LOSS.refuse.destiny");
}

export function denialChanges(points: number): Change[] {
  return [change.spend("destiny", 1), change.spend("wounds", points)];
}

/** The wounds that a denial takes back cannot be undone before it. */
export function denialEffects(card: Card): CardEffect[] {
  const label = DENY_LABEL;
  return movesOf(card, DENY).flatMap(({ id, by, value }) => [
    { key: id, actor: by, label, changes: denialChanges(value) },
    { key: `${id}:wounds`, actor: by, label, changes: [change.relyOn("wounds")] },
  ]);
}

/** A row must not go on saying that someone is dead who has denied it. */
export function deathLabel(card: Card, uuid: string): string {
  return hasMove(card, DENY, uuid) ? "LOSS.wound.deathDenied" : woundLabel("dead");
}

export function denialNotes(card: Card, viewer: Viewer): string[] {
  const known = movesOf(card, DENY).filter(({ by }) => viewer.seesScores(by));
  return known.map(() => t("LOSS.wound.denied"));
}

function hasDeniedFromSheet({ receipts }: MajorActor, since: Card): boolean {
  const standing = receipts.filter(({ undoneBy }) => !undoneBy);
  const start = standing.findLastIndex(({ card }) => card === since.id);
  return start >= 0 && standing.slice(start).some(({ card, label }) => !card && label === DENY_LABEL);
}

/** Without it, the card would go on saying that someone is dead who denied it from their sheet. */
export function sheetDenialNotes(card: Card, world: World, viewer: Viewer): string[] {
  const deniedHere = movesOf(card, DENY).map(({ by }) => by);
  const deaths = movesOf(card, APPLY).filter(({ by, data }) => data.state === "dead" && !deniedHere.includes(by));
  return deaths.flatMap(({ by }) => {
    const actor = MAJOR_ACTOR.find(world, by);
    return actor && viewer.seesScores(by) && hasDeniedFromSheet(actor, card) ? [t("LOSS.wound.denied")] : [];
  });
}

/** Only the card that killed asks, and only once. */
function awaitsDenial(card: Card, actor: MajorActor): boolean {
  const { uuid } = actor;
  const wounds = [...movesOf(card, APPLY), ...movesOf(card, SUFFER)];
  const hasKilled = wounds.some(({ by, data }) => by === uuid && data.state === "dead");
  const hasChosen = hasMove(card, DENY, uuid) || hasMove(card, ACCEPT_DEATH, uuid) || hasDeniedFromSheet(actor, card);
  return hasKilled && !hasChosen && !whyNoDenial(actor);
}

/** A player is shown why they cannot deny a death. For an NPC with no Destin the button would be clutter. */
function denialOffers(card: Card, actor: MajorActor): Offer[] {
  if (actor.destiny === 0 && !actor.isCharacter) return [];
  const offer = moveOffer(DENY, {
    variant: actor.uuid,
    by: actor.uuid,
    label: phrase(DENY_LABEL),
    hint: phrase("LOSS.wound.denyHint"),
    icon: "fa-star",
    value: pointsToSurvive(actor.wounds, actor.levelPoints),
    blocked: whyNoDenial(actor),
    byHand: true,
  });
  if (!awaitsDenial(card, actor)) return [offer];
  const acceptance = moveOffer(ACCEPT_DEATH, {
    variant: actor.uuid,
    by: actor.uuid,
    label: phrase("LOSS.wound.accept"),
    icon: "fa-skull",
    awaited: "spend",
    declines: true,
  });
  return [{ ...offer, awaited: "spend" }, acceptance];
}

/** For each actor that the card brought to Fatal or killed. */
export function aftermathOffers(card: Card, world: World): Offer[] {
  const wounds = [...movesOf(card, APPLY), ...movesOf(card, SUFFER)];
  const worst = wounds.filter(({ data }) => data.state === "fatal" || data.state === "dead");
  const uuids = new Set(worst.map(({ by }) => by));
  return [...uuids].flatMap((uuid) => {
    const actor = MAJOR_ACTOR.find(world, uuid);
    if (!actor) return [];
    if (actor.woundState.dead) return denialOffers(card, actor);
    return testsFromSheet(actor, card).length > 0 ? [] : consciousOffers(card, actor);
  });
}
