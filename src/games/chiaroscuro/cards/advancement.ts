import { type AdvancementRules, changesTo, priceRules, scoreWare, t, type Ware } from "../../../core/engine/index.ts";
import { CHARACTERISTICS, SCORE, SIDES } from "../rules/characteristics.ts";
import type { ChiaroscuroActor } from "./actor.ts";
import { ARCANE, itemsOf, LORE, type Lore, type LoreData, MYSTERE, SKILL } from "./items.ts";
import { aspectLabel, characteristicLabel, rankLabel } from "./labels.ts";

function kindOf(lore: Lore): string {
  if (ARCANE.is(lore)) return "arcane";
  return MYSTERE.is(lore) ? "mystere" : "power";
}

/** Paying for it only opens the way to its learning roll. */
function loreWare(lore: Lore): Ware {
  const { id, name } = lore;
  const loreChange = changesTo<LoreData>(id);
  const refund = [loreChange.set("bought", false), loreChange.set("learnt", false)];
  return {
    id,
    kind: kindOf(lore),
    name,
    level: 1,
    asks: { label: "CHIAROSCURO.field.teacher", initial: lore.teacher, hint: "CHIAROSCURO.advance.loreHint" },
    purchase: (teacher) => ({
      note: name,
      changes: [loreChange.set("bought", true), loreChange.set("teacher", teacher)],
      // The price can still be refunded once the lore has left the sheet.
      refund: refund.map((change) => ({ ...change, loose: true })),
    }),
  };
}

export const advancement: AdvancementRules<ChiaroscuroActor> = {
  prices: priceRules("chiaroscuro"),
  wares(actor) {
    const ranks = { wordFor: (rank: number) => t(rankLabel(rank)) };
    const unstudied = itemsOf(actor, LORE).filter(({ bought, learnt }) => !bought && !learnt);
    return [
      ...CHARACTERISTICS.map((id) =>
        scoreWare("characteristic", actor, `characteristics.${id}`, characteristicLabel(id), { best: SCORE.most }),
      ),
      ...SIDES.map((side) => scoreWare("aspect", actor, `aspect.${side}`, aspectLabel(side))),
      ...itemsOf(actor, SKILL).map((skill) => scoreWare("skill", skill, "rank", skill.name, ranks)),
      ...unstudied.map(loreWare),
    ];
  },
};
