/** An attack ends the surprise of its targets. */
import { type ActorRef, type Card, type CardEffect, setStatus, type World } from "../../../../core/engine/index.ts";
import type { AttackData } from "../types.ts";

/** Only the GM can write on a foe's sheet. With none online the status stays, and the round's end clears it. */
export function surprisedAmong(world: World, foes: readonly ActorRef[]): string[] {
  if (!world.activeGm()) return [];
  return foes.map(({ uuid }) => uuid).filter((uuid) => world.actor(uuid)?.statuses.has("surprised"));
}

/** Hit or miss, nobody is surprised twice. */
export function surpriseEffects({ data, targets }: Card<AttackData>): CardEffect[] {
  const surprised = targets.filter(({ uuid }) => data.surprised.includes(uuid));
  return surprised.map(({ uuid }) => ({
    key: `surprise:${uuid}`,
    actor: uuid,
    label: "LOSS.attack.alerted",
    changes: [setStatus("surprised", false)],
    gift: true,
  }));
}
