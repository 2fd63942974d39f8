/** A token's number is a flag, so that the name that the GM gave it is never rewritten. No actor is prepared here. */
import { type Namesake, numberedName, numberedNames, numbersOf } from "../engine/actors/namesakes.ts";
import { SYSTEM } from "../engine/system.ts";
import { valueAt } from "../rules/json.ts";
import { idOf } from "./lookups.ts";

const FLAG = `flags.${SYSTEM}.namesake`;

/** The flag names its token, so that a pasted or renamed one is numbered afresh. */
function givenNumber(token: TokenDocument): number | undefined {
  const number = valueAt(token, `${FLAG}.number`);
  if (typeof number !== "number" || number < 1) return undefined;
  const isOwn = valueAt(token, `${FLAG}.token`) === token.id && valueAt(token, `${FLAG}.name`) === token.name;
  return isOwn ? number : undefined;
}

/** All the linked tokens of an actor are one person. */
function personOf(token: TokenDocument): string {
  return token.actorLink ? `Actor.${String(token.actorId)}` : idOf(token);
}

function combatantsOn(scene: Scene): Combatant[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter(({ sceneId }) => sceneId === scene.id));
}

interface Group {
  tokens: Map<string, TokenDocument>;
  namesakes: Namesake[];
  isFighting: boolean;
}

/** Some of a scene's tokens, by the name that they share. */
function groupsAmong(scene: Scene, among: Iterable<TokenDocument>): Map<string, Group> {
  const combatants = combatantsOn(scene);
  const hiddenRows = new Set(combatants.filter(({ hidden }) => hidden).map(({ tokenId }) => tokenId));
  const isFighting = combatants.some(({ parent }) => parent.active && parent.started);
  const groups = new Map<string, Group>();
  for (const token of among) {
    const id = personOf(token);
    const group: Group = groups.get(token.name) ?? { tokens: new Map(), namesakes: [], isFighting };
    if (!token.actorId || group.tokens.has(id)) continue;
    group.tokens.set(id, token);
    group.namesakes.push({ id, isHidden: token.hidden || hiddenRows.has(token.id), given: givenNumber(token) });
    groups.set(token.name, group);
  }
  return groups;
}

/** A token's name, with its number when others on its scene share that name. */
export function numberedNameOf(token: TokenDocument): string {
  const { parent: scene, name } = token;
  const sameName = scene?.tokens.filter((other) => other.name === name) ?? [];
  const group = scene && groupsAmong(scene, sameName).get(name);
  return group ? numberedName(name, personOf(token), group.namesakes, group.isFighting) : name;
}

/** The same for all of a scene's tokens at once, for a long list. */
export function numberedNamesOn(scene: Scene): Map<TokenDocument, string> {
  const entries = [...groupsAmong(scene, scene.tokens)].flatMap(([name, { tokens, namesakes, isFighting }]) => {
    const names = numberedNames(name, namesakes, isFighting);
    return [...tokens].map(([person, token]) => [token, names.get(person) ?? name] as const);
  });
  return new Map(entries);
}

/** The updates that make a scene's tokens keep the numbers that they now show. */
export function numberUpdates(scene: Scene): { _id: string }[] {
  return [...groupsAmong(scene, scene.tokens)].flatMap(([name, { tokens, namesakes, isFighting }]) => {
    const numbers = numbersOf(namesakes, isFighting);
    return [...tokens]
      .filter(([person, token]) => numbers.get(person) !== givenNumber(token))
      .map(([person, token]) => ({
        _id: idOf(token),
        [FLAG]: { token: token.id, name, number: numbers.get(person) ?? 0 },
      }));
  });
}
