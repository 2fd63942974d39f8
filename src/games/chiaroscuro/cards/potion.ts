import {
  type ActorRef,
  type CardEffect,
  cardKind,
  type Change,
  changesTo,
  iconPath,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { Refusal, refuseIf } from "../../../core/rules/index.ts";
import { condition, healing } from "../rules/vitality.ts";
import { ACTOR, change, type ChiaroscuroActor, HEALTH } from "./actor.ts";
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
  { use, item, value, cost }: PotionUseData,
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
  if (healing(health.value, health.max, value) === 0) throw new Refusal("CHIAROSCURO.refuse.unhurt");
}

function costOf({ use, item, cost, needsRest }: PotionUseData): Change[] {
  if (use !== "brew") return [changesTo<PotionData>(item).spend("quantity", 1)];
  return [change.spend(HEALTH, cost), ...(needsRest ? startBrewingWait(cost) : [])];
}

function benefitOf({ use, item, name, value, into, slug, img, description }: PotionUseData): Change {
  switch (use) {
    case "drink":
    case "administer":
      return change.shift(HEALTH, value);
    case "brew":
      return changesTo<PotionData>(item).raise("quantity", 1);
    case "give": {
      const system = { value, quantity: 0, slug, description };
      const create = { _id: into, name, type: POTION_TYPE, img: img || iconPath(POTION_ICON), system };
      return { op: "add", item: into, path: "quantity", by: 1, create };
    }
  }
}

/** What a potion heals depends on the wounds of then, so they cannot be undone before it. */
function relianceOnWounds({ use, name }: PotionUseData, drinker: string): CardEffect[] {
  if (use !== "drink" && use !== "administer") return [];
  return [{ key: "wounds", label: name, paid: true, gift: true, actor: drinker, changes: [change.relyOn(HEALTH)] }];
}

export const potionCard = cardKind(POTION_USE, {
  check(card, world) {
    requireUsablePotion(world, card.actor, card.data, card.targets);
  },
  view({ data, targets }) {
    const words = { value: data.value, cost: data.cost, name: targets[0]?.name ?? "" };
    const outcome = [t(`CHIAROSCURO.potion.done.${data.use}`, words)];
    if (data.needsRest) outcome.push(t("CHIAROSCURO.wait.brewing", { amount: data.cost }));
    return { title: data.name, outcome };
  },
  effects({ data, targets, actor }) {
    const receiver = targets[0]?.uuid ?? actor;
    return [
      { key: "cost", label: data.name, paid: true, changes: costOf(data) },
      { key: "benefit", label: data.name, paid: true, gift: true, actor: receiver, changes: [benefitOf(data)] },
      ...relianceOnWounds(data, receiver),
    ];
  },
});
