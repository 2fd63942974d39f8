import { count, jsonObject, list, text } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { phrase, Refusal } from "../../rules/refusal.ts";
import { sum } from "../../rules/sum.ts";
import { amountHealed, type Change } from "../actors/changes.ts";
import { type Card, cardType, moveType } from "../cards/card.ts";
import { cardKind } from "../cards/kind.ts";
import { moveOffer } from "../cards/offer.ts";
import { hasMove, lastMove, movesOf } from "../cards/queries.ts";
import { plainDice } from "../cards/view.ts";
import type { Viewer } from "../cards/viewer.ts";
import { displayText, t } from "../text.ts";

interface HealingData {
  name: string;
  /** A key of `lang/` for what the game counts it in. */
  unit: string;
  dice: number;
  sides: number;
  amount: number;
}

export const HEALING = cardType<HealingData>("healing", {
  name: text(),
  unit: text(),
  dice: count(0, LIMITS.dice),
  sides: count(),
  amount: count(),
});

/** What it heals depends on the wounds of then, so the writer works it out and keeps it here. */
const HEAL = moveType("heal", { changes: list(jsonObject<Change>()) });

function totalOf({ data, faces }: Card<HealingData>): number {
  return data.amount + sum(faces);
}

/** `unit` is a key of `lang/` for what the game counts healing in. */
export function healingText(unit: string, amount: number): string {
  return amount > 0 ? t("QUATUOR.power.healed", { unit, amount }) : t("QUATUOR.power.nothingToHeal");
}

/** How much an NPC had to heal would tell of its wounds. */
function healedText(card: Card<HealingData>, uuid: string, viewer: Viewer): string {
  const healed = lastMove(card, HEAL, uuid);
  if (!healed) return t("QUATUOR.power.healingDue");
  return healingText(card.data.unit, viewer.seesScores(uuid) ? amountHealed(healed.data.changes) : healed.value);
}

/** Healing from a power, or from an effect at the end of a round. */
export const healingCard = cardKind(HEALING, {
  dice: ({ dice, sides, amount }) => (dice > 0 ? { count: dice, sides, bonus: amount } : undefined),
  check(card) {
    if (card.actor && !card.parent) throw new Refusal("QUATUOR.refuse.notOffered");
  },
  view: (card, _world, viewer) => ({
    title: t("QUATUOR.power.healing"),
    subtitle: displayText(card.data.name),
    dice: plainDice(card.faces, card.data.sides),
    parts: [{ label: card.data.name, value: card.data.amount }],
    total: totalOf(card),
    rows: card.targets.map(({ uuid, name }) => ({
      uuid,
      name: displayText(name),
      text: healedText(card, uuid, viewer),
    })),
  }),
  offers: (card, world) =>
    card.targets
      .filter(({ uuid }) => !hasMove(card, HEAL, uuid))
      .map(({ uuid }) =>
        moveOffer(HEAL, {
          variant: uuid,
          by: uuid,
          icon: "fa-heart",
          label: phrase("QUATUOR.power.heal"),
          value: totalOf(card),
          data: { changes: world.actor(uuid)?.healing(totalOf(card)) ?? [] },
          awaited: "power",
          automatic: true,
        }),
      ),
  effects: (card) =>
    movesOf(card, HEAL).map(({ id, by, data }) => ({
      key: id,
      actor: by,
      label: card.data.name,
      changes: data.changes,
    })),
});
