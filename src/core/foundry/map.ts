import type { Distance } from "../engine/world.ts";
import { valueAt } from "../rules/json.ts";

const METRES_IN_A_FOOT = 0.3048;
/** A diagonal neighbour is about 1.41 grid steps away. */
const FARTHEST_NEIGHBOUR = 1.5;

export function sceneTokens(): TokenDocument[] {
  return (canvas.scene ?? game.scenes.active)?.tokens.contents ?? [];
}

/** The scene that this user views, the active one, and those of the active combats. */
export function scenesInUse(): Scene[] {
  const fighters = game.combats.filter(({ active }) => active).flatMap(({ combatants }) => combatants.contents);
  const ids = new Set([canvas.scene?.id, game.scenes.active?.id, ...fighters.map(({ sceneId }) => sceneId)]);
  return game.scenes.filter(({ id }) => ids.has(id));
}

/** The actors of the unlinked tokens on the scenes in use, and of those whose sheet is open. */
export function tokenActorsInUse(): Actor[] {
  const placed: TokenDocument[] = scenesInUse().flatMap(({ tokens }) => tokens.contents);
  const opened = [...foundry.applications.instances.values()].flatMap((app) => {
    const token = valueAt(app, "document.parent.token") ?? valueAt(app, "document.token");
    return token instanceof TokenDocument ? [token] : [];
  });
  return [...new Set([...placed, ...opened])].flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
}

export function tokenOf(actor: Actor): TokenDocument | undefined {
  return actor.token ?? sceneTokens().find((token) => token.actorLink && token.actorId === actor.id);
}

function metresIn(unit: string): number {
  if (/^(ft|feet|pi)/i.test(unit)) return METRES_IN_A_FOOT;
  return /^km/i.test(unit) ? 1000 : 1;
}

/** Between the centres of two actors' tokens. Undefined without a map. */
export function distanceBetween(from: string, to: string): Distance | undefined {
  const start = sceneTokens().find((token) => token.actor?.uuid === from);
  const end = sceneTokens().find((token) => token.actor?.uuid === to);
  const { scene, grid } = canvas;
  if (!start || !end || !scene || !grid) return undefined;
  const centres = [start, end].map(({ x, y, width, height }) => ({
    x: x + (width * scene.grid.size) / 2,
    y: y + (height * scene.grid.size) / 2,
  }));
  const { distance } = grid.measurePath(centres, {});
  return {
    metres: distance * metresIn(scene.grid.units),
    adjacent: distance < scene.grid.distance * FARTHEST_NEIGHBOUR,
  };
}
