import { GameRoll, withBonus } from "../../core/foundry/index.ts";
import { rollsAgain } from "./rules/die.ts";
import { bonusOf, type Outcome, resolve, type Test } from "./rules/test.ts";

/** A d10 that draws its own chain: added after a 10, subtracted after a first 1. */
export class LossRoll extends GameRoll<Test, Outcome> {
  static of(test: Test): LossRoll {
    const { trait, talent, difficulty } = test;
    // Optional fields default to 0, and a stored card is smaller without them.
    const stated = Object.fromEntries(Object.entries(test).filter(([, value]) => value !== 0));
    const options = GameRoll.optionsFor({ trait, talent, difficulty, ...stated });
    return new LossRoll(withBonus("1d10", bonusOf(test)), {}, options);
  }

  get outcome(): Outcome {
    return resolve(this.test, this.faces);
  }

  protected override needsAnother(faces: readonly number[]): boolean {
    return rollsAgain(faces);
  }
}
