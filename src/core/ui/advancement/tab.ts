import type { ActorModel } from "../../data/actor-model.ts";
import { gameOf, langRoot } from "../../data/registry.ts";
import { optionalText } from "../../engine/text.ts";
import { editItem } from "../../foundry/lookups.ts";
import { windowTemplatesLoaded } from "../../foundry/templates.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { SheetTools } from "../sheets/tools.ts";
import type { Click, Tab } from "../sheets/types.ts";
import { loadCatalogue } from "./catalogue.ts";
import { ledgerOf } from "./ledger.ts";
import { editPrices } from "./price-page.ts";
import { purchase } from "./purchase-dialog.ts";
import { shelvesOf } from "./shelves.ts";
import { loadShop } from "./shop.ts";

async function context(actor: ActorModel, { client: { world, user } }: SheetTools): Promise<object> {
  const shop = await loadShop(gameOf(actor.type));
  const [catalogue] = await Promise.all([loadCatalogue(shop), windowTemplatesLoaded("advance")]);
  const shelves = shelvesOf(world, shop, actor, catalogue);
  return {
    left: actor.experienceLeft,
    latest: ledgerOf(world, actor).find(({ isGain }) => !isGain),
    setsPrices: user.isGM,
    hasNoPrice: shelves.every(({ rule }) => rule === ""),
    shelves,
    footnote: optionalText(`${langRoot(shop.game)}.advance.footnote`),
  };
}

export const advancementTab: Tab<ActorModel> = {
  id: "advancement",
  label: "QUATUOR.advance.title",
  template: "advance/tab",
  context,
};

function numberIn(text: string | undefined): number | null {
  return text ? Number(text) : null;
}

/** A button on an item's own row buys that item's ware. */
async function advance(actor: ActorModel, { client, data, item }: Click): Promise<void> {
  const shop = await loadShop(gameOf(actor.type));
  const entry = data.entry ? (await loadCatalogue(shop)).find(({ _id }) => _id === data.entry) : undefined;
  if (data.entry && !entry) throw new Refusal("QUATUOR.advance.refuse.gone");
  const bought = await purchase(client, shop, actor, {
    ware: data.ware ?? item?.id ?? "",
    level: numberIn(data.level),
    price: numberIn(data.price),
    entry,
  });
  // An item bought by name has nothing else filled in yet.
  const newId = bought?.item?._id;
  if (!entry && typeof newId === "string") await editItem(actor.parent.items.get(newId));
}

export const ADVANCEMENT_ACTIONS = {
  advance,
  editPrices: ({ type }: ActorModel): Promise<void> => editPrices(gameOf(type)),
};
