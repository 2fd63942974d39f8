import { type Field, integer } from "../../rules/fields.ts";
import { LIMITS } from "../../rules/limits.ts";
import { phrase } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { displayText, t } from "../text.ts";
import type { World } from "../world.ts";
import type { Card, Move, MoveType } from "./card.ts";
import type { CardEffect } from "./kind.ts";
import { type MoveOffer, moveOffer } from "./offer.ts";
import { hasMove, lastMove, movesOf } from "./queries.ts";
import type { CardRow } from "./view.ts";
import type { Viewer } from "./viewer.ts";

/** What every game keeps on the move that applies damage. Its `by` is the target and its `value` what got through. */
export interface AppliedDamage {
  armour: number;
}

/** For each game's own move: `moveType("apply", { armour: ARMOUR, ... })`. */
export const ARMOUR: Field<number> = integer(0, -LIMITS.experience, LIMITS.experience);

/** What a damage card would do to one target as it is now. */
export interface DamageTaken<Data extends AppliedDamage> {
  /** What gets through. */
  amount: number;
  data: Data;
}

/** An Apply button for each target's owners. The writer works the damage out, and keeps it on the move. */
export function applyOffers<Data extends AppliedDamage>(
  world: World,
  card: Card,
  apply: MoveType<Data>,
  damageTo: (target: ActorState) => DamageTaken<NoInfer<Data>> | undefined,
): MoveOffer[] {
  const unharmed = card.targets.filter(({ uuid }) => !hasMove(card, apply, uuid));
  return unharmed.map(({ uuid }) => {
    const target = world.actor(uuid);
    const taken = target && damageTo(target);
    const amount = taken?.amount ?? 0;
    const armour = taken?.data.armour ?? 0;
    return moveOffer(apply, {
      variant: uuid,
      by: uuid,
      icon: "fa-droplet",
      label: phrase("QUATUOR.damage.apply", { amount }),
      hint: armour === 0 ? undefined : phrase("QUATUOR.damage.armour", { armour }),
      value: amount,
      data: taken?.data,
      awaited: "wound",
      automatic: amount === 0,
    });
  });
}

export function damageEffects<Data extends AppliedDamage>(
  card: Card,
  apply: MoveType<Data>,
  changesOf: (applied: Move<Data>) => Change[],
): CardEffect[] {
  return movesOf(card, apply).map((applied) => ({
    key: applied.id,
    actor: applied.by,
    label: "QUATUOR.damage.title",
    changes: changesOf(applied),
  }));
}

/** What got through would tell an NPC's armour. */
function damageFacts({ by, value, data }: Move<AppliedDamage>, viewer: Viewer): string[] {
  if (!viewer.seesScores(by)) return [t("QUATUOR.damage.applied")];
  const facts = [t("QUATUOR.damage.taken", { count: value })];
  if (data.armour !== 0) facts.push(t("QUATUOR.damage.armour", { armour: data.armour }));
  return facts;
}

/** A line for each target. `detailOf` adds the game's own words, such as the wound level. */
export function damageRows<Data extends AppliedDamage>(
  card: Card,
  viewer: Viewer,
  apply: MoveType<Data>,
  detailOf: (applied: Move<Data>) => string = () => "",
): CardRow[] {
  return card.targets.map((target) => {
    const { uuid } = target;
    const name = displayText(target.name);
    const applied = lastMove(card, apply, uuid);
    if (!applied) return { uuid, name, text: t("QUATUOR.damage.pending") };
    const facts = [...damageFacts(applied, viewer), detailOf(applied)];
    return { uuid, name, text: facts.filter(Boolean).join(" · "), tone: "failure" };
  });
}
