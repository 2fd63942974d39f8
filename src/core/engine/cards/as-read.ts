/**
 * Cards as this user reads them. A card stores the names of skills, weapons and powers as its author read them, and
 * those of the compendium are translated here. Writes are planned from the stored cards, never from these.
 */
import { isObject } from "../../rules/json.ts";
import { namesOnSheet } from "../actors/logged-text.ts";
import type { FullWorld } from "../game.ts";
import { entryText } from "../pack-texts.ts";
import { chainOf, linkCards } from "./chain.ts";
import type { CardMessage, CardWithKind } from "./stored.ts";

type Translate = (text: string) => string;

/** Leaves notes and actors' names alone. Gives the same object when nothing changes, as at a table of one language. */
function withTexts<Value>(value: Value, translate: Translate): Value {
  if (typeof value === "string") return translate(value) as Value;
  if (!isObject(value) && !Array.isArray(value)) return value;
  let copy: object | undefined;
  for (const [key, stored] of Object.entries<unknown>(value)) {
    const isTyped = key === "note" || (key === "name" && "uuid" in value);
    const read = isTyped ? stored : withTexts(stored, translate);
    if (read === stored) continue;
    copy ??= Array.isArray(value) ? [...(value as unknown[])] : { ...value };
    Reflect.set(copy, key, read);
  }
  return (copy ?? value) as Value;
}

/** A character may be called Lance, and so may a weapon that the table wrote. */
function namesToKeep(world: FullWorld, messages: readonly CardMessage[]): Set<string> {
  const refs = messages.flatMap(({ stored }) => [{ uuid: stored.actor, name: stored.name }, ...stored.targets]);
  const movers = messages.flatMap(({ stored }) => stored.moves.map(({ by }) => by));
  const uuids = new Set([...refs.map(({ uuid }) => uuid), ...movers]);
  const actors = [...uuids].flatMap((uuid) => world.actor(uuid) ?? []);
  return new Set([...refs.map(({ name }) => name), ...actors.flatMap(namesOnSheet)]);
}

/** `linkCards`, for what is shown. */
export function cardsAsRead(world: FullWorld, messages: readonly CardMessage[]): Map<string, CardWithKind> {
  let kept: Set<string> | undefined;

  function messageAsRead(message: CardMessage): CardMessage {
    const { id: gameId = "" } = world.gameOf(message.kind.type.name) ?? world.playedGame() ?? {};
    const { data, moves, notices, lapses } = message.stored;
    const worded = { data, moves, notices, lapses };
    const read = withTexts(worded, (text) => {
      const translated = entryText(gameId, text);
      if (translated === text) return text;
      kept ??= namesToKeep(world, messages);
      return kept.has(text) ? text : translated;
    });
    return read === worded ? message : { ...message, stored: { ...message.stored, ...read } };
  }

  return linkCards(messages.map(messageAsRead));
}

export function cardAsRead(world: FullWorld, id: string): CardWithKind | undefined {
  return cardsAsRead(world, chainOf(world, id)).get(id);
}
