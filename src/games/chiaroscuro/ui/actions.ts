import type { Draft } from "../../../core/cards/types.ts";
import { itemModelOf } from "../../../core/data/item-model.ts";
import type { ModelClass } from "../../../core/data/model.ts";
import { actorAt, openSheet } from "../../../core/foundry/lookups.ts";
import { post } from "../../../core/play.ts";
import type { Click } from "../../../core/sheets/types.ts";
import { initiativeDraft } from "../cards/initiative.ts";
import { signCard } from "../cards/stars.ts";
import type { Being } from "../data/actor.ts";
import { Potion, Weapon } from "../data/gear.ts";
import { Lore } from "../data/lore.ts";
import { askDamage } from "./combat-dialogs.ts";
import { askLearning, askPurchase } from "./experience.ts";
import { brew, drink, give } from "./potions.ts";
import { pickSummoner } from "./seraphin.ts";

type Action = (being: Being, click: Click) => unknown;

/** A button on an item's row that ends in a card. */
function withItem<Model extends object>(
  Kind: ModelClass<Model>,
  draft: (being: Being, item: Model, skipDialog: boolean) => Draft | Promise<Draft | null>,
): Action {
  return async (being, { item, skipDialog }) => {
    const model = itemModelOf(item);
    if (model instanceof Kind) await post(being.parent, await draft(being, model, skipDialog));
  };
}

export const actions: Record<string, Action> = {
  damage: withItem(Weapon, (being, weapon, skipDialog) => askDamage(being, weapon, [], skipDialog)),
  drink: withItem(Potion, drink),
  give: withItem(Potion, give),
  brew: withItem(Potion, brew),
  learn: withItem(Lore, askLearning),
  study: (being, { item }) =>
    askPurchase(
      being,
      being.itemsOf(Lore).find(({ id }) => id === item?.id),
    ),
  initiative: (being) => post(being.parent, initiativeDraft(being)),
  drawSign: (being) => post(being.parent, { kind: signCard, data: {}, mode: "public" }),
  openSeraphin: (_being, { data }) => openSheet(actorAt(data.uuid ?? "")),
  pickSummoner,
};
