/** What the cards of both sides of an opposition do alike. */
import type { Card, CardKind, CardView, World } from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { whyNoBidding } from "./bidding-gm.ts";
import { declaredView, rolledView } from "./declaration-view.ts";
import { checkDeclaration, modifierInput, testDice } from "./declaration.ts";
import { requireMethodAllowed } from "./no-roll.ts";
import { RESPONSE, type SideData } from "./types.ts";

function requireBidsWritable({ type, actor, parent, targets }: Card, world: World): void {
  const opening = type === RESPONSE.name ? parent : undefined;
  refuseIf(opening ? whyNoBidding(world, opening.actor, [{ uuid: actor }]) : whyNoBidding(world, actor, targets));
}

export const sideRules: Pick<CardKind<SideData>, "dice" | "check" | "corrections"> = {
  dice: (data) => (data.bidding ? undefined : testDice(data)),
  corrections: () => [modifierInput()],
  check(card, world) {
    requireMethodAllowed(world, card, "opposition");
    checkDeclaration(world, card.actor, card.data);
    if (card.data.bidding) requireBidsWritable(card, world);
  },
};

export function sideView(card: Card<SideData>): CardView {
  return card.data.bidding ? declaredView(card.data) : rolledView(card);
}
