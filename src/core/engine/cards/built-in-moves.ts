import { type MoveType, moveType } from "./card.ts";

/** Drops the card's last move or, when it has none, withdraws the card. It is never stored itself. */
export const UNDO = moveType("undo", {});
/** Withdraws the card and all that answers it. */
export const CANCEL = moveType("cancel", {});
/** The GM changes the declaration and keeps the dice. Its data is a part of the card's own: see `corrections.ts`. */
export const CORRECT = moveType("correct", {});
/** The GM lifts a card's veil. */
export const REVEAL = moveType("reveal", {});
/** The GM lets the player spend on a veiled card. */
export const OFFER_SPEND = moveType("offerSpend", {});
/** The GM ends a veiled card without showing it. */
export const CLOSE = moveType("close", {});

/** These mend a card rather than play it, and sit apart from its other buttons. */
export const TOOLS: readonly MoveType[] = [UNDO, CANCEL, CORRECT];
