import {
  choice,
  count,
  flag,
  type HouseOf,
  houseRules,
  integer,
  LIMITS,
  list,
  Refusal,
  shown,
  under,
} from "../../../core/rules/index.ts";
import { FAMILIES } from "./scores.ts";
import { ZONES } from "./zones.ts";

const USUAL_ARMOUR_SHARES = [100, 50, 0, 0];
const ZONE_LABELS = ZONES.map((zone) => `PROPHECY.zone.${zone}`);
const ENCUMBERABLE = ["initiative", "attack", "dodge", "parry", "casting", ...FAMILIES] as const;

function rollsLabel(id: string): string {
  if (id === "initiative") return "PROPHECY.initiative.title";
  return FAMILIES.some((family) => family === id) ? `PROPHECY.family.${id}` : `PROPHECY.effects.family.${id}`;
}

function requireFallingShares(shares: readonly number[]): void {
  const rising = shares.findIndex((share, zone) => share > (shares[zone - 1] ?? share));
  if (shares.length === ZONES.length && rising < 0) return;
  const input = rising < 0 ? "armourShare" : `armourShare.${rising}`;
  throw new Refusal("PROPHECY.refuse.armourShare", { input }, "armourShare must be four percentages that never rise");
}

export const HOUSE = houseRules("prophecy", {
  fields: {
    /** A player may roll Dragon, Homme and Fatalité, and keep one. */
    tendencies: flag(true),
    /** A Tendance is announced before the three dice, and the one kept moves the cercles. */
    movesCircles: flag(false),
    /** A natural 1 or 10 calls for a second die. */
    criticals: flag(false),
    /** A weapon in hand can parry a blow. A shield that is set to parry needs no rule. */
    weaponsParry: flag(false),
    ...under("tests", {
      /** A critical failure fails whatever the total. */
      fumbleFails: flag(true),
      /** No roll is needed at this ND or below. */
      trivialDifficulty: count(5),
      /** Added to Attribut + skill to make the passive value. */
      passiveBonus: integer(0),
      /** Added to a passive value to make the ND of a passive opposition. */
      passiveOpposition: count(5),
      /** The Maîtrise that a success returns when no point was spent on it. */
      masteryRegain: count(1),
      /** The rolls that encumbrance hinders, point for point. No source says which. */
      encumbered: list(choice(ENCUMBERABLE, rollsLabel)),
    }),
    ...under("combat", {
      /** The usual ND of an attack. */
      attackDifficulty: count(15),
      /** The malus of an attack past its weapon's effective range. No source gives one. */
      farMalus: count(0),
      /** A dodge or a parry uses the next action; with none left, there is neither. */
      dodgeUsesAction: flag(true),
      /** An action whose rank is below 0 is lost. */
      losesLateActions: flag(true),
    }),
    ...under("wounds", {
      /** The percentage of armour that counts against a plain attack, then in each of the three aimed zones. */
      armourShare: shown({ entries: ZONE_LABELS }, list(count(0, 100), USUAL_ARMOUR_SHARES)),
      /** Of several armours in use, only the best protects. */
      oneArmour: flag(true),
      /** The wound levels that a hit in a vital zone adds. */
      vitalLevels: count(2, 4),
      /** The d10 that bare hands add to Force. */
      unarmedDice: count(1, LIMITS.dice),
    }),
    ...under("magic", {
      /** A spell that fails costs as much as one that works. */
      failedCastPays: flag(true),
      /** The malus of a casting without its keys. */
      missingKeys: count(5),
    }),
    ...under("creation", {
      /** The sum of the Attributs at creation; 0 leaves it to the age's figures. */
      attributeBudget: shown({ zero: "PROPHECY.house.byAge" }, count(0)),
      /** The same for Caractéristiques. */
      characteristicBudget: shown({ zero: "PROPHECY.house.byAge" }, count(0)),
      /** The same for skills. */
      skillBudget: shown({ zero: "PROPHECY.house.byAge" }, count(0)),
    }),
  },
  optional: ["tendencies", "movesCircles", "criticals", "weaponsParry"],
  former: { vitalLevels: 1, unarmedDice: 0, losesLateActions: false },
  beforeCampaigns: { oneArmour: false },
  suggested: { criticals: true, weaponsParry: true },
  check(house) {
    requireFallingShares(house.armourShare);
  },
});

export type House = HouseOf<typeof HOUSE>;

export const DEFAULT_HOUSE = HOUSE.defaults;
