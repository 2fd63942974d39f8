/** When a test may do without its die. The dialog's buttons and the card's check both ask here. */
import { type Card, type Viewer, viewerOf, type World } from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { VIRTUES } from "../rules/scores.ts";
import { allowsAutomatic, allowsWithoutRoll, USUAL_DIFFICULTY } from "../rules/test.ts";
import { testOf } from "./declaration.ts";
import { chantLabel, virtueLabel } from "./labels.ts";
import { isOpposed, type TestRole } from "./test-context.ts";
import type { Declaration, NoRollMethod } from "./types.ts";

/** What bears on doing without the die, besides the declaration. */
export interface NoRollTerms {
  /** The UUID of the actor who tests. */
  actor: string;
  role: TestRole;
  /** The player may not know the difficulty, which being allowed or refused would give away. */
  isSecret: boolean;
}

/** The titles of the tests that add no Talent. */
const TITLES_WITHOUT_TALENT = [...VIRTUES.map(virtueLabel), chantLabel("title")];

/** The declaration once it does without its die. An automatic success takes no raise or bonus, so none is spent. */
export function withMethod(data: Declaration, method: Declaration["method"]): Declaration {
  if (method === "automatic") return { ...data, method, used: [], free: [], asEffect: 0, inspirations: 0, banked: [] };
  return { ...data, method };
}

/** It needs calm, a Talent, a difficulty that a total of 15 meets, and no raise of any kind. */
function canBeAutomatic(world: World, { actor, role }: NoRollTerms, data: Declaration): boolean {
  const isCalm = role === "test" && !world.fightOf(actor);
  const usesTalent = !TITLES_WITHOUT_TALENT.includes(data.title);
  if (!isCalm || !usesTalent || data.inspirations > 0 || data.difficulty > USUAL_DIFFICULTY) return false;
  return allowsAutomatic(testOf(withMethod(data, "automatic")));
}

export function allowsMethod(world: World, terms: NoRollTerms, data: Declaration, method: NoRollMethod): boolean {
  if (terms.isSecret || isOpposed(terms.role)) return false;
  return method === "automatic" ? canBeAutomatic(world, terms, data) : allowsWithoutRoll(testOf(data));
}

/** The target whose Vertu sets a passive difficulty that this viewer may not know. */
export function secretResister(
  viewer: Viewer,
  isPassive: boolean,
  targets: readonly { uuid: string }[],
): string | undefined {
  return isPassive ? targets.find(({ uuid }) => !viewer.seesScores(uuid))?.uuid : undefined;
}

function isSecretToAuthor(world: World, card: Card, isPassive: boolean): boolean {
  if (card.veil === "difficulty") return true;
  const author = world.user(card.user);
  if (!author) return false;
  const viewer = viewerOf(world, author, () => true);
  return secretResister(viewer, isPassive, card.targets) !== undefined;
}

/** Refuses a card that does without its die where its dialog would not have offered to. */
export function requireMethodAllowed(world: World, card: Card<Declaration>, role: TestRole, isPassive = false): void {
  const { method } = card.data;
  if (!method) return;
  const terms = { actor: card.actor, role, isSecret: isSecretToAuthor(world, card, isPassive) };
  if (allowsMethod(world, terms, card.data, method)) return;
  throw new Refusal(method === "automatic" ? "LOSS.refuse.automatic" : "LOSS.refuse.withoutRoll");
}
