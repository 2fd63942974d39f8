import { percent, type Preview, t, type World } from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import type { ProphecyActor } from "../cards/actor.ts";
import { checkBaseTest, targetView, testOf } from "../cards/base-test.ts";
import { bonusParts, checkEffort, deductedParts } from "../cards/effort.ts";
import type { BaseTestData, EffortData } from "../cards/types.ts";
import { masteryForCertainty, odds, oddsOfLevels } from "../rules/odds.ts";

/** The NR whose odds are shown. */
const LADDER_LEVELS = [1, 2, 3, 4];

function diceText({ tendencies }: EffortData): string {
  return tendencies ? t("PROPHECY.roll.oneOfThree") : "1d10";
}

/** For a pip. Blank while the ND is secret or the declaration is refused. */
export function oddsText(assemble: () => BaseTestData, levels = 0): string {
  try {
    const data = assemble();
    return data.unknown ? "" : percent(oddsOfLevels(testOf(data), levels, data));
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

/** The sum alone, for a roll with no ND that its player knows. */
export function sumPreview(data: EffortData, noteKey: string): Preview {
  return { dice: diceText(data), parts: [...bonusParts(data), ...deductedParts(data)], notes: [t(noteKey)] };
}

export function sidePreview(world: World, actor: ProphecyActor, data: EffortData): Preview {
  checkEffort(world, actor.uuid, data);
  return sumPreview(data, "PROPHECY.opposition.secret");
}

/** Says how much Maîtrise makes success certain, or as certain as a critical failure allows, if the pool holds it. */
function certaintyNotes(actor: ProphecyActor, data: BaseTestData): string[] {
  const test = testOf(data);
  const count = masteryForCertainty(test);
  if (count === 0 || !data.pools || count > actor.mastery.value) return [];
  const canStillFail = odds({ ...test, mastery: count }, data) < 1;
  return [t(canStillFail ? "PROPHECY.roll.nearlyCertain" : "PROPHECY.roll.certain", { count })];
}

export function testPreview(world: World, actor: ProphecyActor, data: BaseTestData): Preview {
  checkBaseTest({ actor: actor.uuid, data }, world);
  if (data.unknown || data.difficulty === null) return sumPreview(data, "PROPHECY.roll.unknown");
  const test = testOf(data);
  return {
    dice: diceText(data),
    parts: bonusParts(data),
    target: targetView(data, data.difficulty),
    odds: odds(test, data),
    ladder: LADDER_LEVELS.map((levels) => ({
      label: t("PROPHECY.roll.atLeast", { levels }),
      odds: oddsOfLevels(test, levels, data),
    })),
    notes: certaintyNotes(actor, data),
  };
}
