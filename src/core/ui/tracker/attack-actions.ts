/** What the current row's weapons do, and the clicks that pick its targets and its companions. */
import { actorModelOf } from "../../data/actor-model.ts";
import { fightIn } from "../../data/combats.ts";
import { askedToJoin, attackTogether } from "../../engine/play/attacks.ts";
import type { Fight, FighterWithActor } from "../../engine/turns/fight.ts";
import { turnRevision } from "../../engine/turns/turn-command.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import { aims, companionsOf, targetsOf, tickCompanions, tickedCompanions } from "./aims.ts";
import { playedFighter } from "./context.ts";

interface Turn {
  fight: Fight;
  fighter: FighterWithActor;
}

/** An attack made in one click is on its way, so that a key held down makes no second one. */
let isAttacking = false;

function requireTurn(combat: Combat): Turn {
  const fight = fightIn(client.world, combat);
  const fighter = playedFighter(combat, fight);
  if (!fighter) throw new Refusal("QUATUOR.refuse.stale");
  return { fight, fighter };
}

/** Makes a row the current fighter's target, on the map as well. `adds` keeps the other targets. */
export function aim(combatant: Combatant, adds: boolean): void {
  const { fight, fighter } = requireTurn(combatant.parent);
  const uuid = actorModelOf(combatant.actor)?.uuid;
  if (!uuid) return;
  const kept = new Set(adds ? targetsOf(fight, fighter).map((target) => target.uuid) : []);
  const isDropped = kept.delete(uuid);
  combatant.token?.object?.setTarget(!isDropped, { releaseOthers: !adds });
  aims.picked(client.world, fighter.actor, isDropped ? [...kept] : [...kept, uuid]);
}

/** Ticks or unticks one companion or, with no id, all of them. */
export function tick({ parent }: Combatant, id: string | undefined): void {
  const { fight, fighter } = requireTurn(parent);
  const ticked = new Set(tickedCompanions(fight, fighter).map((companion) => companion.id));
  const concerned = id ? [id] : companionsOf(fight, fighter).map((companion) => companion.id);
  const unticks = concerned.every((each) => ticked.has(each));
  tickCompanions(
    fight,
    fighter,
    unticks ? [...ticked].filter((each) => !concerned.includes(each)) : [...ticked, ...concerned],
  );
}

export async function attack(
  combatant: Combatant,
  { item = "", revision }: DOMStringMap,
  { together = false, skipDialog = true },
): Promise<void> {
  if (isAttacking) return;
  const { fight, fighter } = requireTurn(combatant.parent);
  if (fighter.id !== combatant.id || turnRevision(fighter, fight) !== revision)
    throw new Refusal("QUATUOR.refuse.stale");
  const ticked = together ? tickedCompanions(fight, fighter).map(({ actor }) => actor) : [];
  isAttacking = skipDialog;
  try {
    const attackers = [fighter.actor, ...(await askedToJoin(client, ticked, item))];
    await attackTogether(client, attackers, item, targetsOf(fight, fighter), { skipDialog });
  } finally {
    if (skipDialog) isAttacking = false;
  }
}
