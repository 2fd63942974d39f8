import {
  type Client,
  declareAndPost,
  type Declared,
  type ItemKind,
  type ItemState,
  sendCommand,
  whyCannotAct,
} from "../../../core/engine/index.ts";
import { actorDocument, openSheet } from "../../../core/foundry/index.ts";
import { Refusal, refuseIf } from "../../../core/rules/index.ts";
import type { Click } from "../../../core/ui/index.ts";
import { ACTOR, type ChiaroscuroActor } from "../cards/actor.ts";
import { WAIVE_WAIT } from "../cards/commands.ts";
import { findItem, LORE, POTION, WEAPON } from "../cards/items.ts";
import { declareDamage } from "./damage-dialog.ts";
import { declareSign } from "./declare.ts";
import { eraseGlyph } from "./glyph-dialog.ts";
import { declareInitiative } from "./initiative-dialog.ts";
import { declareLearning } from "./learning-dialog.ts";
import { declareBrew, declareDrink, declareGift } from "./potion-dialog.ts";
import { dismissSeraphin, pickSummoner } from "./seraphin.ts";

type Action = (actor: ChiaroscuroActor, click: Click) => unknown;

/** A button on an item's row that ends in a card. */
function itemAction<Item extends ItemState>(
  kind: ItemKind<Item>,
  declare: (client: Client, actor: ChiaroscuroActor, item: Item, skipDialog: boolean) => Declared,
): Action {
  return (owner, { client, item, skipDialog }) =>
    declareAndPost(client, owner, (live, { uuid }) => {
      const actor = ACTOR.require(live.world, uuid);
      // The card would be refused anyway, but only once its dialog was filled in.
      refuseIf(whyCannotAct(actor));
      const used = findItem(actor, kind, item?.id ?? "");
      if (!used) throw new Refusal("QUATUOR.refuse.itemGone");
      return declare(live, actor, used, skipDialog);
    });
}

async function waiveWait(actor: ChiaroscuroActor, { client, item }: Click): Promise<void> {
  if (!client.user.isGM) throw new Refusal("CHIAROSCURO.refuse.gmWaives");
  await sendCommand(client, actor, WAIVE_WAIT, { item: item?.id ?? "" });
}

export const actions: Record<string, Action> = {
  damage: itemAction(WEAPON, declareDamage),
  drink: itemAction(POTION, declareDrink),
  give: itemAction(POTION, declareGift),
  brew: itemAction(POTION, declareBrew),
  learn: itemAction(LORE, declareLearning),
  waiveWait,
  initiative: (actor, { client, skipDialog }) =>
    declareAndPost(client, actor, (live, fighter) => declareInitiative(live, fighter, skipDialog)),
  eraseGlyph: (actor, { client, item }) => eraseGlyph(client, actor, item?.id ?? ""),
  drawSign: (actor, { client }) => declareAndPost(client, actor, declareSign),
  openSeraphin: (_actor, { data }) => openSheet(actorDocument(data.uuid ?? "")),
  dismissSeraphin: (actor, { client, data }) => dismissSeraphin(client, actor, data.uuid ?? ""),
  pickSummoner: (actor, { client }) => pickSummoner(client, actor),
};
