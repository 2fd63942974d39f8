import {
  asCard,
  type Card,
  cardKind,
  type CardView,
  displayText,
  setStatus,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { COSTS } from "../rules/phases.ts";
import { ACTOR } from "./actor.ts";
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
import { attackBehind, callsForDefence, withPresentTerms } from "./fight/exchange.ts";
import { exploitOffers } from "./fight/exploit-offers.ts";
import { type Exploit, exploitEffects, exploitNotes, menuOf, staleExploitMoves } from "./fight/exploit.ts";
import { defenceLabel, woundLabel } from "./labels.ts";
import { requireMethodAllowed, secretResister } from "./no-roll.ts";
import { payPoints, whyNoDefence } from "./fight/points.ts";
import type { TestRole } from "./test-context.ts";
import { ATTACK, TEST, type TestData } from "./types.ts";
import { consciousReliance, whyNoConsciousTest } from "./fight/consciousness.ts";

function roleOf({ purpose }: TestData): TestRole {
  if (purpose === "opposed") return "opposition";
  return purpose || "test";
}

function exploitOf(card: Card<TestData>): Exploit | undefined {
  const earned = outcomeOf(card).effects;
  return earned > 0 ? { owner: card.actor, foes: card.targets, earned, menu: menuOf(card.data) } : undefined;
}

function backlashOf(card: Card<TestData>): Backlash {
  return { count: outcomeOf(card).backlash, foes: card.targets };
}

function requireDefence(card: Card<TestData>, world: World): void {
  const defence = card.data.title === defenceLabel("parry") ? "parry" : "dodge";
  const isShot = asCard(card.parent, ATTACK)?.data.ranged ?? false;
  refuseIf(whyNoDefence(world, ACTOR.require(world, card.actor), defence, isShot));
}

function resultView(card: Card<TestData>, viewer: Viewer): Pick<CardView, "target" | "verdict"> {
  const { purpose, difficulty, passive } = card.data;
  // When nobody bid there is nothing to meet: the higher total wins.
  if (purpose === "opposed" && difficulty <= 0) return {};
  const attack = attackBehind(card);
  // The number to meet would give away the total of an attack that this viewer may not know.
  if (attack && !viewer.knowsOutcome(attack)) return { verdict: verdictOf(outcomeOf(card), false) };
  const resister = secretResister(viewer, passive, card.targets);
  // The grade would give a secret difficulty away.
  const isGraded = purpose === "" && !resister;
  return { target: { ...targetView(card.data), private: resister }, verdict: verdictOf(outcomeOf(card), isGraded) };
}

/** The bids set that of an opposed test, the attack that of a defence, and the power that of a resistance. */
function hasOwnDifficulty(card: Card<TestData>): boolean {
  return !["opposed", "resistance"].includes(card.data.purpose) && !attackBehind(card);
}

function consciousNotes(card: Card<TestData>): string[] {
  if (card.data.purpose !== "conscious") return [];
  return [t(woundLabel(outcomeOf(card).success ? "awake" : "faints"))];
}

/** A test of one's own, a defence, a resistance, the test to stay conscious, or the roll that ends a bidding. */
export const testCard = cardKind(TEST, {
  dice: testDice,
  canRetarget: true,
  allowsHelpless: ({ data }) => data.purpose === "conscious",
  hidesFromTargets: ({ data }) => data.passive,
  corrections: (card) => (hasOwnDifficulty(card) ? [difficultyInput(), modifierInput()] : [modifierInput()]),
  staleMoves: (card) => staleExploitMoves(card, exploitOf(card)),
  stillStands: ({ data, parent }) => data.purpose !== "defence" || !parent || callsForDefence(parent),

  check(card, world) {
    requireMethodAllowed(world, card, roleOf(card.data), card.data.passive);
    checkDeclaration(world, card.actor, card.data);
    if (card.data.purpose === "defence") requireDefence(card, world);
    if (card.data.purpose === "conscious") refuseIf(whyNoConsciousTest(ACTOR.require(world, card.actor)));
  },

  view: (card, _world, viewer) => ({
    ...rolledView(card),
    ...resultView(withPresentTerms(card), viewer),
    subtitle: card.targets.map(({ name }) => displayText(name)).join(", "),
    summary: consciousNotes(card)[0],
    outcome: [
      ...consciousNotes(card),
      ...backlashNotes(card, backlashOf(card)),
      ...exploitNotes(card, exploitOf(card), viewer),
      ...betrayalNotes(card),
    ],
  }),

  offers: (card, world) => [...exploitOffers(card, world, exploitOf(card)), ...betrayalOffers(card, world)],

  effects(card) {
    const { purpose, title } = card.data;
    const faints = purpose === "conscious" && !outcomeOf(card).success;
    return [
      costEffect(card, purpose === "defence" ? payPoints(card, COSTS.defend) : []),
      usedEffects(card.data),
      { key: "faint", label: title, changes: faints ? [setStatus("unconscious")] : [] },
      ...(purpose === "conscious" ? [consciousReliance(card)] : []),
      ...backlashEffects(card, backlashOf(card)),
      ...exploitEffects(card, exploitOf(card)),
      ...betrayalEffects(card),
    ];
  },
});
