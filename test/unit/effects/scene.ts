import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { effectOf } from "../support/documents.ts";
import { createTable } from "../support/table.ts";

export const modifier = (kind: string, amount: number, ref = "") => ({ kind, ref, amount });

/** The core's effects are the same in every game, so one game's table stands for all. */
export function scene() {
  const table = createTable(prophecy);
  const [gm, one, two] = [table.join("gm"), table.join("player1"), table.join("player2")];
  const hero = table.createActor({ type: "prophecyCharacter", name: "Hero", owners: ["player1"] });
  const ally = table.createActor({ type: "prophecyCharacter", name: "Ally", owners: ["player2"] });
  const foes = ["Wolf", "Bear"].map((name) => table.placeToken(table.createActor({ type: "prophecyNpc", name })));

  function giveFlask(working: object | undefined, ...effects: object[]): string {
    return table.actor(hero).addItem({
      type: "prophecyGear",
      name: "Flask",
      system: { quantity: 2, workings: working ? [working] : [] },
      effects: effects.map((spec) => effectOf({ occasion: "given", ...spec })),
    }).id;
  }

  function use(item: string, ...targets: string[]): Promise<string> {
    const itemOn = (actor) => actor.items.find(({ id }) => id === item);
    return one.post(
      hero,
      (client, actor) => declareUse(client, actor!, itemOn(actor)),
      targets.length ? { targets } : {},
    );
  }

  const effectsOn = (uuid: string): string[] => table.actor(uuid).effects.map(({ _source }) => _source.name);
  const wounds = (uuid: string): number => table.read(uuid, "health.max") - table.read(uuid, "health.value");
  return { table, gm, one, two, hero, ally, foes, giveFlask, use, effectsOn, wounds };
}
