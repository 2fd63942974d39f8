/** The options of the window's menus. */
import type { GameModels } from "../../../data/game.ts";
import type { ImportContext } from "../../../engine/import/context.ts";
import type { Format } from "../../../engine/import/format.ts";
import { compareNames, t } from "../../../engine/text.ts";
import type { Destination } from "../destinations.ts";
import { tableTypes } from "../reading.ts";
import { typeLabel } from "./row-views.ts";

interface Choice {
  value: string;
  label: string;
}

export interface Menu {
  selected: string;
  /** One with no label is not drawn as a group. */
  groups: { label: string; options: Choice[] }[];
}

function menuOf(selected: string, groups: Menu["groups"]): Menu {
  return { selected, groups: groups.filter(({ options }) => options.length > 0) };
}

function byLabel(first: Choice, second: Choice): number {
  return compareNames(first.label, second.label);
}

export function typeMenu(played: GameModels, context: ImportContext, selected: string, first?: Choice): Menu {
  const options = tableTypes(played).map((value) => ({ value, label: typeLabel(context, value) }));
  const among = (types: object): Choice[] => options.filter(({ value }) => value in types).sort(byLabel);
  return menuOf(selected, [
    { label: "", options: first ? [first] : [] },
    { label: t("QUATUOR.importWindow.group.items"), options: among(played.items) },
    { label: t("QUATUOR.importWindow.group.actors"), options: among(played.actors) },
  ]);
}

export function placeMenu(destinations: readonly Destination[], selected: string, lastPack?: Choice): Menu {
  const ofKind = (wanted: Destination["kind"]): Choice[] =>
    destinations
      .filter(({ kind }) => kind === wanted)
      .map(({ id, label, isLocked }) => ({
        value: id,
        label: isLocked ? t("QUATUOR.importWindow.place.locked", { name: label }) : label,
      }));
  return menuOf(selected, [
    { label: "", options: [...ofKind("world"), ...ofKind("characters")] },
    { label: t("QUATUOR.importWindow.group.packs"), options: [...ofKind("pack"), ...(lastPack ? [lastPack] : [])] },
    { label: t("QUATUOR.importWindow.group.sheets"), options: ofKind("sheet") },
  ]);
}

export function columnMenu({ columns }: Format, selected: string): Menu {
  const choices = (areUsual: boolean): Choice[] =>
    columns.filter(({ isUsual }) => isUsual === areUsual).map(({ id, label }) => ({ value: id, label }));
  return menuOf(selected, [
    { label: "", options: [{ value: "", label: t("QUATUOR.importWindow.ignoreColumn") }, ...choices(true)] },
    { label: t("QUATUOR.importWindow.group.otherFields"), options: choices(false).sort(byLabel) },
  ]);
}
