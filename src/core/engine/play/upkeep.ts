/** The damage and healing that effects bring at the end of each round. */
import { effectParts } from "../active-effects/bonuses.ts";
import type { ActorState } from "../actors/actor.ts";
import { actorRef, isHidden } from "../actors/names.ts";
import { CANCEL, UNDO } from "../cards/built-in-moves.ts";
import type { Card } from "../cards/card.ts";
import { cardAt } from "../cards/chain.ts";
import { type Draft, draftOf } from "../cards/draft.ts";
import type { FullWorld } from "../game.ts";
import { HEALING } from "../powers/healing.ts";
import type { CombatRound } from "../turns/fight.ts";
import { inOneBatch } from "./batch.ts";
import type { Client } from "./client.ts";
import { postCard } from "./post.ts";
import { takeOffer } from "./take.ts";

/** One card's worth: the same effect on several fighters. */
interface Dose {
  kind: "harm" | "healing";
  name: string;
  amount: number;
  isSecret: boolean;
  actors: ActorState[];
}

function dosesFor(world: FullWorld, actors: readonly ActorState[]): Dose[] {
  const doses = new Map<string, Dose>();
  for (const actor of actors.filter(({ statuses }) => !statuses.has("dead"))) {
    for (const kind of ["harm", "healing"] as const) {
      for (const { label: name, value: amount } of effectParts(actor, kind)) {
        const dose: Dose = { kind, name, amount, isSecret: isHidden(world, actor), actors: [] };
        let key = JSON.stringify(dose);
        // Two doses of one poison are two wounds.
        while (doses.get(key)?.actors.includes(actor)) key += "+";
        if (amount > 0) doses.set(key, { ...dose, actors: [...(doses.get(key)?.actors ?? []), actor] });
      }
    }
  }
  return [...doses.values()];
}

/** Armour stops no poison. */
function draftFor(world: FullWorld, { kind, name, amount, actors }: Dose): Draft | undefined {
  const { hazard, effects } = world.playedGame() ?? {};
  const targets = actors.map((actor) => actorRef(world, actor));
  if (!effects) return undefined;
  if (kind === "healing") {
    return draftOf(HEALING, { name, unit: effects.labels.healing, dice: 0, sides: 0, amount }, { targets });
  }
  return hazard && { ...hazard.draft(world, { name, dice: 0, amount, ignoresArmour: true, targets }), targets };
}

function standingUpkeep(world: FullWorld, round: CombatRound): Card[] {
  const posted = world.messagesOfRound(round).filter(({ stored }) => stored.isUpkeep);
  return posted.flatMap(({ id }) => cardAt(world, id) ?? []).filter(({ cancelled }) => !cancelled);
}

/** Each is a card, so that a wound calls for the same tests as any other. */
export async function postUpkeep(client: Client, ended: CombatRound, actors: readonly ActorState[]): Promise<void> {
  // The round is ending a second time, and what it dealt the first time could not be withdrawn.
  if (standingUpkeep(client.world, ended).length > 0) return;
  await inOneBatch(client, dosesFor(client.world, actors), (batch, dose) => {
    const draft = draftFor(client.world, dose);
    const mode = dose.isSecret ? "unseen" : "public";
    return draft && postCard(batch, undefined, { ...draft, mode, combat: ended.combat, upkeepOf: ended.round });
  });
}

/** Withdraws those cards, newest first, when the GM steps back into their round. */
export async function withdrawUpkeep(client: Client, round: CombatRound): Promise<void> {
  for (const card of standingUpkeep(client.world, round).toReversed()) {
    const isPlayed = card.moves.length > 0 || card.children.length > 0;
    await takeOffer(client, card.id, isPlayed ? CANCEL.name : UNDO.name, { skipDialog: true });
  }
}
