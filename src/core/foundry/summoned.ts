/** The tokens and combatants of summoned actors. Each has a flag that names its summoner. */
import { SYSTEM } from "../engine/system.ts";
import { valueAt } from "../rules/json.ts";
import { scenesInUse } from "./map.ts";

export type Presence = TokenDocument | Combatant;

/** A write that is due. */
export type Step = () => Promise<unknown>;

/** Blank on what the GM placed by hand. */
export function summonerOf(presence: Presence): string {
  const uuid = valueAt(presence.flags, `${SYSTEM}.summoner`);
  return typeof uuid === "string" ? uuid : "";
}

function flagsFor({ uuid }: Actor): object {
  return { [SYSTEM]: { summoner: uuid } };
}

/** Combatants come first. Foundry itself deletes one whose token is gone. */
export function summonedPresences(): Presence[] {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const tokens: TokenDocument[] = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [...combatants.filter(({ tokenId, token }) => !tokenId || token), ...tokens].filter(summonerOf);
}

function tokenOn(scene: Scene, actor: Actor): TokenDocument | undefined {
  if (actor.token) return actor.token.parent === scene ? actor.token : undefined;
  return scene.tokens.find(({ actorId }) => actorId === actor.id);
}

/** The first square around a token on which no other stands. Walls are not looked at. */
function spotBeside(scene: Scene, { x, y, width, height }: TokenDocument): { x: number; y: number } {
  const { size } = scene.grid;
  const right = { x: x + width * size, y };
  const spots = [right, { x, y: y + height * size }, { x: x - size, y }, { x, y: y - size }];
  const isFree = (spot: typeof right): boolean => !scene.tokens.some((each) => each.x === spot.x && each.y === spot.y);
  return spots.find((spot) => spot.x >= 0 && spot.y >= 0 && isFree(spot)) ?? right;
}

async function placeToken(scene: Scene, summoner: Actor, beside: TokenDocument, summoned: Actor): Promise<unknown> {
  const { elevation, hidden, disposition } = beside;
  // Only v14 has scene levels.
  const level = valueAt(beside._source, "level");
  const place = { ...spotBeside(scene, beside), elevation, ...(level !== undefined && { level }) };
  const data: object = { ...place, hidden, disposition, actorLink: true };
  const token = await summoned.getTokenDocument(data, { parent: scene });
  const source = foundry.utils.mergeObject(token.toObject(), { flags: flagsFor(summoner) });
  return scene.createEmbeddedDocuments("Token", [source]);
}

function tokenSteps(summoner: Actor, summoned: Actor): Step[] {
  return scenesInUse().flatMap((scene) => {
    const beside = tokenOn(scene, summoner);
    return beside && !tokenOn(scene, summoned) ? () => placeToken(scene, summoner, beside, summoned) : [];
  });
}

function combatantSteps(summoner: Actor, summoned: Actor): Step[] {
  return game.combats.contents.flatMap((combat) => {
    const isIn = combat.combatants.some(({ actorId }) => actorId === summoned.id);
    const beside = combat.active && !isIn && combat.combatants.find(({ actor }) => actor?.uuid === summoner.uuid);
    if (!beside) return [];
    const scene = beside.token?.parent;
    const token = scene && tokenOn(scene, summoned);
    const links = { actorId: summoned.id, tokenId: token?.id ?? null, sceneId: token ? scene.id : null };
    const data: object = { ...links, hidden: beside.hidden || token?.hidden === true, flags: flagsFor(summoner) };
    return () => combat.createEmbeddedDocuments("Combatant", [data]);
  });
}

/** What it takes for an actor to stand beside its summoner, on the scenes in use and then in the active combats. */
export function arrivalSteps(summoner: Actor, summoned: Actor): Step[] {
  return [...tokenSteps(summoner, summoned), ...combatantSteps(summoner, summoned)];
}
