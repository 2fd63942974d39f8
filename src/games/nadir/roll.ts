import { GameRoll, withBonus } from "../../core/foundry/index.ts";
import { DICE, type Outcome, resolve, type Test } from "./rules/test.ts";

const DESTINY_LOOK = { background: "#8c1d18", foreground: "#ffe9a8" };

export class NadirRoll extends GameRoll<Test, Outcome> {
  static of(test: Test): NadirRoll {
    const { count, sides } = DICE[test.dice];
    const dice = test.destiny ? "2d12 + 1d12" : `${count}d${sides}`;
    const roll = new NadirRoll(withBonus(dice, -(test.penalty ?? 0)), {}, GameRoll.optionsFor(test));
    const destinyDie = roll.dice[1];
    if (destinyDie) Object.assign(destinyDie.options, { appearance: DESTINY_LOOK });
    return roll;
  }

  get outcome(): Outcome {
    return resolve(this.test, this.faces);
  }
}
