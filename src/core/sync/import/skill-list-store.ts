import type { GameModels } from "../../data/game.ts";
import { listedSkills } from "../../data/starters.ts";
import type { Store, StoredDocument } from "../../engine/import/write/store.ts";
import { SYSTEM } from "../../engine/system.ts";
import { folded } from "../../rules/input.ts";
import type { JsonObject } from "../../rules/json.ts";

function idFor(name: string): string {
  return folded(name) || name;
}

export function storedSkills(played: GameModels): StoredDocument[] {
  return listedSkills(played).map((skill) => ({ ...skill, _id: idFor(skill.name) }));
}

/** The skills that every new character gets. `skillLists` has their names, and `skillDetails` all the rest. */
export function skillListStore(played: GameModels): Store {
  return {
    idFor,
    read: () => Promise.resolve(storedSkills(played)),
    async write(swaps) {
      const byId = new Map(storedSkills(played).map((skill) => [skill._id, skill]));
      for (const { id, after } of swaps) {
        if (after) byId.set(id, after);
        else byId.delete(id);
      }
      const skills = [...byId.values()];
      const names = skills.map(({ name }) => name);
      const details = skills.map(({ name, img = "", system, effects = [] }): JsonObject => ({
        name,
        img,
        system,
        effects,
      }));

      const storeNames = (): Promise<unknown> =>
        game.settings.set(SYSTEM, "skillLists", { ...game.settings.get(SYSTEM, "skillLists"), [played.id]: names });
      const storeDetails = (): Promise<unknown> =>
        game.settings.set(SYSTEM, "skillDetails", {
          ...game.settings.get(SYSTEM, "skillDetails"),
          [played.id]: details,
        });
      // In this order, a failure between the two leaves no name without its details.
      const isRemoving = swaps.some(({ after }) => !after);
      for (const store of isRemoving ? [storeNames, storeDetails] : [storeDetails, storeNames]) await store();
    },
  };
}
