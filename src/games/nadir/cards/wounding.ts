/** What an attack and a hazard share: taking wound levels from the card, then testing Endurance for them. */
import {
  type ActorRef,
  applyOffers,
  type Card,
  type CardEffect,
  damageEffects,
  dialogCall,
  isSlotTaken,
  lastMove,
  type Move,
  movesOf,
  type Offer,
  receiptKey,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { levelsDealt } from "../rules/defence.ts";
import { HOUSE } from "../rules/house.ts";
import { whyNoCompensation } from "../rules/wounds.ts";
import { ACTOR, change } from "./actor.ts";
import { sheetTestsAfter } from "./endurance.ts";
import { type AppliedBlow, APPLY, ENDURANCE_DIALOG } from "./types.ts";

type WoundingCard = Card<{ damage: number; ignoresArmour?: boolean }>;

/** Wounds that a correction has turned into a miss, or into another number of levels. */
export function staleWounds(card: WoundingCard, hit: readonly ActorRef[]): Move<AppliedBlow>[] {
  const uuids = hit.map(({ uuid }) => uuid);
  return movesOf(card, APPLY).filter(({ by, data }) => !uuids.includes(by) || data.damage !== card.data.damage);
}

export function woundOffers(card: WoundingCard, world: World, hit: ActorRef[]): Offer[] {
  const { damage, ignoresArmour } = card.data;
  const offers = applyOffers(world, { ...card, targets: hit }, APPLY, (target) => {
    const armour = ACTOR.is(target) && !ignoresArmour ? target.protection : 0;
    return { amount: levelsDealt(damage, armour), data: { damage, armour } };
  });
  return offers.map((offer) => ({ ...offer, label: phrase("NADIR.card.wound", { count: offer.value ?? 0 }) }));
}

/** One Endurance test at a time, for each level that this card dealt and that was not tested from the sheet. */
export function enduranceOffers(card: Card, world: World): Offer[] {
  return movesOf(card, APPLY).flatMap(({ id: moveId, by, value: levels }) => {
    const actor = ACTOR.find(world, by);
    if (!actor || actor.incapacity() || whyNoCompensation(actor.wounds, world.house(HOUSE))) return [];
    const slots = Array.from({ length: levels }, (_, level) => `endure:${level}:${by}`);
    const freeSlots = slots.filter((slot) => !isSlotTaken(card, slot));
    const [id] = freeSlots;
    if (!id || freeSlots.length <= sheetTestsAfter(actor, receiptKey(card, moveId))) return [];
    const answer = dialogCall(ENDURANCE_DIALOG, {});
    return [{ id, by, label: phrase("NADIR.card.endure"), icon: "fa-heart-pulse", answer }];
  });
}

export function woundEffects(card: Card): CardEffect[] {
  return damageEffects(card, APPLY, ({ value: levels }) => (levels > 0 ? [change.shift("wounds.open", levels)] : []));
}

/** The levels that got through would tell an NPC's armour. */
export function woundTexts(card: Card, uuid: string, viewer: Viewer): string[] {
  const applied = lastMove(card, APPLY, uuid);
  if (!applied) return [];
  if (!viewer.seesScores(uuid)) return [t("QUATUOR.damage.applied")];
  const { armour } = applied.data;
  const texts = [t("NADIR.wounds.levels", { count: applied.value })];
  if (armour !== 0) texts.push(t("QUATUOR.damage.armour", { armour }));
  return texts;
}
