import type { ImportedType } from "../../engine/import/context.ts";
import { iconPath } from "../../engine/system.ts";
import type { GameModels, SubType } from "../game.ts";
import { ItemModel } from "../item-model.ts";
import type { SystemModel } from "../model.ts";

function importedType({ model, icon }: SubType<object>): ImportedType {
  const Model = model as unknown as typeof SystemModel;
  const prototype: unknown = Model.prototype;
  const isItem = prototype instanceof ItemModel;
  return {
    isActor: !isItem,
    fields: Model.storedFields,
    img: iconPath(icon),
    skillLinks: isItem ? prototype.skillLinkPaths : [],
    migrate: (system) => Model.migrateData(system),
  };
}

/** What an import needs of a game's data models. */
export function importedTypes({ items, actors }: GameModels): Record<string, ImportedType> {
  const subTypes = Object.entries<SubType<object>>({ ...items, ...actors });
  return Object.fromEntries(subTypes.map(([type, subType]) => [type, importedType(subType)]));
}
