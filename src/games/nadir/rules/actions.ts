import { DEFAULT_HOUSE, type House } from "./house.ts";

export const ACTIONS = [
  "attack",
  "power",
  "move",
  "charge",
  "longCharge",
  "draw",
  "sheathe",
  "reload",
  "mount",
  "door",
  "look",
  "disengage",
  "other",
] as const;
export type Action = (typeof ACTIONS)[number];

const LONG_CHARGE_COST = 3;

/** What makes an action cheaper or dearer for one fighter. */
export interface CostFactors {
  ward?: boolean;
  /** Moves and charges already made this round. */
  moves?: number;
  /** The actions that the power being used takes. */
  powerActions?: number | undefined;
  /** What Talents, Héritages and Avantages add to the cost of each action. */
  costs?: Readonly<Partial<Record<Action, number>>>;
}

export function isCharge(action: string): boolean {
  return action === "charge" || action === "longCharge";
}

function usualCost(action: Action, { ward = false, moves = 0, powerActions = 1 }: CostFactors, house: House): number {
  const moveCost = moves < house.freeMoves ? 0 : 1;
  if (action === "move") return moveCost;
  // A charge includes a basic move, which has to be paid for once the free one is gone.
  if (isCharge(action)) return moveCost + (action === "charge" ? 1 : LONG_CHARGE_COST);
  if (action === "disengage") return ward ? 0 : house.disengageCost;
  return action === "power" ? powerActions : 1;
}

export function actionCost(action: Action, factors: CostFactors = {}, house: House = DEFAULT_HOUSE): number {
  return Math.max(0, usualCost(action, factors, house) + (factors.costs?.[action] ?? 0));
}
