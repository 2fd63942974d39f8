import { GameRoll, withBonus } from "../../core/foundry/index.ts";
import { diceCount, dieFloor, fixedPart, type Outcome, resolve, type Test } from "./rules/test.ts";

export class ChiaroscuroRoll extends GameRoll<Test, Outcome> {
  static of(test: Test): ChiaroscuroRoll {
    const floor = dieFloor(test.rank);
    const minimum = floor > 1 ? `min${floor}` : "";
    const dice = `${diceCount(test.rank)}d6${minimum}`;
    return new ChiaroscuroRoll(withBonus(dice, fixedPart(test)), {}, GameRoll.optionsFor(test));
  }

  get outcome(): Outcome {
    return resolve(this.test, this.faces);
  }
}
