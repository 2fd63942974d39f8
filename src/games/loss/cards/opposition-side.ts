/** What the cards of both sides of an opposition do alike. */
import type { Card, CardKind, CardView } from "../../../core/engine/index.ts";
import { declaredView, rolledView } from "./declaration-view.ts";
import { checkDeclaration, modifierInput, testDice } from "./declaration.ts";
import { requireMethodAllowed } from "./no-roll.ts";
import type { SideData } from "./types.ts";

export const sideRules: Pick<CardKind<SideData>, "dice" | "check" | "corrections"> = {
  dice: (data) => (data.bidding ? undefined : testDice(data)),
  corrections: () => [modifierInput()],
  check(card, world) {
    requireMethodAllowed(world, card, "opposition");
    checkDeclaration(world, card.actor, card.data);
  },
};

export function sideView(card: Card<SideData>): CardView {
  return card.data.bidding ? declaredView(card.data) : rolledView(card);
}
