/** What an attack may come to before any die is rolled. Nobody's Chance is counted. */
import { facesOf, LIMITS, sum, waysToRoll } from "../../../core/rules/index.ts";
import { type DamageFormula, flatDamage, injury, type Zone, ZONES } from "./combat.ts";
import { CRITICAL_BONUS, SIDES } from "./dice.ts";
import type { House } from "./house.ts";
import { oddsOfLevels } from "./odds.ts";
import { baseOf, levelsOf, targetOf, type Test } from "./test.ts";
import { type Boxes, boxToTick, type Wound, WOUNDS } from "./wounds.ts";

export interface Blow {
  test: Test;
  formula: DamageFormula;
  strength: number;
  zone: Zone;
}

export interface Defender {
  /** The chance that its dodge or its parry succeeds; 0 when it can make neither. */
  dodge: number;
  /** What the weapon leaves of its protection. */
  armour: number;
  /** The boxes ticked, since a full level spills. */
  wounds: Boxes;
  boxes: Boxes;
}

export interface WoundOdds {
  /** The box ticked; null for none. */
  wound: Wound | null;
  odds: number;
}

export interface BlowForecast {
  /** The chance that the blow reaches its zone and is not dodged. */
  hit: number;
  /** What it then does, lightest first. Empty when no roll reaches the zone. */
  wounds: WoundOdds[];
}

type ForecastHouse = Pick<House, "fumbleFails" | "armourShare" | "vitalLevels">;

/** The chance of each number of NR that can be left for damage once the zone is paid for. */
function levelsLeft({ test, zone }: Blow, house: ForecastHouse): { levels: number; odds: number }[] {
  const cost = ZONES.indexOf(zone);
  const margin = baseOf(test) - targetOf(test);
  const most = levelsOf(margin + SIDES + CRITICAL_BONUS);
  const chances = [];
  for (let levels = Math.max(levelsOf(margin + 1), cost); levels <= most; levels += 1) {
    const odds = oddsOfLevels(test, levels, house) - oddsOfLevels(test, levels + 1, house);
    if (odds > 0) chances.push({ levels: levels - cost, odds });
  }
  return chances;
}

/** For each sum of the damage dice, the chance of reaching the zone and rolling it. */
function oddsByDiceSum(blow: Blow, house: ForecastHouse): Map<number, number> {
  const die = facesOf(SIDES);
  const bySum = new Map<number, number>();
  for (const { levels, odds } of levelsLeft(blow, house)) {
    const count = Math.min(blow.formula.dice + levels, LIMITS.dice);
    const oddsOfOneWay = odds / SIDES ** count;
    waysToRoll(Array.from({ length: count }, () => die)).forEach((ways, total) => {
      if (ways > 0) bySum.set(total, (bySum.get(total) ?? 0) + ways * oddsOfOneWay);
    });
  }
  return bySum;
}

export function forecast(blow: Blow, defender: Defender, house: ForecastHouse): BlowForecast {
  const flat = flatDamage(blow.formula, blow.strength);
  const byBox = new Map<Wound | null, number>();
  for (const [diceSum, odds] of oddsByDiceSum(blow, house)) {
    const { wound } = injury(flat + diceSum, defender.armour, blow.zone, house);
    const box = wound && boxToTick(wound, defender.wounds, defender.boxes);
    byBox.set(box, (byBox.get(box) ?? 0) + odds);
  }
  const reached = sum([...byBox.values()]);
  const possible = [null, ...WOUNDS].filter((wound) => byBox.has(wound));
  return {
    hit: oddsOfLevels(blow.test, ZONES.indexOf(blow.zone), house) * (1 - defender.dodge),
    wounds: possible.map((wound) => ({ wound, odds: (byBox.get(wound) ?? 0) / reached })),
  };
}

/** The lightest among equals. */
export function likeliestWound({ wounds }: BlowForecast): WoundOdds | undefined {
  return wounds.toSorted((first, second) => second.odds - first.odds)[0];
}
