/** The battlefield, as the GM has it before their eyes. It is still there once the encounter has been ended. */
import type { ActorState } from "../engine/actors/actor.ts";
import { isHidden } from "../engine/actors/names.ts";
import { hasFallen, isGmNpc, lootableAmong } from "../engine/party/fallen.ts";
import { sceneTokens } from "../foundry/map.ts";
import { type ActorModel, actorModelsOf } from "./actor-model.ts";
import { shownCombatants } from "./combats.ts";
import { foundryWorld } from "./world.ts";

const FRIENDLY = 1;

function isAlly(token: TokenDocument | null): boolean {
  return token?.disposition === FRIENDLY;
}

function foesAmong(combatants: readonly Combatant[]): ActorModel[] {
  return actorModelsOf(combatants.filter(({ token }) => !isAlly(token)).map(({ actor }) => actor));
}

/** For tables that play with no map. Marks tell those who fought from the dead of the GM's story. */
function fallenWithNoToken(): ActorModel[] {
  const hasToken = ({ parent }: ActorModel): boolean =>
    game.scenes.some((scene) => scene.tokens.some(({ actorId }) => actorId === parent.id));
  return actorModelsOf(game.actors.contents).filter(
    (actor) => actor.marks.length > 0 && hasFallen(foundryWorld, actor) && !hasToken(actor),
  );
}

/** The fallen foes who still carry something, hidden ones included. */
export function lootableFoes(): ActorState[] {
  const onMap = actorModelsOf(sceneTokens().flatMap((token) => (isAlly(token) ? [] : token.actor)));
  return lootableAmong(foundryWorld, [...new Set([...onMap, ...foesAmong(shownCombatants()), ...fallenWithNoToken()])]);
}

/** Those that one click gathers from. What a hidden one carries would tell the players that it is there. */
export function lootableInSight(): ActorState[] {
  return lootableFoes().filter((actor) => !isHidden(foundryWorld, actor));
}

/** Whether a foe in sight still stands in this combat. */
export function hasStandingFoe(combat: Combat): boolean {
  return foesAmong(combat.combatants.contents).some(
    (actor) => isGmNpc(foundryWorld, actor) && !hasFallen(foundryWorld, actor) && !isHidden(foundryWorld, actor),
  );
}
