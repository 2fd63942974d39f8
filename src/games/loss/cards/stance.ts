import type { CardKind } from "../../../core/cards/types.ts";
import { checkDeclaration, type Declaration, modifierInput, rollOf } from "./declaration.ts";

/** One side of an active opposition. With bidding, its die waits for the last bid. */
export interface Stance extends Declaration {
  bidding: boolean;
}

/** What both sides' cards do alike. */
export const stance: Pick<CardKind<Stance>, "roll" | "check" | "corrections"> = {
  roll: (data) => (data.bidding ? undefined : rollOf(data)),
  check: checkDeclaration,
  corrections: () => [modifierInput()],
};
