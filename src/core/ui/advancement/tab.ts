import type { ActorModel } from "../../data/actor-model.ts";
import { gameOf, langRoot } from "../../data/registry.ts";
import { isParty } from "../../engine/party/party.ts";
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

async function shopContext(actor: ActorModel, { client: { world, user } }: SheetTools): Promise<object> {
  const shop = await loadShop(gameOf(actor.type));
  const shelves = shelvesOf(world, shop, actor, await loadCatalogue(shop));
  const hasNoPrice = shelves.every(({ rule }) => rule === "");
  return {
    setsPrices: user.isGM,
    hasNoPrice,
    // A list is folded until it has a price, which would leave nothing in sight.
    shelves: hasNoPrice ? shelves.map((shelf, index) => ({ ...shelf, isOpen: index === 0 })) : shelves,
    footnote: optionalText(`${langRoot(shop.game)}.advance.footnote`),
  };
}

/** The experience earned and spent and, with `hasShop`, all that it can buy. */
export function experienceTab(hasShop: boolean): Tab<ActorModel> {
  return {
    id: "advancement",
    label: "QUATUOR.experience.title",
    template: "advancement/tab",
    fitsWindow: !hasShop,
    isShown: (actor, { editing }) => actor.experience.length > 0 || (editing && !isParty(actor)),
    async context(actor, tools) {
      const [shop] = await Promise.all([
        hasShop ? shopContext(actor, tools) : {},
        windowTemplatesLoaded("advancement"),
      ]);
      const ledger = ledgerOf(tools.client.world, actor);
      return { ...shop, ledger, left: actor.experienceLeft, latest: ledger.find(({ isGain }) => !isGain) };
    },
  };
}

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
