import { optionalFlag, requireInteger } from "../../../core/rules/checks.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { DESTINY_MODES } from "./destiny.ts";

export const HOUSE_CHOICES = {
  destiny: DESTINY_MODES,
  declarations: ["first", "every", "never"],
  defence: ["success", "margin"],
  ties: ["characters", "opponents"],
} as const;

type Choice<Key extends keyof typeof HOUSE_CHOICES> = (typeof HOUSE_CHOICES)[Key][number];

/** The game's optional rules, then the values that its summary leaves open. */
export interface House {
  destiny: Choice<"destiny">;
  strictUnskilled: boolean;
  initiativeDie: boolean;
  declarations: Choice<"declarations">;
  reactionUsesAction: boolean;
  delaying: boolean;
  defence: Choice<"defence">;
  /** Who goes first when both rank and Décision are equal. */
  ties: Choice<"ties">;
  woundPenalties: number[];
  endurancePenalised: boolean;
  enduranceRetries: boolean;
  freeMoves: number;
  disengageCost: number;
  /** The maîtrise of someone who wields a weapon without its skill. */
  untrainedMastery: number;
  /** Creation budgets. 0 sets none. */
  traitBudget: number;
  skillBudget: number;
  masteryBudget: number;
}

export const DEFAULT_HOUSE: Readonly<House> = {
  destiny: "off",
  strictUnskilled: false,
  initiativeDie: false,
  declarations: "first",
  reactionUsesAction: false,
  delaying: false,
  defence: "success",
  ties: "characters",
  woundPenalties: [1],
  endurancePenalised: true,
  enduranceRetries: false,
  freeMoves: 1,
  disengageCost: 1,
  untrainedMastery: 3,
  traitBudget: 0,
  skillBudget: 0,
  masteryBudget: 0,
};

const MOST_WOUND_LEVELS = 12;

export function checkHouse(house: House): void {
  for (const [name, choices] of Object.entries<readonly unknown[]>(HOUSE_CHOICES)) {
    if (choices.includes(house[name as keyof House])) continue;
    throw new Refusal("NADIR.refuse.choice", { name }, `${name} must be one of ${choices.join(", ")}`);
  }
  for (const [name, usual] of Object.entries(DEFAULT_HOUSE)) {
    const value = house[name as keyof House];
    if (typeof usual === "number") requireInteger(name, value, 0, LIMITS.score);
    if (typeof usual === "boolean") optionalFlag(name, value);
  }
  const table = house.woundPenalties;
  const sensible = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= LIMITS.score;
  if (table.length === 0 || table.length > MOST_WOUND_LEVELS || !table.every(sensible)) {
    const message = `woundPenalties must list 1 to ${MOST_WOUND_LEVELS} whole numbers of 0 or more`;
    throw new Refusal("NADIR.refuse.woundTable", { max: MOST_WOUND_LEVELS }, message);
  }
}
