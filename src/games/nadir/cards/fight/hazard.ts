import { cardKind, displayText, draftOf, type HazardRules, t } from "../../../../core/engine/index.ts";
import { enduranceOffers } from "./compensation.ts";
import { damageInput } from "../inputs.ts";
import { HAZARD } from "../types.ts";
import { staleWounds, woundEffects, woundOffers, woundTexts } from "./wounding.ts";

/** Wound levels that come from no attack, so nothing is rolled and nobody reacts. */
export const hazardCard = cardKind(HAZARD, {
  canRetarget: true,
  corrections: () => [damageInput],
  staleMoves: (card) => staleWounds(card, card.targets),

  view: (card, _world, viewer) => ({
    title: displayText(card.data.title),
    subtitle: t("NADIR.wounds.levels", { count: card.data.damage }),
    declared: card.data.ignoresArmour ? [t("NADIR.card.ignoresArmour")] : [],
    rows: card.targets.map(({ uuid, name }) => {
      const text = woundTexts(card, uuid, viewer).join(" · ");
      if (!text) return { uuid, name: displayText(name), text: t("QUATUOR.damage.pending") };
      return { uuid, name: displayText(name), text, tone: "failure" };
    }),
  }),
  offers: (card, world) => [...woundOffers(card, world, card.targets), ...enduranceOffers(card, world)],
  effects: woundEffects,
});

export const hazard: HazardRules = {
  amountLabel: "NADIR.field.damage",
  draft: (_world, { name, amount, ignoresArmour, targets }) =>
    draftOf(HAZARD, { title: name, damage: amount, ignoresArmour }, { targets }),
};
