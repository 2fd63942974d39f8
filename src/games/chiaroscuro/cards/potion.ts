import {
  type ActorRef,
  cardKind,
  type Change,
  changesTo,
  iconPath,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { condition, healing } from "../rules/vitality.ts";
import { ACTOR, change, type ChiaroscuroActor, HEALTH } from "./actor.ts";
import { findItem, POTION, POTION_ICON, POTION_TYPE, type PotionData } from "./items.ts";
import { POTION_USE, type PotionUseData } from "./types.ts";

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

function costOf({ use, item, cost }: PotionUseData): Change {
  return use === "brew" ? change.spend(HEALTH, cost) : changesTo<PotionData>(item).spend("quantity", 1);
}

function benefitOf({ use, item, name, value, into }: PotionUseData): Change {
  switch (use) {
    case "drink":
    case "administer":
      return change.shift(HEALTH, value);
    case "brew":
      return changesTo<PotionData>(item).raise("quantity", 1);
    case "give": {
      const system: PotionData = { value, quantity: 0 };
      const create = { _id: into, name, type: POTION_TYPE, img: iconPath(POTION_ICON), system };
      return { op: "add", item: into, path: "quantity", by: 1, create };
    }
  }
}

export const potionCard = cardKind(POTION_USE, {
  check(card, world) {
    requireUsablePotion(world, card.actor, card.data, card.targets);
  },
  view({ data, targets }) {
    const words = { value: data.value, cost: data.cost, name: targets[0]?.name ?? "" };
    return { title: data.name, outcome: [t(`CHIAROSCURO.potion.done.${data.use}`, words)] };
  },
  effects({ data, targets, actor }) {
    const receiver = targets[0]?.uuid ?? actor;
    return [
      { key: "cost", label: data.name, paid: true, changes: [costOf(data)] },
      { key: "benefit", label: data.name, paid: true, gift: true, actor: receiver, changes: [benefitOf(data)] },
    ];
  },
});
