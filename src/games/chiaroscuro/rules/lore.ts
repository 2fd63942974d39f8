import { sum } from "../../../core/rules/index.ts";

/** An Arcane, a Mystère or a power: tied to one skill, and of no use until learnt. */
export interface Learnable {
  skill: string;
  learnt: boolean;
}

/** What comes up when a skill is rolled. */
export function loreFor<Known extends Learnable>(skill: string, known: readonly Known[]): Known[] {
  return known.filter((lore) => lore.learnt && skill !== "" && lore.skill === skill);
}

export interface Toughness {
  vitality: number;
  protection: number;
}

/** What the learnt Mystères add up to. */
export function toughness(mysteres: readonly (Toughness & Pick<Learnable, "learnt">)[]): Toughness {
  const learnt = mysteres.filter((mystere) => mystere.learnt);
  return {
    vitality: sum(learnt.map((mystere) => mystere.vitality)),
    protection: sum(learnt.map((mystere) => mystere.protection)),
  };
}
