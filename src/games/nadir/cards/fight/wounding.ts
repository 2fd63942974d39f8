/** What an attack and a hazard share: taking wound levels from the card. */
import {
  type ActorRef,
  applyOffers,
  type Card,
  type CardEffect,
  damageEffects,
  lastMove,
  type Move,
  type MoveOffer,
  movesOf,
  percent,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase } from "../../../../core/rules/index.ts";
import { levelsDealt } from "../../rules/defence.ts";
import { succumbs, withOpenLevels } from "../../rules/wounds.ts";
import { ACTOR, change, type NadirActor } from "../actor.ts";
import { enduranceOdds, levelsCompensated } from "./compensation.ts";
import { type AppliedBlow, APPLY } from "../moves.ts";

type WoundingCard = Card<{ damage: number; ignoresArmour?: boolean }>;

/** Wounds that a correction has turned into a miss, or into another number of levels. */
export function staleWounds(card: WoundingCard, hit: readonly ActorRef[]): Move<AppliedBlow>[] {
  const uuids = hit.map(({ uuid }) => uuid);
  return movesOf(card, APPLY).filter(({ by, data }) => !uuids.includes(by) || data.damage !== card.data.damage);
}

export function wouldSuccumb({ wounds, capacity }: NadirActor, levels: number): boolean {
  return levels > 0 && succumbs(withOpenLevels(wounds, levels), Math.max(0, capacity.value));
}

/** The same wound with its Endurance tests in one click, when a test could help. */
function withTests(world: World, wound: MoveOffer): MoveOffer[] {
  const { by = "", value: levels = 0 } = wound;
  const target = ACTOR.find(world, by);
  if (!target || levels === 0 || target.incapacity() || wouldSuccumb(target, levels)) return [];
  const odds = enduranceOdds(world, target, levels);
  if (odds === 0) return [];
  return [
    {
      ...wound,
      id: `endure-${wound.id}`,
      icon: "fa-heart-pulse",
      label: phrase("NADIR.card.woundAndEndure", { count: levels }),
      hint: phrase("NADIR.card.endureOdds", { odds: percent(odds) }),
      data: { ...wound.data, endures: true },
    },
  ];
}

export function woundOffers(card: WoundingCard, world: World, hit: ActorRef[]): MoveOffer[] {
  const { damage, ignoresArmour } = card.data;
  const offers = applyOffers(world, { ...card, targets: hit }, APPLY, (target) => {
    const armour = ACTOR.is(target) && !ignoresArmour ? target.protection : 0;
    const amount = levelsDealt(damage, armour);
    const fatal = ACTOR.is(target) && wouldSuccumb(target, amount);
    return { amount, data: { damage, armour, endures: false, fatal } };
  });
  return offers.flatMap((offer) => [
    ...withTests(world, offer),
    { ...offer, label: phrase("NADIR.card.wound", { count: offer.value ?? 0 }) },
  ]);
}

export function woundEffects(card: Card): CardEffect[] {
  return damageEffects(card, APPLY, ({ value: levels }) => (levels > 0 ? [change.shift("wounds.open", levels)] : []));
}

/** The levels that got through would tell an NPC's armour. */
export function woundTexts(card: Card, uuid: string, viewer: Viewer): string[] {
  const applied = lastMove(card, APPLY, uuid);
  if (!applied) return [];
  if (!viewer.seesScores(uuid)) return [t("QUATUOR.damage.applied")];
  const { armour, fatal } = applied.data;
  const compensated = levelsCompensated(card, uuid, viewer);
  const texts = [t("NADIR.wounds.levels", { count: applied.value })];
  if (armour !== 0) texts.push(t("QUATUOR.damage.armour", { armour }));
  if (compensated > 0) texts.push(t("NADIR.card.levelsCompensated", { count: compensated }));
  if (fatal) texts.push(t("NADIR.card.succumbs"));
  return texts;
}
