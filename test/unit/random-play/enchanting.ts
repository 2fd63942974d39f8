import { MODIFIER_KINDS } from "../../../src/core/engine/active-effects/spec.ts";
import { isSkill, skillRef } from "../../../src/core/engine/actors/skills.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import { effectOf, type MemoryActor } from "../support/documents.ts";
import type { Chance } from "./chance.ts";

const CHARMS = 2;

/** An effect of any kind that the game knows, which ends in any way but never. */
export function effectAtRandom({ effects }: Game, actor: MemoryActor, chance: Chance): object {
  const skills = actor.system.items.filter(isSkill).map((skill) => ({ ref: skillRef(skill) }));
  const { scores, families, maxima, conditions, periods } = effects!;
  const refs = {
    score: scores,
    skill: skills,
    tests: [{ ref: "" }, ...families],
    maximum: maxima,
    condition: conditions,
  };
  const kind = chance.pick(MODIFIER_KINDS.filter((each) => refs[each]?.length !== 0));
  const isEachRound = kind === "harm" || kind === "healing";
  const amount = isEachRound ? 1 : chance.pick([-2, -1, 1, 2]);
  return {
    name: `Charm of ${kind}`,
    modifiers: [{ kind, amount, ref: chance.pick<any>(refs[kind] ?? [])?.ref ?? "" }],
    ends: chance.pick(["rounds", "rounds", "clock", ...(kind === "tests" ? ["roll", "roll", "roll"] : [])]),
    rounds: chance.between(1, 2),
    period: chance.pick(periods).id,
  };
}

function workingAtRandom({ powers }: Game, chance: Chance): object {
  return {
    targets: { base: chance.pick([0, 2, 2]) },
    resistance: chance.happens(0.5) ? chance.pick(powers!.resistances).ref : "",
    impact: chance.pick(["", "", "damage", "healing"]),
    dice: { base: chance.between(0, 1) },
    amount: { base: 1 },
  };
}

/** Gives it things to use with no roll. The sample's own powers are rolled with the rest of its items. */
export function giveCharms(game: Game, actor: MemoryActor, chance: Chance) {
  const type = Object.keys(game.items).find((name) => name.endsWith("Gear"))!;
  for (let given = 0; given < CHARMS; given += 1) {
    actor.addItem({
      type,
      name: `Charm ${given + 1}`,
      system: { quantity: 20, workings: [workingAtRandom(game, chance)] },
      // A gift puts the item in the log, so its ids must be the same from one run to the next.
      effects: [
        { ...effectOf({ ...effectAtRandom(game, actor, chance), occasion: "given" }), _id: "itsOnlyEffect000" },
      ],
    });
  }
}
