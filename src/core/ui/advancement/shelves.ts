/** The rows of the Advancement tab: all that an actor could buy, by kind, with prices and odds. */
import type { ActorState } from "../../engine/actors/actor.ts";
import type { DocumentSource } from "../../engine/actors/changes.ts";
import { hasTwinOf, itemWare, priceOf, ruleFor } from "../../engine/advancement/purchase.ts";
import type { Acquisition, Ware } from "../../engine/advancement/wares.ts";
import { compareNames, displayText, percent, t } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { oddsGain } from "./odds.ts";
import type { NamedKind, Shop } from "./shop.ts";

export interface WareRow {
  ware: string;
  /** The id of the catalogue's entry, for an acquisition. */
  entry: string;
  name: string;
  note: string;
  level: number;
  /** Blank when the GM has set none. */
  price: number | "";
  /** `difficulty` is blank when it is the usual one. */
  odds: { text: string; difficulty: string; hint: string } | undefined;
  /** Undefined at the top of a scale. */
  button: { text: string; label: string; blocked: string } | undefined;
}

export interface Shelf {
  kind: string;
  title: string;
  /** The GM's rule; blank for none. */
  rule: string;
  rows: WareRow[];
  folded: WareRow[];
  isOpen: boolean;
  /** It ends with a button for an item that is in no catalogue. */
  takesOthers: boolean;
}

function oddsView(world: World, { game, view }: Shop, actor: ActorState, ware: Ware): WareRow["odds"] {
  const test = ware.isAtBest ? undefined : view.usualTest?.(world, actor, ware);
  const gain = test && oddsGain(test);
  // A step too small to show, as on a test that stays hopeless, would read "0% → 0%".
  if (!gain || percent(gain.before) === percent(gain.after)) return undefined;
  const words = { name: test.name, label: game.test.difficultyLabel, difficulty: gain.difficulty };
  return {
    text: `${percent(gain.before)} → ${percent(gain.after)}`,
    difficulty: gain.isUsual ? "" : t("QUATUOR.advance.oddsAt", words),
    hint: t(test.difficulties.length > 1 ? "QUATUOR.advance.oddsAgainst" : "QUATUOR.advance.oddsOf", words),
  };
}

function buttonFor({ experienceLeft }: ActorState, { name, asks }: Ware, price: number | undefined): WareRow["button"] {
  if (price === undefined) {
    return { text: t("QUATUOR.advance.agree"), label: t("QUATUOR.advance.agreeOn", { name }), blocked: "" };
  }
  const missing = price > 0 ? price - experienceLeft : 0;
  return {
    text: t("QUATUOR.advance.cost", { price }) + (asks ? "…" : ""),
    label: t("QUATUOR.advance.buyFor", { name, price }),
    blocked: missing > 0 ? t("QUATUOR.advance.missing", { count: missing }) : "",
  };
}

function noteOn({ step, isAtBest, doubled, level }: Ware, { listed }: NamedKind): string {
  if (step && isAtBest) return t("QUATUOR.advance.atBest", { score: step.from });
  const facts = [step && `${step.from} → ${step.to}`, listed && level > 0 && `${t(listed)} ${level}`];
  return [...facts, doubled && t(doubled)].filter(Boolean).join(" · ");
}

function rowOf(world: World, shop: Shop, actor: ActorState, kind: NamedKind, ware: Ware, entry = ""): WareRow {
  const price = priceOf(world, shop.rules, ware);
  return {
    ware: ware.id,
    entry,
    name: displayText(ware.name),
    note: noteOn(ware, kind),
    level: ware.level,
    price: price ?? "",
    odds: oddsView(world, shop, actor, ware),
    button: ware.isAtBest ? undefined : buttonFor(actor, ware, price),
  };
}

function entriesFor(actor: ActorState, { type }: Acquisition, catalogue: readonly DocumentSource[]): DocumentSource[] {
  const entries = catalogue.filter((entry) => entry.type === type && !hasTwinOf(actor, type, entry));
  return entries.sort((first, second) => compareNames(first.name, second.name));
}

/** Blank when the kind has no price. */
export function ruleText(world: World, { rules }: Shop, kind: string): string {
  return displayText(ruleFor(world, rules, kind)?.typed ?? "");
}

/** The kinds that have a price come first. */
export function shelvesOf(world: World, shop: Shop, actor: ActorState, catalogue: readonly DocumentSource[]): Shelf[] {
  const wares = shop.rules.wares(actor);
  const acquisitions = shop.rules.acquisitions?.(actor) ?? [];
  const shelves = shop.kinds.map((kind): Shelf => {
    const { id, title } = kind;
    const acquisition = acquisitions.find((each) => each.kind === id);
    const all = acquisition
      ? entriesFor(actor, acquisition, catalogue).map((entry) =>
          rowOf(world, shop, actor, kind, itemWare(actor, acquisition, entry), entry._id),
        )
      : wares.filter((ware) => ware.kind === id).map((ware) => rowOf(world, shop, actor, kind, ware));
    const begun = all.filter(({ level }) => !kind.foldsFirstLevel || level > 1);
    const rows = begun.length > 0 ? begun : all;
    const rule = ruleText(world, shop, id);
    return {
      kind: id,
      title,
      rule: /^\d+$/.test(rule) ? t("QUATUOR.advance.cost", { price: rule }) : rule,
      rows,
      folded: all.filter((row) => !rows.includes(row)),
      isOpen: rule !== "" && (begun.length > 0 || !kind.foldsFirstLevel),
      takesOthers: acquisition !== undefined,
    };
  });
  const stocked = shelves.filter(({ rows, takesOthers }) => takesOthers || rows.length > 0);
  return [...stocked.filter(({ rule }) => rule), ...stocked.filter(({ rule }) => !rule)];
}
