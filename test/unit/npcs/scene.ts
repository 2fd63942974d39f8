import { askForNpc, npcKinds } from "../../../src/core/engine/npcs/dialog.ts";
import { forecastsAgainst, mainWeapon } from "../../../src/core/engine/npcs/preview.ts";
import type { NpcKind } from "../../../src/core/engine/npcs/recipe.ts";
import { npcSource } from "../../../src/core/engine/npcs/source.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import { MemoryActor } from "../support/documents.ts";
import { createTable, type TableSetup } from "../support/table.ts";

export async function npcScene(game: Game, setup: TableSetup = {}) {
  const table = createTable(game, setup);
  const gm = table.join("gm");
  const { npcs: rules } = await (await game.loadUi()).loadNpcs!();
  const catalogue = table
    .catalogue()
    .map(({ slug }) => ({ _id: table.world.newId(), ...table.packItem(slug) })) as any[];
  const modelOf = (uuid: string) => table.actor(uuid).system;
  const draft = (source) =>
    new MemoryActor(table.world, { ...source, uuid: `Actor.${table.world.newId()}`, owners: new Set() }).system;
  return {
    table,
    gm,
    rules,
    catalogue,
    kinds: npcKinds(rules),
    modelOf,
    make: (kind: NpcKind) => table.createActor(npcSource(rules, kind, catalogue) as any),
    open: (party: string[] = []) =>
      gm.open(() => askForNpc(gm.client, rules, { catalogue, party: party.map(modelOf), draft })),
    /** The exact chance that the attacker's first weapon hits through the best defence. */
    async forecast(attacker: string, target: string) {
      const model = modelOf(attacker);
      const [forecast] = await forecastsAgainst(gm.client, model, mainWeapon(model)!, [modelOf(target)]);
      return forecast!;
    },
  };
}
