import { addMark, type Card, type CardEffect, cardKind, t, type World } from "../../../core/engine/index.ts";
import { Refusal, refuseIf } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { MARKS } from "../rules/round.ts";
import { strainLabel } from "../rules/strain.ts";
import { ACTOR } from "./actor.ts";
import { requireStrainToTest } from "./assemble/test.ts";
import { enduranceEffects, strainEffects } from "./fight/endurance.ts";
import { rollCorrections } from "./inputs.ts";
import { relyOnInHand } from "./items.ts";
import { diceOf, outcomeOf, rollEffects, validateRoll } from "./roll-data.ts";
import { rollView } from "./roll-view.ts";
import { whyNoDefence } from "./fight/round-state.ts";
import { requireParryingWeapon } from "./thresholds.ts";
import { TEST, type TestData } from "./types.ts";

function requireWoundToTest(world: World, { actor, data: { wound } }: Card<TestData>): void {
  if (!wound) return;
  if (!ACTOR.find(world, actor)?.wounds[wound]) throw new Refusal("NADIR.refuse.noOpenWound");
  if (wound === "tested" && !world.house(HOUSE).enduranceRetries) throw new Refusal("NADIR.refuse.alreadyTested");
}

function reactionEffects(card: Card<TestData>): CardEffect[] {
  if (!card.data.usesAction) return [];
  return [{ key: "reaction", label: "NADIR.action.react", changes: addMark(card, MARKS.react, 1), paid: true }];
}

/** The drawing of a weapon cannot be undone once it has parried. */
function parryEffects({ combat, data: { weaponId } }: Card<TestData>): CardEffect[] {
  if (!combat || !weaponId) return [];
  return [{ key: "parry", label: "NADIR.reaction.parry", changes: [relyOnInHand(weaponId)], paid: true }];
}

export const testCard = cardKind(TEST, {
  dice: diceOf,
  corrections: rollCorrections,

  check(card, world) {
    validateRoll(world, card.actor, card.data);
    const actor = ACTOR.find(world, card.actor);
    if (actor && card.data.reaction) refuseIf(whyNoDefence(world, actor));
    if (actor && card.data.weaponId) requireParryingWeapon(actor, card.data.weaponId);
    if (actor && card.data.strain) requireStrainToTest(world, actor, card.data.strain);
    requireWoundToTest(world, card);
  },

  view(card, _world, viewer) {
    const view = rollView(card, viewer);
    const { wound, strain, reaction, usesAction } = card.data;
    if (reaction) view.subtitle = t(`NADIR.reaction.${reaction}`);
    if (usesAction) view.declared.push(t("NADIR.card.paidReaction"));
    if (wound) {
      view.subtitle = t("NADIR.wounds.compensate");
      view.outcome.push(t(outcomeOf(card).success ? "NADIR.card.compensated" : "NADIR.card.stillOpen"));
    }
    if (strain) {
      const words = { name: strainLabel(strain) };
      view.subtitle = t("NADIR.strain.compensate", words);
      view.summary = t(outcomeOf(card).success ? "NADIR.strain.eased" : "NADIR.strain.remains", words);
      view.outcome.push(view.summary);
    }
    return view;
  },

  effects: (card) => [
    ...rollEffects(card.data),
    ...reactionEffects(card),
    ...parryEffects(card),
    ...enduranceEffects(card),
    ...strainEffects(card),
  ],
});
