import type { ActorState } from "../../engine/actors/actor.ts";
import type { DocumentSource } from "../../engine/actors/changes.ts";
import { ADVANCE, buy, priceOf, type PurchaseInput, requireWare } from "../../engine/advancement/purchase.ts";
import { stepNote, type Ware } from "../../engine/advancement/wares.ts";
import { heading, numberInput, textInput } from "../../engine/forms/controls.ts";
import type { Client } from "../../engine/play/client.ts";
import { followWorld } from "../../engine/play/follow-world.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { iconPath } from "../../engine/system.ts";
import { t } from "../../engine/text.ts";
import { requireActor } from "../../engine/world.ts";
import { setValueAt } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ruleText } from "./shelves.ts";
import type { Shop } from "./shop.ts";

/** What was clicked, as its row showed it. */
export interface Wanted extends Pick<PurchaseInput, "ware" | "level" | "price"> {
  /** The catalogue's entry. An acquisition with none is named by its buyer. */
  entry?: DocumentSource | undefined;
}

interface PurchaseValues {
  name: string;
  listed: number | null;
  detail: string;
  price: number | null;
}

function textOf({ experienceLeft: left }: ActorState, ware: Ware): string {
  const what = ware.step?.to ? stepNote(ware.name, ware.step.to) : ware.name;
  return what ? t("QUATUOR.advance.dialog", { what, left }) : t("QUATUOR.advance.left", { left });
}

async function askPurchase(
  client: Client,
  shop: Shop,
  actor: ActorState,
  wanted: PurchaseInput,
): Promise<PurchaseInput | null> {
  const { world } = client;
  const { rules } = shop;
  const ware = requireWare(rules, actor, wanted);
  const kind = shop.kinds.find(({ id }) => id === ware.kind);
  const listedAt = rules.acquisitions?.(actor).find((each) => each.kind === ware.kind)?.listedAt;
  const hasRule = ruleText(world, shop, ware.kind) !== "";
  const asksListed = listedAt !== undefined && ware.level === 0 && hasRule;

  function withValues({ name, listed, detail, price }: PurchaseValues): PurchaseInput {
    const item = { ...structuredClone(wanted.item), name };
    if (asksListed) setValueAt(item, `system.${listedAt}`, listed ?? 0);
    const input = { ware: wanted.ware, level: ware.step ? (wanted.level ?? null) : null, price, detail, item };
    return { ...input, price: setPriceOf(input) ?? price };
  }
  function setPriceOf(input: PurchaseInput): number | undefined {
    return priceOf(world, rules, requireWare(rules, actor, input));
  }

  const result = await showForm<PurchaseValues>(client, {
    title: t("QUATUOR.advance.buying", { kind: kind?.title ?? "" }),
    text: textOf(actor, ware),
    submit: "QUATUOR.advance.buy",
    initial: { name: ware.name, listed: null, detail: ware.asks?.initial ?? "", price: null },
    controls(values) {
      const price = setPriceOf(withValues(values));
      const awaitsListed = asksListed && !values.listed;
      return [
        ware.name === "" && textInput("name", "QUATUOR.advance.name"),
        asksListed && numberInput("listed", kind?.listed ?? "", { min: 1, required: true }),
        ware.asks && textInput("detail", ware.asks.label, { hint: ware.asks.hint }),
        price !== undefined && heading(t("QUATUOR.advance.priced", { price })),
        price === undefined &&
          !awaitsListed &&
          numberInput("price", "QUATUOR.advance.price", {
            min: 0,
            max: LIMITS.experience,
            required: true,
            hint: "QUATUOR.advance.agreeHint",
          }),
      ];
    },
    // It only describes the changes, so this writes nothing.
    check(values) {
      if (asksListed && !values.listed) throw new Refusal("QUATUOR.refuse.required", { name: kind?.listed ?? "" });
      buy(world, rules, actor, withValues(values));
    },
  });
  return result && withValues(result.values);
}

/**
 * Buys at once when the row said it all. Otherwise it first asks for what is missing: a price, a name, a teacher.
 * Gives what was bought, or null when the buyer gives up.
 */
export async function purchase(
  client: Client,
  shop: Shop,
  buyer: ActorState,
  wanted: Wanted,
): Promise<PurchaseInput | null> {
  const { entry, ...shown } = wanted;
  const type = shop.rules.acquisitions?.(buyer).find(({ kind }) => kind === wanted.ware)?.type;
  const blank = { name: "", img: iconPath(shop.game.items[type ?? ""]?.icon ?? ""), system: {} };
  const input = { ...shown, item: type ? { ...blank, ...entry, _id: client.newId() } : {} };
  const { asks } = requireWare(shop.rules, requireActor(client.world, buyer.uuid), input);
  const settled =
    input.price === null || asks
      ? await followWorld(client, (live) => askPurchase(live, shop, requireActor(live.world, buyer.uuid), input))
      : input;
  if (settled) await sendCommand(client, buyer, ADVANCE, settled);
  return settled;
}
