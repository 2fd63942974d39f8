import type { ActorState, World } from "../../../core/engine/index.ts";
import { HOUSE } from "../rules/house.ts";
import { ACTOR } from "./actor.ts";
import type { HoroscopeData, TestData } from "./types.ts";

export interface ChanceValues {
  difficulty: number;
  modifier: number;
}

/** It has no characteristic, so neither Aspect nor wounds count. */
export function assembleChance(horoscope: number, { difficulty, modifier }: ChanceValues): TestData {
  return {
    title: "CHIAROSCURO.chance.title",
    characteristic: "",
    score: 0,
    rank: 0,
    parts: [{ label: "CHIAROSCURO.field.horoscope", value: horoscope }],
    modifier,
    difficulty,
    aspectReturn: 0,
    mysteres: [],
  };
}

/** Draws for `party` and clears everyone else's horoscope. */
export function assembleHoroscope(world: World, party: readonly ActorState[], opens: boolean): HoroscopeData {
  const present = party.map(({ uuid }) => uuid);
  const influenced = world.actors().filter((actor) => ACTOR.is(actor) && actor.horoscope !== 0);
  return {
    opens,
    signs: present.map((uuid) => ACTOR.require(world, uuid).sign.characteristic),
    table: world.house(HOUSE).horoscope,
    lapsed: influenced.map(({ uuid }) => uuid).filter((uuid) => !present.includes(uuid)),
  };
}
