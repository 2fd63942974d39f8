/** A token's number is a flag, so that the name that the GM gave it is never rewritten. No actor is prepared here. */
import { type Namesake, numberedName, numbersOf } from "../engine/actors/namesakes.ts";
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
  return token.actorLink ? `Actor.${token.actorId}` : idOf(token);
}

function combatantsOn(scene: Scene): Combatant[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter(({ sceneId }) => sceneId === scene.id));
}

interface Group {
  tokens: Map<string, TokenDocument>;
  namesakes: Namesake[];
  isFighting: boolean;
}

function groupNamed(scene: Scene, name: string): Group {
  const tokens = new Map<string, TokenDocument>();
  for (const token of scene.tokens) {
    if (token.name === name && token.actorId && !tokens.has(personOf(token))) tokens.set(personOf(token), token);
  }
  const combatants = combatantsOn(scene);
  const hiddenRows = new Set(combatants.filter(({ hidden }) => hidden).map(({ tokenId }) => tokenId));
  const namesakes = [...tokens].map(([id, token]) => ({
    id,
    isHidden: token.hidden || hiddenRows.has(token.id),
    given: givenNumber(token),
  }));
  return { tokens, namesakes, isFighting: combatants.some(({ parent }) => parent.active && parent.started) };
}

/** A token's name, with its number when others on its scene share that name. */
export function numberedNameOf(token: TokenDocument): string {
  if (!token.parent) return token.name;
  const { namesakes, isFighting } = groupNamed(token.parent, token.name);
  return numberedName(token.name, personOf(token), namesakes, isFighting);
}

/** The updates that make a scene's tokens keep the numbers that they now show. */
export function numberUpdates(scene: Scene): { _id: string }[] {
  const names = new Set(scene.tokens.map(({ name }) => name));
  return [...names].flatMap((name) => {
    const { tokens, namesakes, isFighting } = groupNamed(scene, name);
    const numbers = numbersOf(namesakes, isFighting);
    return [...tokens]
      .filter(([person, token]) => numbers.get(person) !== givenNumber(token))
      .map(([person, token]) => ({
        _id: idOf(token),
        [FLAG]: { token: token.id, name, number: numbers.get(person) ?? 0 },
      }));
  });
}
