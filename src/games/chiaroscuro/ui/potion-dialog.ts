import {
  type ActorRef,
  checkInput,
  type Client,
  confirm,
  type Draft,
  draftOf,
  showForm,
  t,
} from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleDraught, assemblePotionUse, matchingPotion } from "../cards/assemble/potion.ts";
import type { Potion } from "../cards/items.ts";
import { mayHarm, requireOneReceiver, requireUsablePotion } from "../cards/potion.ts";
import { POTION_USE, type PotionUseData } from "../cards/types.ts";
import { condition } from "../rules/vitality.ts";

export function declareDrink({ world }: Client, actor: ChiaroscuroActor, potion: Potion): Draft {
  return draftOf(POTION_USE, assembleDraught(world, potion, "drink", actor));
}

export async function declareBrew(client: Client, actor: ChiaroscuroActor, potion: Potion): Promise<Draft | null> {
  const data = assemblePotionUse(client.world, potion, "brew");
  requireUsablePotion(client.world, actor.uuid, data, []);
  const left = actor.health.value - data.cost;
  const warning = condition(left) === "coma" ? "CHIAROSCURO.potion.comaWarning" : "";
  const question = t("CHIAROSCURO.potion.brewText", { cost: data.cost, left, warning });
  const isAgreed = await confirm(client, potion.name, question);
  return isAgreed ? draftOf(POTION_USE, data) : null;
}

/** Hands a potion over, or makes someone drink it. */
export async function declareGift(client: Client, actor: ChiaroscuroActor, potion: Potion): Promise<Draft | null> {
  const { world } = client;
  function giftTo(targets: ActorRef[], administer: boolean): PotionUseData {
    const receiver = requireOneReceiver(world, targets);
    if (!administer)
      return assemblePotionUse(world, potion, "give", matchingPotion(receiver, potion)?.id ?? client.newId());
    const draught = assembleDraught(world, potion, "administer", receiver);
    if (mayHarm(draught) && !world.owns(client.user, receiver.uuid))
      throw new Refusal("CHIAROSCURO.refuse.harmfulPotion");
    return draught;
  }
  const result = await showForm(client, {
    title: potion.name,
    submit: "CHIAROSCURO.potion.give",
    initial: { administer: false },
    controls: () => [checkInput("administer", "CHIAROSCURO.potion.administer")],
    // Unlike `check`, a preview is given the targets.
    preview({ administer }, targets) {
      requireUsablePotion(world, actor.uuid, giftTo(targets, administer), targets);
      return {};
    },
    aimedBy: actor,
  });
  if (!result) return null;
  const { values, targets } = result;
  return draftOf(POTION_USE, giftTo(targets, values.administer), { targets });
}
