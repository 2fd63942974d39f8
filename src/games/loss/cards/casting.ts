import {
  type ActorState,
  type Card,
  cardKind,
  type CardRules,
  type CastPower,
  grown,
  isHelpful,
  t,
  withPower,
} from "../../../core/engine/index.ts";
import { Refusal, refuseIf } from "../../../core/rules/index.ts";
import { inspirationsOf } from "./actor.ts";
import { type Backlash, backlashEffects, backlashNotes } from "./bank.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "./betrayal.ts";
import { rolledView, targetView, verdictOf } from "./declaration-view.ts";
import {
  checkDeclaration,
  costEffect,
  difficultyInput,
  modifierInput,
  outcomeOf,
  testDice,
  usedEffects,
} from "./declaration.ts";
import { powers } from "./effects.ts";
import { exploitOffers } from "./fight/exploit-offers.ts";
import { type Exploit, exploitEffects, exploitNotes, staleExploitMoves } from "./fight/exploit.ts";
import { chantLabel } from "./labels.ts";
import { requireMethodAllowed } from "./no-roll.ts";
import { payPoints, whyCannotPay } from "./fight/points.ts";
import { CASTING, type CastingData } from "./types.ts";

type Casting = Card<CastingData>;

/** Whether raises make it do more. */
function grows({ working, effects }: CastPower): boolean {
  const { targets, dice, amount, moreDifficulty } = working;
  const gains = effects.flatMap(({ modifiers, moreRounds }) => [moreRounds, ...modifiers.map(({ more }) => more)]);
  return [targets.more, dice.more, amount.more, moreDifficulty, ...gains].some((more) => more !== 0);
}

/** The same points cannot both inspire it and pay for it. */
export function requireInspirationsLeft(
  actor: ActorState | undefined,
  { power, virtue, inspirations }: CastingData,
): void {
  const pool = inspirationsOf(actor, virtue);
  for (const { working, level } of power.filter((each) => each.working.pool === `inspirations.${virtue}`)) {
    const price = grown(working.cost, level ?? 0);
    if (price + inspirations > pool) throw new Refusal("LOSS.refuse.pool", { pool });
  }
}

/** Raises that make the power grow are spent on that. Any others are an Exploit like another. */
function exploitOf(card: Casting): Exploit | undefined {
  const earned = card.data.power.some(grows) ? 0 : outcomeOf(card).effects;
  return earned > 0 ? { owner: card.actor, foes: [], earned, menu: "plain" } : undefined;
}

/** Those whom it was to help are no opponents, so its failure goes to the GM. */
function backlashOf(card: Casting): Backlash {
  const foes = card.data.power.some((power) => !isHelpful(powers, power))
    ? card.targets.filter(({ uuid }) => uuid !== card.actor)
    : [];
  return { count: outcomeOf(card).backlash, foes };
}

const rules: CardRules<CastingData> = {
  dice: testDice,
  canRetarget: true,
  corrections: () => [difficultyInput(), modifierInput()],
  staleMoves: (card) => staleExploitMoves(card, exploitOf(card)),

  check(card, world) {
    requireMethodAllowed(world, card, "casting");
    checkDeclaration(world, card.actor, card.data);
    requireInspirationsLeft(world.actor(card.actor), card.data);
    refuseIf(whyCannotPay(world, card.actor, card.data.cost));
  },

  view: (card, _world, viewer) => ({
    ...rolledView(card),
    subtitle: t(chantLabel("title")),
    target: targetView(card.data),
    verdict: verdictOf(outcomeOf(card), true),
    outcome: [
      ...backlashNotes(card, backlashOf(card)),
      ...exploitNotes(card, exploitOf(card), viewer),
      ...betrayalNotes(card),
    ],
  }),

  offers: (card, world) => [...exploitOffers(card, world, exploitOf(card)), ...betrayalOffers(card, world)],

  effects: (card) => [
    costEffect(card, payPoints(card, card.data.cost)),
    usedEffects(card.data),
    ...backlashEffects(card, backlashOf(card)),
    ...exploitEffects(card, exploitOf(card)),
    ...betrayalEffects(card),
  ],
};

function levelOf(card: Casting): number | undefined {
  const { success, effects } = outcomeOf(card);
  return success ? effects : undefined;
}

/** A named effect of the Chant, as it is sung. */
export const castingCard = cardKind(CASTING, withPower(rules, { rulesOf: () => powers, levelOf }));
