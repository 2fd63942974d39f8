import type { StoredType } from "../../engine/import/files/context.ts";
import { PARTY_TYPE } from "../../engine/party/party.ts";
import { iconPath } from "../../engine/system.ts";
import type { SubType } from "../game.ts";
import type { SystemModel } from "../model.ts";
import { PARTY } from "../party-model.ts";
import { allGames } from "../registry.ts";

/** Every sub-type of actor and of item, with its fields. */
export function storedTypes(): Map<string, StoredType> {
  const types = new Map<string, StoredType>();
  function add(gameId: string, documentName: "Actor" | "Item", subTypes: Record<string, SubType<object>>): void {
    for (const [type, { model, icon }] of Object.entries(subTypes)) {
      const fields = (model as unknown as typeof SystemModel).storedFields;
      types.set(type, { gameId, documentName, fields, img: iconPath(icon) });
    }
  }
  add("", "Actor", { [PARTY_TYPE]: PARTY });
  for (const { id, actors, items } of allGames()) {
    add(id, "Actor", actors);
    add(id, "Item", items);
  }
  return types;
}
