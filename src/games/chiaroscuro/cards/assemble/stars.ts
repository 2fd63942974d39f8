import { type ActorState, bonusesFor, noBonuses, type World } from "../../../../core/engine/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { ACTOR, type ChiaroscuroActor } from "../actor.ts";
import { CHANCE_SUBJECT } from "../subjects.ts";
import type { HoroscopeData, TestData } from "../types.ts";

export interface ChanceValues {
  difficulty: number;
  modifier: number;
  effects: string[];
}

/** It has no characteristic, so neither Aspect nor wounds count. */
export function assembleChance(
  actor: ChiaroscuroActor | undefined,
  { difficulty, modifier, effects }: ChanceValues,
): TestData {
  return {
    title: "CHIAROSCURO.chance.title",
    characteristic: "",
    score: 0,
    rank: 0,
    parts: [{ label: "CHIAROSCURO.field.horoscope", value: actor?.horoscope ?? 0 }],
    bonuses: actor ? bonusesFor(actor, CHANCE_SUBJECT, effects) : noBonuses(),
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
