import { sum } from "../../../core/rules/sum.ts";

/** An Arcane, a Mystère or a power: tied to one skill, and of no use until learnt (C15). */
export interface Lore {
  skill: string;
  learnt: boolean;
}

/** C7, C8: what comes up when a skill is rolled. */
export function loreFor<Known extends Lore>(skill: string, known: readonly Known[]): Known[] {
  return known.filter((lore) => lore.learnt && skill !== "" && lore.skill === skill);
}

export interface Toughness {
  vitality: number;
  protection: number;
}

/** C8. */
export function toughness(mysteres: readonly (Toughness & Pick<Lore, "learnt">)[]): Toughness {
  const learnt = mysteres.filter((mystere) => mystere.learnt);
  return {
    vitality: sum(learnt.map((mystere) => mystere.vitality)),
    protection: sum(learnt.map((mystere) => mystere.protection)),
  };
}
