import { prophecy } from "../../../src/games/prophecy/index.ts";
import { createTable, type Seat, type TableSetup } from "../support/table.ts";
import type { SeatName } from "../support/world.ts";

export const skill = (slug: string, name: string, value: number, more = {}) => ({
  type: "prophecySkill",
  name,
  system: { slug, value, ...more },
});

export const pools = (mastery: number, luck: number, maxima = [mastery, luck]) => ({
  mastery: { value: mastery, max: maxima[0] },
  luck: { value: luck, max: maxima[1] },
});

/** A table with its GM and two players. */
export function scene(setup: TableSetup = {}) {
  const table = createTable(prophecy, setup);
  return {
    table,
    gm: table.join("gm"),
    one: table.join("player1"),
    two: table.join("player2"),
    character: (name: string, owner: SeatName, system: object, items: { type: string }[] = []) =>
      table.createActor({ type: "prophecyCharacter", name, owners: [owner], system, items }),
    /** Maîtrise, then Chance. */
    points: (uuid: string) => [table.read(uuid, "mastery.value"), table.read(uuid, "luck.value")],
  };
}

/** Blind, the swimmer of the rules summary: Physique 8 and Swimming 3. */
export function swimmer(system: object = pools(7, 2), setup: TableSetup = {}) {
  const made = scene(setup);
  const items = [skill("swimming", "Swimming", 3)];
  const blind = made.character("Blind", "player1", { attributes: { physical: 8 }, ...system }, items);
  const swim = (declare: Record<string, string | number | boolean>, ...faces: number[]) =>
    made.one.queueDice(...faces).roll(blind, "swimming", { declare });
  return { ...made, blind, swim };
}

export const offerIds = (seat: Seat, card: string) => seat.offers(card).map(({ id }) => id);
