/** The raises that an actor brings to a test: from an Archétype, a specialisation or the bank. */
import { type ActorRef, entryText, findSkill } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import { appliesTo, type Occasion } from "../rules/bank.ts";
import type { BankEntry, LossActor } from "./actor.ts";
import type { Archetype, Skill } from "./items.ts";
import { isCombat, isReaction, type TestContext } from "./test-context.ts";
import type { TestScores } from "./test-scores.ts";

/** Free raises that the player may tick. */
export interface RaiseSource extends Part {
  id: string;
}

const SPECIALISATION = "specialisation";

function occasionKind({ role, stake }: TestContext): Occasion["kind"] {
  if (role === "defence") return "defence";
  return isReaction(role) || stake ? "reaction" : "action";
}

/** The entries of the actor's bank that bear on this test. */
export function bankFor(actor: LossActor, context: TestContext, foes: readonly ActorRef[]): BankEntry[] {
  const occasion = {
    kind: occasionKind(context),
    isCombat: isCombat(context.role),
    foes: foes.map(({ uuid }) => uuid),
  };
  return actor.bank.filter((entry) => appliesTo(entry, occasion));
}

function covers({ skills }: LossActor, { categories, talents }: Archetype, skill: Skill): boolean {
  return categories.includes(skill.category) || talents.some((ref) => findSkill(skills, ref)?.id === skill.id);
}

function skillSources(actor: LossActor, { skill, specialisation }: TestScores): RaiseSource[] {
  const archetypes = actor.archetypes.filter((archetype) => skill && covers(actor, archetype, skill));
  const sources = archetypes.map(({ id, name, raises }) => ({ id, label: name, value: raises }));
  if (specialisation) sources.push({ id: SPECIALISATION, label: specialisation, value: 1 });
  return sources;
}

function sourceOf({ id, source, count }: BankEntry): RaiseSource {
  return { id, label: entryText("loss", source), value: count };
}

/** It is lost with this test whether used or not, and nothing is left for the table to aim. */
function countsAnyway({ use, lapses, against }: BankEntry, foes: readonly ActorRef[]): boolean {
  return use !== "hindrance" && lapses === "action" && (against === "" || foes.length > 0);
}

/** These have no tick box, so that one which is banked while the dialog is open cannot be lost unused. */
export function lapsingRaises(bank: readonly BankEntry[], foes: readonly ActorRef[]): Part[] {
  return bank.filter((entry) => countsAnyway(entry, foes)).map(sourceOf);
}

export function freeSources(
  actor: LossActor,
  scores: TestScores,
  bank: readonly BankEntry[],
  foes: readonly ActorRef[],
): RaiseSource[] {
  const banked = bank.filter((entry) => entry.use !== "hindrance" && !countsAnyway(entry, foes)).map(sourceOf);
  return [...skillSources(actor, scores), ...banked];
}

export function hindrances(bank: readonly BankEntry[]): Part[] {
  return bank.filter(({ use }) => use === "hindrance").map(sourceOf);
}

/** What costs nothing or would be lost anyway is used unless the player says no. A preparation waits to be picked. */
export function usualSourceIds(actor: LossActor): string[] {
  const fleeting = actor.bank.filter(({ lapses, against }) => lapses === "action" || against !== "");
  return [SPECIALISATION, ...actor.archetypes.map(({ id }) => id), ...fleeting.map(({ id }) => id)];
}

/** The ids of the entries that the test takes from the bank: those ticked, and those that lapse with this action. */
export function usedUpIds(bank: readonly BankEntry[], ticked: readonly string[]): string[] {
  const usedUp = bank.filter(
    ({ id, use, lapses }) => lapses === "action" || (use !== "hindrance" && ticked.includes(id)),
  );
  return usedUp.map(({ id }) => id);
}
