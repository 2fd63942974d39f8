import { text } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import { itemOf } from "../actors/actor.ts";
import { cardType } from "../cards/card.ts";
import { type CardKind, cardKind, type CardRules } from "../cards/kind.ts";
import type { GameLogic } from "../game.ts";
import { t } from "../text.ts";
import { requireActor } from "../world.ts";
import type { PowerRules } from "./rules.ts";
import { withPower } from "./with-power.ts";
import { type CastPower, POWER } from "./working.ts";

interface UseData {
  game: string;
  /** The id of the item of which one is used up; blank for one that lasts. */
  consumes: string;
  power: CastPower[];
}

export const USE = cardType<UseData>("use", { game: text(), consumes: text(), power: POWER });

const USE_RULES: CardRules<UseData> = {
  check({ actor, data }, world) {
    const item = data.consumes ? itemOf(requireActor(world, actor), data.consumes) : undefined;
    if (data.consumes && !item) throw new Refusal("QUATUOR.refuse.itemGone");
    if (item?.isAvailable === false) throw new Refusal("QUATUOR.power.noneLeft", { name: item.name });
  },
  view: ({ data }) => ({
    title: data.power[0]?.name ?? "",
    declared: data.consumes ? [t("QUATUOR.power.consumed")] : [],
  }),
  effects({ data }) {
    if (!data.consumes) return [];
    const changes = [{ op: "add", item: data.consumes, path: "quantity", by: -1 } as const];
    return [{ key: "consumed", label: "QUATUOR.power.use", paid: true, changes }];
  },
};

/** An item that works with no roll, in one of these games: a potion, a charm, an inborn gift. */
export function useKind(games: readonly GameLogic[]): CardKind<UseData> {
  function rulesOf(data: UseData): PowerRules {
    const rules = games.find(({ id }) => id === data.game)?.powers;
    if (!rules) throw new Refusal("QUATUOR.refuse.malformed");
    return rules;
  }
  return cardKind(USE, withPower(USE_RULES, { rulesOf, levelOf: () => 0 }));
}
