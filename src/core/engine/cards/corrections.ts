import { cleanData } from "../../rules/field-values.ts";
import { list } from "../../rules/fields.ts";
import type { JsonObject } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { ActorRef } from "../actors/actor.ts";
import { actorRef } from "../actors/names.ts";
import type { Control } from "../forms/controls.ts";
import { readValues } from "../forms/values.ts";
import { worldOfCard } from "../turns/encounters.ts";
import { requireActor, type World } from "../world.ts";
import { CORRECT } from "./built-in-moves.ts";
import type { Card } from "./card.ts";
import { ACTOR_REF, type CardMessage, type CardWithKind } from "./stored.ts";

export function correctionControls(card: CardWithKind): Control[] {
  return card.kind.corrections?.(card) ?? [];
}

export function isCorrectable(card: CardWithKind): boolean {
  return card.kind.canRetarget === true || correctionControls(card).length > 0;
}

/** A card's declaration and targets, with each correction laid over them in turn. */
export function corrected({ kind, stored }: CardMessage): Pick<Card, "data" | "targets"> {
  let { data, targets } = stored;
  for (const move of stored.moves) {
    if (move.name !== CORRECT.name) continue;
    try {
      data = cleanData(kind.type.schema, { ...data, ...move.data });
      targets = cleanData({ targets: list(ACTOR_REF, targets) }, move.data).targets;
    } catch (error) {
      // As with any move, data that does not fit counts for nothing.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { data, targets };
}

function correctedTargets(world: World, card: Card, uuids: ReadonlySet<string>): ActorRef[] {
  if (uuids.size > LIMITS.targets) throw new Refusal("QUATUOR.refuse.targets", { max: LIMITS.targets });
  const involved = [
    ...card.moves.map((move) => move.by),
    ...card.children.flatMap((child) => [child.actor, ...child.targets.map(({ uuid }) => uuid)]),
  ];
  const dropped = card.targets.filter(({ uuid }) => !uuids.has(uuid));
  if (dropped.some(({ uuid }) => involved.includes(uuid))) throw new Refusal("QUATUOR.refuse.answered");
  return [...uuids].map(
    (uuid) => card.targets.find((target) => target.uuid === uuid) ?? actorRef(world, requireActor(world, uuid)),
  );
}

/** The data of a correction, from what the GM entered. */
export function readCorrection(world: World, card: CardWithKind, input: JsonObject): JsonObject {
  const patch = readValues(correctionControls(card), input);
  if (!card.kind.canRetarget || !Array.isArray(input.targets)) return patch;
  const uuids = new Set(input.targets.filter((uuid) => typeof uuid === "string"));
  const targets = correctedTargets(world, card, uuids).map(({ uuid, name }) => ({ uuid, name }));
  const added = targets.filter(({ uuid }) => !card.targets.some((target) => target.uuid === uuid));
  return { ...patch, ...card.kind.retargeted?.(card, added, worldOfCard(world, card)), targets };
}
