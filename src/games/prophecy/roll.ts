import { GameRoll, withBonus } from "../../core/foundry/index.ts";
import { diceCount, needsAnotherDie } from "./rules/dice.ts";
import { DEFAULT_HOUSE } from "./rules/house.ts";
import { TENDENCIES } from "./rules/scores.ts";
import { baseOf, type Outcome, resolve, type RolledTest, validateEffort } from "./rules/test.ts";

/** Dice So Nice's colours for Dragon, Homme and Fatalité. */
const COLOURS = ["#9a2418", "#1f5685", "#2c2233"];

export class ProphecyRoll extends GameRoll<RolledTest, Outcome> {
  static of(test: RolledTest): ProphecyRoll {
    validateEffort(test);
    const dice = Array.from({ length: diceCount(test.tendencies) }, () => "1d10").join(" + ");
    const roll = new ProphecyRoll(withBonus(dice, baseOf(test)), {}, GameRoll.optionsFor(test));
    if (test.tendencies) {
      for (const [index, die] of roll.dice.entries()) {
        Object.assign(die.options, { appearance: { background: COLOURS[index], foreground: "#ffffff" } });
      }
    }
    return roll;
  }

  /** A Tendance is kept on the card, where its critical is confirmed; until then the best die stands. */
  get outcome(): Outcome {
    const { test, faces } = this;
    const house = { fumbleFails: test.fumbleFails ?? DEFAULT_HOUSE.fumbleFails };
    if (!test.tendencies) return resolve(test, faces, house);
    const best = TENDENCIES[faces.indexOf(Math.max(...faces))];
    return resolve({ ...test, criticals: false, kept: best }, faces, house);
  }

  protected override needsAnother(faces: readonly number[]): boolean {
    return needsAnotherDie(faces, this.test.criticals);
  }
}
