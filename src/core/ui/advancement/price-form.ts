import { textInput } from "../../engine/forms/controls.ts";
import type { Client } from "../../engine/play/client.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { displayText, phraseText, t } from "../../engine/text.ts";
import { parsePrice } from "../../rules/price-input.ts";
import { priceAt, type PriceRule } from "../../rules/prices.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ruleText } from "./shelves.ts";
import type { NamedKind, Shop } from "./shop.ts";

const PREVIEWED_LEVELS = [1, 2, 3, 4];

/** The rule typed for each kind, by its id. */
type Typed = Record<string, string>;

function readRule({ id, scale = "level" }: NamedKind, typed: string): PriceRule | Refusal {
  try {
    const price = parsePrice(typed, scale);
    const isBlank = price.terms.length + price.table.length === 0;
    return { kind: id, typed: isBlank ? "" : typed, ...price };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function levelName(kind: NamedKind, level: number): string {
  return kind.levelName?.(level) ?? `${t(kind.listed ?? "QUATUOR.price.level")}\u00a0${level}`;
}

function previewOf(kind: NamedKind, typed: string): string {
  const rule = readRule(kind, typed);
  if (rule instanceof Refusal) return phraseText(rule);
  if (rule.typed === "") return "";
  if (rule.terms.length === 1) return t("QUATUOR.price.each", { price: priceAt(rule, 1) ?? 0 });
  const rungs = PREVIEWED_LEVELS.map((level) => {
    const price = priceAt(rule, level);
    const words = { level: levelName(kind, level) };
    return price === undefined ? t("QUATUOR.price.noRung", words) : t("QUATUOR.price.rung", { ...words, price });
  });
  return rungs.join(" · ");
}

function usualText({ rules }: Shop, kind: string): string {
  return displayText(rules.usualPrices?.find((rule) => rule.kind === kind)?.typed ?? "");
}

/** Only what differs from the game's own prices, which thus stay in each user's language. */
function changedRules(shop: Shop, values: Typed): PriceRule[] {
  const changed = shop.kinds.filter(({ id }) => values[id] !== usualText(shop, id));
  return changed.map((kind) => {
    const rule = readRule(kind, values[kind.id] ?? "");
    if (rule instanceof Refusal)
      throw new Refusal("QUATUOR.price.refuse.of", { name: kind.title, reason: phraseText(rule) });
    return rule;
  });
}

/** The rules to store, or undefined when the GM gives up. */
export async function askPrices(client: Client, shop: Shop): Promise<PriceRule[] | undefined> {
  const result = await showForm<Typed>(client, {
    title: "QUATUOR.price.title",
    text: "QUATUOR.price.text",
    submit: "QUATUOR.dialog.save",
    initial: Object.fromEntries(shop.kinds.map(({ id }) => [id, ruleText(client.world, shop, id)])),
    controls: (values) =>
      shop.kinds.map((kind) => {
        const typed = values[kind.id] ?? "";
        const usual = usualText(shop, kind.id);
        const reminder = usual && typed !== usual && t("QUATUOR.price.usual", { rule: usual });
        const hint = [previewOf(kind, typed), kind.hint, reminder].filter(Boolean).join("\n");
        return textInput(kind.id, kind.title, { hint, placeholder: "QUATUOR.price.none" });
      }),
    check: (values) => changedRules(shop, values),
  });
  return result ? changedRules(shop, result.values) : undefined;
}
