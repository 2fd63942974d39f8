/** Where an import can go, and an export come from. */
import { actorModelsOf } from "../../data/actor-model.ts";
import { type GameModels, skillTypeOf } from "../../data/game.ts";
import { sheetStore } from "../../engine/import/write/sheet-store.ts";
import type { Store } from "../../engine/import/write/store.ts";
import { SYSTEM } from "../../engine/system.ts";
import { compareNames, t } from "../../engine/text.ts";
import { folded, parseText } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type DocumentName, newPackStore, packStore, worldStore } from "../../sync/import/document-store.ts";
import { skillListStore } from "../../sync/import/skill-list-store.ts";
import { client } from "../client.ts";

export const WORLD = "world";
export const EVERY_CHARACTER = "characters";
export const NEW_PACK = "newPack";

export interface Destination {
  /** One of the three above, a compendium's id or an actor's UUID. */
  id: string;
  label: string;
  kind: "world" | "pack" | "sheet" | "characters";
  isLocked?: boolean;
  /** Where documents of this sub-type go. None when it does not take them. */
  storeFor(type: string): Store | undefined;
}

function documentNameOf({ items, actors }: GameModels, type: string): DocumentName | undefined {
  if (type in items) return "Item";
  return type in actors ? "Actor" : undefined;
}

export function worldDestination(played: GameModels): Destination {
  const stores = { Item: worldStore("Item"), Actor: worldStore("Actor") };
  function storeFor(type: string): Store | undefined {
    const name = documentNameOf(played, type);
    return name && stores[name];
  }
  return { id: WORLD, label: t("QUATUOR.importWindow.place.world"), kind: "world", storeFor };
}

function charactersDestination(played: GameModels): Destination {
  const store = skillListStore(played);
  return {
    id: EVERY_CHARACTER,
    label: t("QUATUOR.importWindow.place.characters"),
    kind: "characters",
    storeFor: (type) => (type === skillTypeOf(played) ? store : undefined),
  };
}

/** The system's own are left out: each release replaces them. */
function packDestinations(played: GameModels): Destination[] {
  return game.packs.contents.flatMap(({ collection: id, documentName, title, locked }): Destination[] => {
    if (id.startsWith(`${SYSTEM}.`) || (documentName !== "Item" && documentName !== "Actor")) return [];
    const store = packStore(documentName, id);
    const storeFor = (type: string): Store | undefined =>
      documentNameOf(played, type) === documentName ? store : undefined;
    return [{ id, label: title, kind: "pack", isLocked: locked, storeFor }];
  });
}

function sheetDestinations(played: GameModels): Destination[] {
  const actors = actorModelsOf(game.actors.contents).filter(({ type }) => type in played.actors);
  return actors.map((actor) => {
    const store = sheetStore(client, actor);
    const storeFor = (type: string): Store | undefined => (type in played.items ? store : undefined);
    return { id: actor.uuid, label: actor.name, kind: "sheet", storeFor };
  });
}

/** All that exist now. */
export function destinationsOf(played: GameModels): Destination[] {
  const byLabel = (first: Destination, second: Destination): number => compareNames(first.label, second.label);
  return [
    worldDestination(played),
    ...(skillTypeOf(played) ? [charactersDestination(played)] : []),
    ...packDestinations(played).sort(byLabel),
    ...sheetDestinations(played).sort(byLabel),
  ];
}

/** A compendium to make, for items or for actors, whichever `firstType` is. */
export function newPackDestination(played: GameModels, typedLabel: string, firstType: string): Destination {
  const label = parseText("QUATUOR.importWindow.packName", typedLabel, LIMITS.name);
  if (label === "") throw new Refusal("QUATUOR.importWindow.refuse.packName");
  const twin = packDestinations(played).find(
    (pack) => folded(pack.label) === folded(label) && pack.storeFor(firstType),
  );
  if (twin) throw new Refusal("QUATUOR.importWindow.refuse.packExists", { name: twin.label });
  const documentName = documentNameOf(played, firstType) ?? "Item";
  // Its name becomes that of a folder on the server, so it is plain ASCII whatever the label.
  const name = `${SYSTEM}-${foundry.utils.randomID().toLowerCase()}`;
  const store = newPackStore(documentName, label, name);
  const storeFor = (type: string): Store | undefined =>
    documentNameOf(played, type) === documentName ? store : undefined;
  return { id: `world.${name}`, label, kind: "pack", storeFor };
}
