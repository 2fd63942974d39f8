import { label, t } from "../foundry/i18n.ts";
import { actorAt } from "../foundry/lookups.ts";
import type { Bag, Change } from "../rules/changes.ts";
import { phrase } from "../rules/refusal.ts";
import { moveNamed, movesNamed, seesScores } from "./queries.ts";
import type { Card, Effect, Move, MoveOffer, Row } from "./types.ts";

/** What a damage card would do to one target as it is now. */
export interface Blow {
  armour: number;
  /** What gets through. */
  amount: number;
  /** Anything else to remember, such as the wound level that it fills. */
  data?: Bag;
}

/** An Apply button for each target's owners. The blow is worked out by the writer and kept on the move. */
export function applyOffers(card: Card, blowOn: (target: Actor) => Blow): MoveOffer[] {
  return card.targets
    .filter(({ uuid }) => !moveNamed(card, "apply", uuid))
    .map(({ uuid }) => {
      const target = actorAt(uuid);
      const { armour, amount, data } = target ? blowOn(target) : { armour: 0, amount: 0, data: {} };
      return {
        id: `apply:${uuid}`,
        by: uuid,
        icon: "fa-droplet",
        label: phrase("QUATUOR.damage.apply", { amount }),
        ...(armour !== 0 && { hint: phrase("QUATUOR.damage.armour", { armour }) }),
        value: amount,
        data: { ...data, armour },
      };
    });
}

/** The Apply moves made so far: `by` is the target and `value` what got through. */
export function blows(card: Card): Move[] {
  return movesNamed(card, "apply");
}

export function blowEffects(card: Card, changesOf: (blow: Move) => Change[]): Effect[] {
  return blows(card).map((blow) => ({
    key: blow.id,
    actor: blow.by,
    label: "QUATUOR.damage.title",
    changes: changesOf(blow),
  }));
}

/** A line for each target. `detailOf` adds the game's own words, such as the wound level. */
export function blowRows(card: Card, detailOf: (blow: Move) => string = () => ""): Row[] {
  return card.targets.map(({ uuid, name }) => {
    const blow = moveNamed(card, "apply", uuid);
    if (!blow) return { name: label(name), text: t("QUATUOR.damage.pending") };
    const armour = Number(blow.data.armour);
    const facts = seesScores(uuid)
      ? [t("QUATUOR.damage.taken", { amount: blow.value }), armour && t("QUATUOR.damage.armour", { armour })]
      : [t("QUATUOR.damage.applied")];
    return { name: label(name), text: [...facts, detailOf(blow)].filter(Boolean).join(" · "), tone: "failure" };
  });
}
