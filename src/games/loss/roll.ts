import { GameRoll, withBonus } from "../../core/roll.ts";
import { rollsAgain } from "./rules/die.ts";
import { bonusOf, type Outcome, resolve, type Test } from "./rules/test.ts";

/** A d10 that draws its own chain: added after a 10, subtracted after a first 1. */
export class LossRoll extends GameRoll<Test, Outcome> {
  static of(test: Test): LossRoll {
    return new LossRoll(withBonus("1d10", bonusOf(test)), {}, GameRoll.optionsFor(test));
  }

  get outcome(): Outcome {
    return resolve(this.test, this.faces);
  }

  protected override wantsAnother(faces: readonly number[]): boolean {
    return rollsAgain(faces);
  }
}
