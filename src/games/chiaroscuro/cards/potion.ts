import type { Card, CardKind, Effect } from "../../../core/cards/types.ts";
import { choice, count, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { iconPath } from "../../../core/foundry/templates.ts";
import { type Change, raise, shift, spend } from "../../../core/rules/changes.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { HEALTH, requireBeing } from "../data/actor.ts";
import { Potion } from "../data/gear.ts";
import { condition, healing } from "../rules/vitality.ts";

const USES = ["drink", "administer", "give", "brew"] as const;
export const POTION = { type: "chiaroscuroPotion", icon: "icon:round-potion" } as const;

export interface PotionData {
  use: (typeof USES)[number];
  item: string;
  name: string;
  value: number;
  /** The Vitalité that brewing takes. */
  cost: number;
  /** The id of the potion that is given, among the receiver's items. */
  into: string;
}

/** `receiver` is the drinker, or whoever is handed the potion. */
export function checkPotion(owner: string, receiver: string, { use, item, value, cost }: PotionData): void {
  const being = requireBeing(owner);
  being.requireAwake();
  const potion = being.itemsOf(Potion).find(({ id }) => id === item);
  if (potion?.value !== value) throw new Refusal("QUATUOR.refuse.itemGone");
  if (use === "brew") {
    if (condition(being.health.value - cost) === "dead") throw new Refusal("CHIAROSCURO.refuse.deadlyBrew");
    return;
  }
  if (potion.quantity === 0) throw new Refusal("CHIAROSCURO.refuse.noPotion");
  if (use === "give") return;
  const { health } = requireBeing(receiver);
  if (healing(health.value, health.max, value) === 0) throw new Refusal("CHIAROSCURO.refuse.unhurt");
}

function receiverOf({ targets, actor }: Card): string {
  return targets[0]?.uuid ?? actor;
}

function benefitOf({ use, item, name, value, into }: PotionData): Change {
  if (use === "brew") return raise("quantity", 1, item);
  if (use !== "give") return shift(HEALTH, value);
  const create = { _id: into, name, type: POTION.type, img: iconPath(POTION.icon), system: { value, quantity: 0 } };
  return { op: "add", item: into, path: "quantity", by: 1, create };
}

export const potionCard: CardKind<PotionData> = {
  type: "chiaroscuroPotion",
  schema: () => ({ use: choice(USES), item: text(), name: text(), value: count(), cost: count(), into: text() }),
  check(card) {
    checkPotion(card.actor, receiverOf(card), card.data);
  },
  view({ data, targets }) {
    const words = { value: data.value, cost: data.cost, name: targets[0]?.name ?? "" };
    return { title: data.name, outcome: [t(`CHIAROSCURO.potion.done.${data.use}`, words)] };
  },
  effects(card): Effect[] {
    const { use, item, cost, name: label } = card.data;
    return [
      { key: "cost", label, paid: true, changes: [use === "brew" ? spend(HEALTH, cost) : spend("quantity", 1, item)] },
      { key: "benefit", label, paid: true, gift: true, actor: receiverOf(card), changes: [benefitOf(card.data)] },
    ];
  },
};
