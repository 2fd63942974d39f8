/** What Foundry does around a turn or a round, besides calling the combat's own methods. */
import { expireEffects } from "./generation.ts";

const REGION_EVENTS = {
  turnStart: "tokenTurnStart",
  turnEnd: "tokenTurnEnd",
  roundStart: "tokenRoundStart",
  roundEnd: "tokenRoundEnd",
} as const;

interface EventRegion {
  _triggerEvent(name: string, data: object): Promise<void>;
}

/** Expires the effects that last until then, and tells the regions that these combatants stand in. */
export async function announce(
  event: keyof typeof REGION_EVENTS,
  combat: Combat,
  combatants: readonly Combatant[],
  context: Combat.RoundEventContext,
): Promise<void> {
  await expireEffects(event, { ...context, combat });
  for (const combatant of combatants) {
    const { token } = combatant;
    for (const region of (token?.regions ?? []) as Iterable<unknown> as Iterable<EventRegion>) {
      // A region's behaviour may wait on a dialog, which must not hold up the next turn.
      region._triggerEvent(REGION_EVENTS[event], { ...context, token, combatant, combat }).catch(console.error);
    }
  }
}

/** A turn as the hook `combatTurnChange` describes it. */
export function historyOf(combat: Combat, { round, fighter }: { round: number; fighter: string }): Combat.HistoryData {
  const turn = combat.turns.findIndex(({ id }) => id === fighter);
  const tokenId = combat.combatants.get(fighter)?.tokenId ?? null;
  return { round, turn: turn < 0 ? null : turn, combatantId: fighter || null, tokenId };
}
