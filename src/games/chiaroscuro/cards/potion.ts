import {
  type ActorRef,
  addedAtTheTime,
  type Card,
  type CardEffect,
  cardKind,
  type Change,
  changesTo,
  deleteEffect,
  effectSource,
  giveEffects,
  iconPath,
  mayHurt,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { Refusal, refuseIf } from "../../../core/rules/index.ts";
import { condition, healing } from "../rules/vitality.ts";
import { ACTOR, change, type ChiaroscuroActor, HEALTH } from "./actor.ts";
import { bestowedFacts, effects as effectRules } from "./effects.ts";
import { findItem, POTION, POTION_ICON, POTION_TYPE, type PotionData } from "./items.ts";
import { POTION_USE, type PotionUseData } from "./types.ts";
import { startBrewingWait, whyCannotBrew } from "./waits.ts";

export function requireOneReceiver(world: World, targets: readonly ActorRef[]): ChiaroscuroActor {
  const [target] = targets;
  if (!target || targets.length > 1) throw new Refusal("CHIAROSCURO.refuse.oneReceiver");
  return ACTOR.require(world, target.uuid);
}

export function requireUsablePotion(
  world: World,
  ownerUuid: string,
  { use, item, value, cost, bestowed }: PotionUseData,
  targets: readonly ActorRef[],
): void {
  const owner = ACTOR.require(world, ownerUuid);
  const potion = findItem(owner, POTION, item);
  if (potion?.value !== value) throw new Refusal("QUATUOR.refuse.itemGone");
  if (use === "brew") {
    refuseIf(whyCannotBrew(world, owner));
    if (condition(owner.health.value - cost) === "dead") throw new Refusal("CHIAROSCURO.refuse.deadlyBrew");
    return;
  }
  if (potion.quantity === 0) throw new Refusal("CHIAROSCURO.refuse.noPotion");
  const isForOwner = use === "drink" && targets.length === 0;
  const { health, isDead } = isForOwner ? owner : requireOneReceiver(world, targets);
  if (use === "give") return;
  if (isDead) throw new Refusal("CHIAROSCURO.refuse.dead");
  if (bestowed.length > 0 || healing(health.value, health.max, value) > 0) return;
  throw new Refusal(value > 0 ? "CHIAROSCURO.refuse.unhurt" : "CHIAROSCURO.refuse.idlePotion");
}

/** Only its drinker's owner can make someone drink a potion that may do harm. */
export function mayHarm({ bestowed }: PotionUseData): boolean {
  const given = bestowed.flatMap(({ effects }) => effects);
  return given.some((effect) => mayHurt(effectRules, effect));
}

function costOf({ use, item, cost, needsRest }: PotionUseData): Change[] {
  if (use !== "brew") return [changesTo<PotionData>(item).spend("quantity", 1)];
  return [change.spend(HEALTH, cost), ...(needsRest ? startBrewingWait(cost) : [])];
}

function benefitOf({ use, item, name, value, into, slug, img, description, carried }: PotionUseData): Change {
  switch (use) {
    case "drink":
    case "administer":
      return change.shift(HEALTH, value);
    case "brew":
      return changesTo<PotionData>(item).raise("quantity", 1);
    case "give": {
      const system = { value, quantity: 0, slug, description };
      const effects = carried.map((spec, index) => effectSource(String(index).padStart(into.length, "0"), spec, name));
      const create = { _id: into, name, type: POTION_TYPE, img: img || iconPath(POTION_ICON), system, effects };
      return { op: "add", item: into, path: "quantity", by: 1, create };
    }
  }
}

/** What a potion heals depends on the wounds of then, so they cannot be undone before it. */
function relianceOnWounds({ use, name, value }: PotionUseData, drinker: string): CardEffect[] {
  if ((use !== "drink" && use !== "administer") || value === 0) return [];
  return [{ key: "wounds", label: name, paid: true, gift: true, actor: drinker, changes: [change.relyOn(HEALTH)] }];
}

function draughtEffect({ id, data }: Card<PotionUseData>, drinker: string): CardEffect {
  const given = data.bestowed.flatMap(({ effects }) => effects);
  const changes = [...data.replaces.map(deleteEffect), ...giveEffects(given, 0, id)];
  return { key: "effects", label: data.name, paid: true, gift: !mayHarm(data), actor: drinker, changes };
}

/** How much an NPC had room to regain would tell of its wounds. */
function useText(card: Card<PotionUseData>, world: World, viewer: Viewer): string {
  const { use, cost } = card.data;
  const { uuid, name } = card.targets[0] ?? { uuid: card.actor, name: card.name };
  if (use === "give" || use === "brew") return t(`CHIAROSCURO.potion.done.${use}`, { name, cost });
  const value = viewer.seesScores(uuid) ? addedAtTheTime(world, card, "benefit", HEALTH, uuid) : undefined;
  return value ? t(`CHIAROSCURO.potion.done.${use}`, { name, value }) : t(`CHIAROSCURO.potion.drunk.${use}`, { name });
}

export const potionCard = cardKind(POTION_USE, {
  check(card, world) {
    requireUsablePotion(world, card.actor, card.data, card.targets);
  },
  view(card, world, viewer) {
    const { data } = card;
    const outcome = [useText(card, world, viewer), ...bestowedFacts(data.bestowed)];
    if (data.needsRest) outcome.push(t("CHIAROSCURO.wait.brewing", { amount: data.cost }));
    return { title: data.name, outcome };
  },
  effects(card) {
    const { data, targets, actor } = card;
    const receiver = targets[0]?.uuid ?? actor;
    return [
      { key: "cost", label: data.name, paid: true, changes: costOf(data) },
      { key: "benefit", label: data.name, paid: true, gift: true, actor: receiver, changes: [benefitOf(data)] },
      ...relianceOnWounds(data, receiver),
      draughtEffect(card, receiver),
    ];
  },
});
