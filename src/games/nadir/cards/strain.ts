/** Shock, fatigue and lack of sleep: the card that inflicts one, and the Endurance tests that follow. */
import {
  type Card,
  type CardEffect,
  cardKind,
  dialogCall,
  displayText,
  type EffectSpec,
  giveEffects,
  givenId,
  hasMove,
  isSlotTaken,
  moveOffer,
  type Offer,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { strainLabel } from "../rules/strain.ts";
import { ACTOR } from "./actor.ts";
import { enduranceOdds } from "./fight/compensation.ts";
import { TEST_LATER } from "./moves.ts";
import { STRAIN, STRAIN_DIALOG, type StrainData } from "./types.ts";

/** The next Endurance test for the strains that these effects inflict. One at a time, since a success eases the next. */
export function strainOffers(card: Card, world: World, by: string, effectIds: readonly string[]): Offer[] {
  const actor = ACTOR.find(world, by);
  if (!actor || actor.incapacity()) return [];
  const slotOf = (strain: string): string => `strain:${strain}:${by}`;
  const next = actor.strains.find(
    ({ strain, state, causes }) =>
      state === "open" && causes.some((id) => effectIds.includes(id)) && !isSlotTaken(card, slotOf(strain)),
  );
  if (!next) return [];
  const { strain } = next;
  const label = phrase("NADIR.strain.compensate", { name: strainLabel(strain) });
  const test = { id: slotOf(strain), by, label, icon: "fa-heart-pulse", answer: dialogCall(STRAIN_DIALOG, { strain }) };
  // The end of compensations must not make an old card wait again.
  const wasTested = actor.strainTests[strain].causes.some((id) => effectIds.includes(id));
  if (wasTested || hasMove(card, TEST_LATER, by) || enduranceOdds(world, actor) === 0) return [test];
  const later = { variant: by, by, label: phrase("NADIR.card.testLater"), icon: "fa-forward", declines: true };
  return [{ ...test, awaited: "test" }, moveOffer(TEST_LATER, { ...later, awaited: "test" })];
}

function inflicted({ id, data: { title, strain, period }, targets }: Card<StrainData>): CardEffect[] {
  const effect: EffectSpec = {
    name: title,
    modifiers: [{ kind: "condition", ref: strain, amount: 0, more: 0 }],
    occasion: "always",
    degree: 0,
    ends: period ? "clock" : "never",
    rounds: 1,
    moreRounds: 0,
    period,
  };
  const changes = giveEffects([effect], 0, id);
  return targets.map(({ uuid }) => ({ key: `strain:${uuid}`, actor: uuid, label: strainLabel(strain), changes }));
}

/** The Argyle's card, for a forced march or a night on watch. */
export const strainCard = cardKind(STRAIN, {
  view: ({ data, targets }) => ({
    title: displayText(data.title),
    subtitle: t(data.period ? `NADIR.time.${data.period}.until` : "QUATUOR.effects.ends.never"),
    rows: targets.map(({ uuid, name }) => ({ uuid, name: displayText(name), text: t(strainLabel(data.strain)) })),
  }),
  offers: (card, world) => card.targets.flatMap(({ uuid }) => strainOffers(card, world, uuid, [givenId(card.id, 0)])),
  effects: inflicted,
});
