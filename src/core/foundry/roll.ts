export function naturalFaces(roll: Pick<Roll, "dice">): number[] {
  return roll.dice.flatMap((die) => die.results.map((result) => result.result));
}

/** A Foundry Roll that carries its test and takes its total from the game's pure rules. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- they type what each subclass inherits
export abstract class GameRoll<Test extends object, Outcome extends { total: number }> extends Roll {
  /** The options to give the constructor. */
  static optionsFor(test: object): Roll.Options {
    return { test } as Roll.Options;
  }

  get test(): Test {
    return (this.options as { test: Test }).test;
  }

  get faces(): number[] {
    return naturalFaces(this);
  }

  /** The outcome as rolled, before any move on the card. */
  abstract get outcome(): Outcome;

  override get total(): number | undefined {
    return this._evaluated && "test" in this.options ? this.outcome.total : super.total;
  }

  /** Whether the faces so far call for the last die to be rolled again. */
  protected needsAnother?(faces: readonly number[]): boolean;

  override async evaluate(options: Roll.Options = {}): Promise<Roll.Evaluated<this>> {
    const evaluated = await super.evaluate(options);
    const die = this.dice.at(-1);
    // The other options are not passed on: a maximised die would explode for ever.
    const draw = { allowInteractive: options.allowInteractive ?? true };
    while (die && this.needsAnother?.(this.faces)) {
      const extra = await new Roll(`1d${String(die.faces)}`).evaluate(draw);
      die.results.push({ result: extra.total, active: true });
    }
    this._total = this.total;
    return evaluated;
  }
}
