/** What follows from the worst wounds: Destin against death, and the test to stay conscious. */
import {
  type AnswerOffer,
  type Card,
  type CardEffect,
  type Change,
  dialogCall,
  isSlotTaken,
  moveOffer,
  movesOf,
  type Offer,
  t,
  whyCannotAct,
  type World,
} from "../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../core/rules/index.ts";
import { pointsToSurvive } from "../rules/health.ts";
import { change, type LossActor, MAJOR_ACTOR, type MajorActor } from "./actor.ts";
import { APPLY, DENY, SUFFER, type WoundResult } from "./moves.ts";
import { CONSCIOUS_DIALOG } from "./types.ts";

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

export function denialEffects(card: Card): CardEffect[] {
  return movesOf(card, DENY).map(({ id, by, value }) => ({
    key: id,
    actor: by,
    label: "LOSS.wound.deny",
    changes: denialChanges(value),
  }));
}

export function denialNotes(card: Card): string[] {
  return movesOf(card, DENY).map(() => t("LOSS.wound.denied"));
}

/** A player is shown why they cannot deny a death. For an NPC with no Destin the button would be clutter. */
function denialOffers(actor: MajorActor): Offer[] {
  if (actor.destiny === 0 && !actor.isCharacter) return [];
  const offer = moveOffer(DENY, {
    variant: actor.uuid,
    by: actor.uuid,
    label: phrase("LOSS.wound.deny"),
    hint: phrase("LOSS.wound.denyHint"),
    icon: "fa-star",
    value: pointsToSurvive(actor.wounds, actor.levelPoints),
    blocked: whyNoDenial(actor),
  });
  return [offer];
}

/** The stunned and the neutralised still test to stay conscious. */
export function whyNoConsciousTest(actor: LossActor): Phrase | undefined {
  const { woundState, statuses } = actor;
  return woundState.dead || statuses.has("dead") || statuses.has("unconscious") ? whyCannotAct(actor) : undefined;
}

export function consciousSlot(uuid: string): string {
  return `conscious:${uuid}`;
}

/** The test to stay conscious, for as long as the actor is at Fatal and awake. */
export function consciousOffers(card: Card, world: World, uuid: string): AnswerOffer[] {
  const id = consciousSlot(uuid);
  if (!MAJOR_ACTOR.find(world, uuid)?.isDying || isSlotTaken(card, id)) return [];
  const label = phrase("LOSS.wound.conscious");
  return [{ id, by: uuid, label, icon: "fa-heart-pulse", needsToAct: false, answer: dialogCall(CONSCIOUS_DIALOG, {}) }];
}

/** For each actor that the card brought to Fatal or killed. */
export function aftermathOffers(card: Card, world: World): Offer[] {
  const wounds = [...movesOf(card, APPLY), ...movesOf(card, SUFFER)];
  const worst = wounds.filter(({ data }) => data.state === "fatal" || data.state === "dead");
  const uuids = new Set(worst.map(({ by }) => by));
  return [...uuids].flatMap((uuid) => {
    const actor = MAJOR_ACTOR.find(world, uuid);
    return actor?.woundState.dead ? denialOffers(actor) : consciousOffers(card, world, uuid);
  });
}
