import type { GameModels } from "../../data/game.ts";
import { langRoot } from "../../data/registry.ts";
import type { AdvancementRules } from "../../engine/advancement/wares.ts";
import { optionalText, t } from "../../engine/text.ts";
import { Refusal } from "../../rules/refusal.ts";
import { loadSheet } from "../games.ts";
import type { AdvancementView, PriceKind } from "./types.ts";

export interface NamedKind extends PriceKind {
  title: string;
  hint: string | undefined;
}

/** A game's advancement, with all that its windows show of it. */
export interface Shop {
  game: GameModels;
  rules: AdvancementRules;
  view: AdvancementView;
  kinds: NamedKind[];
}

export async function loadShop(game: GameModels | undefined): Promise<Shop> {
  const rules = game?.advancement;
  const view = game && (await loadSheet(`${game.id}Character`))?.advancement;
  if (!game || !rules || !view) throw new Refusal("QUATUOR.advance.refuse.gone");
  const kinds = view.kinds.map((kind) => ({
    ...kind,
    title: t(`${langRoot(game)}.advance.${kind.id}.name`),
    hint: optionalText(`${langRoot(game)}.advance.${kind.id}.hint`),
  }));
  return { game, rules, view, kinds };
}
