import { GameRoll, withBonus } from "../../core/roll.ts";
import { diceCount, needsConfirmation } from "./rules/dice.ts";
import { TENDENCIES } from "./rules/scores.ts";
import { type Outcome, resolve, standingOf, type Test } from "./rules/test.ts";

/** Dice So Nice's colours for Dragon, Homme and Fatalité. */
const COLOURS = ["#9a2418", "#1f5685", "#2c2233"];

export class ProphecyRoll extends GameRoll<Test, Outcome> {
  static of(test: Test): ProphecyRoll {
    const { base, tendencies } = standingOf(test);
    const dice = Array.from({ length: diceCount(tendencies) }, () => "1d10").join(" + ");
    const roll = new ProphecyRoll(withBonus(dice, base), {}, GameRoll.optionsFor(test));
    if (tendencies) {
      roll.dice.forEach((die, index) => {
        Object.assign(die.options, { appearance: { background: COLOURS[index], foreground: "#ffffff" } });
      });
    }
    return roll;
  }

  /** A Tendance is kept on the card, where its critical is confirmed; until then the best die stands. */
  get outcome(): Outcome {
    const { test, faces } = this;
    if (!test.tendencies) return resolve(test, faces);
    return resolve({ ...test, criticals: false, kept: TENDENCIES[faces.indexOf(Math.max(...faces))] }, faces);
  }

  protected override wantsAnother([die = 0, ...others]: readonly number[]): boolean {
    return others.length === 0 && needsConfirmation(die, this.test.criticals ?? false);
  }
}
