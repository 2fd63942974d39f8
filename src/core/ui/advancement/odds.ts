import type { UsualTest } from "./types.ts";

const ROUNDING_ERROR = 1e-10;

export interface OddsGain {
  difficulty: number;
  isUsual: boolean;
  before: number;
  after: number;
}

/** At the usual difficulty, unless the test is certain or hopeless there both before and after. */
export function oddsGain(test: UsualTest): OddsGain | undefined {
  let usual: OddsGain | undefined;
  for (const difficulty of test.difficulties) {
    const gain = {
      difficulty,
      isUsual: usual === undefined,
      before: test.odds(difficulty, false),
      after: test.odds(difficulty, true),
    };
    if (gain.after - gain.before > ROUNDING_ERROR) return gain;
    usual ??= gain;
  }
  return usual;
}
