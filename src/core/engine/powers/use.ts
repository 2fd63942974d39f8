import { count, flag, group, jsonObject, list, text } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import { itemOf } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { type Card, cardType } from "../cards/card.ts";
import { type CardEffect, type CardKind, cardKind, type CardRules } from "../cards/kind.ts";
import type { CardView } from "../cards/view.ts";
import type { GameLogic } from "../game.ts";
import { t } from "../text.ts";
import { requireActor, type World } from "../world.ts";
import { turnFacts } from "./describe.ts";
import type { PowerRules, TurnCost } from "./rules.ts";
import { withPower } from "./with-power.ts";
import { type CastPower, POWER } from "./working.ts";

interface UseData {
  game: string;
  item: string;
  /** One of it is used up. */
  consumes: boolean;
  turn: TurnCost;
  power: CastPower[];
}

export const USE = cardType<UseData>("use", {
  game: text(),
  item: text(),
  consumes: flag(),
  turn: group<TurnCost>({ actions: count(), changes: list(jsonObject<Change>()) }),
  power: POWER,
});

function checkUse({ actor: uuid, data }: Card<UseData>, world: World, rules: PowerRules): void {
  const actor = requireActor(world, uuid);
  const item = itemOf(actor, data.item);
  if (!item) throw new Refusal("QUATUOR.refuse.itemGone");
  if (!item.isAvailable) throw new Refusal("QUATUOR.power.noneLeft", { name: item.name });
  rules.turnCost?.(world, actor, item);
}

function useView({ data }: Card<UseData>, rules: PowerRules): CardView {
  const consumed = data.consumes ? [t("QUATUOR.power.consumed")] : [];
  return { title: data.power[0]?.name ?? "", declared: [...consumed, ...turnFacts(rules, data.turn)] };
}

function useEffects({ data: { item, consumes, turn } }: Card<UseData>): CardEffect[] {
  const consumed: Change[] = consumes ? [{ op: "add", item, path: "quantity", by: -1 }] : [];
  return [{ key: "used", label: "QUATUOR.power.use", paid: true, changes: [...consumed, ...turn.changes] }];
}

/** An item that works with no roll, in one of these games: a potion, a charm, an inborn gift. */
export function useKind(games: readonly GameLogic[]): CardKind<UseData> {
  function rulesOf(data: UseData): PowerRules {
    const rules = games.find(({ id }) => id === data.game)?.powers;
    if (!rules) throw new Refusal("QUATUOR.refuse.malformed");
    return rules;
  }
  const own: CardRules<UseData> = {
    check(card, world) {
      checkUse(card, world, rulesOf(card.data));
    },
    view: (card) => useView(card, rulesOf(card.data)),
    effects: useEffects,
  };
  return cardKind(USE, withPower(own, { rulesOf, levelOf: () => 0 }));
}
