import { ruleFor } from "../../engine/advancement/purchase.ts";
import { type Control, numberInput, textInput } from "../../engine/forms/controls.ts";
import type { Client } from "../../engine/play/client.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { displayText, phraseText, t } from "../../engine/text.ts";
import type { JsonObject } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { parsePrice } from "../../rules/price-input.ts";
import { priceAt, type PriceRule } from "../../rules/prices.ts";
import { Refusal } from "../../rules/refusal.ts";
import { asChanged, fillButton, stepsTable } from "../dialogs/setting-controls.ts";
import type { NamedKind, Shop } from "./shop.ts";

const PREVIEWED_LEVELS = [1, 2, 3, 4];
const MOST_LEVELS = 30;

/** The price of each level, or blank while it is being typed. */
type Table = (number | null)[];

/** For each kind, by its id: a rule in words, or a table. */
type Typed = Record<string, string | Table>;

function readRule({ id, scale = "level" }: NamedKind, typed: string | Table): PriceRule | Refusal {
  if (Array.isArray(typed)) {
    const table = typed.filter((price) => price !== null);
    return { kind: id, typed: table.join(" ; "), terms: [], table };
  }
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
  const named = level <= (kind.levels ?? level) ? kind.levelName?.(level) : undefined;
  return named ?? `${t(kind.listed ?? "QUATUOR.price.level")}\u00a0${level}`;
}

function previewOf(kind: NamedKind, rule: PriceRule | Refusal): string {
  if (rule instanceof Refusal || rule.typed === "") return "";
  if (rule.terms.length === 1) return t("QUATUOR.price.each", { price: priceAt(rule, 1) ?? 0 });
  const rungs = PREVIEWED_LEVELS.map((level) => {
    const price = priceAt(rule, level);
    const words = { level: levelName(kind, level) };
    return price === undefined ? t("QUATUOR.price.noRung", words) : t("QUATUOR.price.rung", { ...words, price });
  });
  return rungs.join(" · ");
}

/** The table starts from the prices that the words give, so that nothing typed is lost on the way. */
function asTable(rule: PriceRule | Refusal): Table {
  if (rule instanceof Refusal || rule.typed === "") return [null];
  return rule.table.length > 0 ? rule.table : PREVIEWED_LEVELS.map((level) => priceAt(rule, level) ?? null);
}

function wordsInput(kind: NamedKind, typed: string): Control {
  const { id, title, scale } = kind;
  const rule = readRule(kind, typed);
  const hint = [previewOf(kind, rule), kind.hint].filter(Boolean).join("\n");
  const toTable = fillButton(`table:${id}`, "QUATUOR.price.byLevel", "fa-table-list", { [id]: asTable(rule) });
  return textInput(id, title, { hint, placeholder: "QUATUOR.price.none", buttons: scale === "flat" ? [] : [toTable] });
}

function tableInput(kind: NamedKind, { length }: Table): Control {
  const { id, title, hint } = kind;
  const header = t("QUATUOR.price.column");
  const table = stepsTable(id, title, {
    columns: [{ header, input: numberInput(id, header, { min: 0, max: LIMITS.experience }) }],
    length,
    most: kind.levels ?? MOST_LEVELS,
    rowLabel: (index) => levelName(kind, index + 1),
  });
  const toWords = fillButton(`words:${id}`, "QUATUOR.price.byFormula", "fa-square-root-variable", { [id]: "" });
  return { ...table, hint, buttons: [toWords, ...(table.buttons ?? [])] };
}

function usualText({ rules }: Shop, kind: string): string {
  return displayText(rules.usualPrices?.find((rule) => rule.kind === kind)?.typed ?? "");
}

function priceInput(shop: Shop, kind: NamedKind, typed: string | Table): Control {
  const input = Array.isArray(typed) ? tableInput(kind, typed) : wordsInput(kind, typed);
  const usual = usualText(shop, kind.id);
  const defaults: JsonObject = { [kind.id]: usual };
  return usual && typed !== usual ? asChanged(input, t("QUATUOR.table.usual", { usual }), defaults) : input;
}

/** Only what differs from the game's own prices, which thus stay in each user's language. */
function changedRules(shop: Shop, values: Typed): PriceRule[] {
  const changed = shop.kinds.filter(({ id }) => values[id] !== usualText(shop, id));
  return changed.map((kind) => {
    const rule = readRule(kind, values[kind.id] ?? "");
    if (!(rule instanceof Refusal)) return rule;
    throw new Refusal("QUATUOR.price.refuse.of", { name: kind.title, reason: phraseText(rule), input: kind.id });
  });
}

function asTyped(rule: PriceRule | undefined): string | Table {
  return rule?.table.length ? rule.table : displayText(rule?.typed ?? "");
}

/** The rules to store, or undefined when the GM gives up. */
export async function askPrices(client: Client, shop: Shop): Promise<PriceRule[] | undefined> {
  const result = await showForm<Typed>(client, {
    title: "QUATUOR.price.title",
    text: "QUATUOR.price.text",
    submit: "QUATUOR.dialog.save",
    isPage: true,
    initial: Object.fromEntries(shop.kinds.map(({ id }) => [id, asTyped(ruleFor(client.world, shop.rules, id))])),
    controls: (values) => shop.kinds.map((kind) => priceInput(shop, kind, values[kind.id] ?? "")),
    check: (values) => changedRules(shop, values),
  });
  return result ? changedRules(shop, result.values) : undefined;
}
