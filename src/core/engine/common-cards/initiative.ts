import { Refusal } from "../../rules/refusal.ts";
import type { Card, CardType } from "../cards/card.ts";
import type { Dice } from "../cards/dice.ts";
import { type CardEffect, type CardKind, cardKind, type CardRules } from "../cards/kind.ts";
import { plainDice } from "../cards/view.ts";
import { addMark, INITIATIVE_MARK, WHOLE_COMBAT } from "../turns/fight.ts";

interface InitiativeRules<Data extends object> extends Omit<CardRules<Data>, "check" | "dice"> {
  dice(data: Data): Dice | undefined;
  /** The value of each mark that the roll leaves. */
  ranks(card: Card<Data>): number[];
  /** The note that the mark of one rank carries. */
  markNote?(card: Card<Data>, rank: number): string;
  /** Whether it is rolled again each round, or holds for the whole combat. */
  lasts: "round" | "combat";
  /** The effect that leaves the marks. With `paid`, they count even while the card is veiled. */
  markEffect: Pick<CardEffect, "key" | "label" | "paid">;
}

/** A game's initiative card: it is rolled once, shows its dice, and leaves the fighter's ranks as marks. */
export function initiativeKind<Data extends object>(
  type: CardType<Data>,
  rules: InitiativeRules<NoInfer<Data>>,
): CardKind<Data> {
  return cardKind(type, {
    ...rules,
    preparesFight: true,
    check(card, world) {
      const place = world.fightOf(card.actor);
      if (place && !place.needsInitiative) throw new Refusal("QUATUOR.refuse.initiativeRolled");
    },
    view(card, world, viewer) {
      const dice = rules.dice(card.data);
      return { dice: dice ? plainDice(card.faces, dice.sides) : [], ...rules.view(card, world, viewer) };
    },
    effects(card) {
      const when = { combat: card.combat, round: rules.lasts === "combat" ? WHOLE_COMBAT : card.round };
      const changes = rules
        .ranks(card)
        .flatMap((rank) => addMark(when, INITIATIVE_MARK, rank, rules.markNote?.(card, rank)));
      return [...(rules.effects?.(card) ?? []), { ...rules.markEffect, changes }];
    },
  });
}
