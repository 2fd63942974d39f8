/** What a game asks of `SheetTools`, and what it gets for the core's partials. */
import type { ItemModel } from "../../data/item-model.ts";
import type { ControlView } from "../dialogs/control-view.ts";
import type { PurseView } from "../goods/views.ts";
import type { StarView } from "./star.ts";

/** A button that runs one of the sheet's `actions`. Labels are keys of `lang/`, or text. */
export interface SheetButton {
  do: string;
  label: string;
  icon?: string;
  blocked?: string | undefined;
}

export interface ScoreExtras {
  /** What a click on the name rolls: one of the actor's `rollables`. */
  ref?: string;
  /** For a roll that is none of them: one of the sheet's `actions`. */
  rollsWith?: string;
  /** Lets a roll that is not on the first tab be starred, and names it there. */
  favouriteName?: string;
  /** A few translated words beside the value, such as its odds. */
  note?: string | undefined;
}

/** For the `q/core/score` partial. */
export interface ScoreView extends ScoreExtras {
  label: string;
  value: string;
  /** The sum behind the value, when it is not simply the stored one. */
  sum: string;
  /** In edit mode: the stored value, or the adjustment of a derived one. */
  input: ControlView | undefined;
  derived: boolean;
  star?: StarView | undefined;
}

/** For the `q/core/pool` partial. */
export interface PoolView {
  path: string;
  label: string;
  value: string;
  max: string;
  /** From 0 to 100. */
  fill: number;
  /** What a click does, and the sum behind the ceiling. */
  tooltip: string;
  editable: boolean;
}

export interface RowSpec {
  value?: string | undefined;
  /** The sum behind the value. */
  sum?: string | undefined;
  /** A few translated words before the value, such as its odds. */
  aside?: string | undefined;
  /** Under the name; the item's `facts` by default. */
  note?: string | undefined;
  /** The start of the item's text, on a line of its own, for a list that has the room. */
  gist?: string;
  muted?: boolean;
  /** Paths of the item's fields to edit in the row: `inputs` in edit mode, `toggles` always. */
  inputs?: string[];
  toggles?: string[];
  buttons?: SheetButton[];
}

export interface ListSpec<Model extends ItemModel> {
  title: string;
  /** The sub-type that the Add button searches for or creates. */
  type: string;
  /** The `system` data of an item made there. The search puts first those that fit it. */
  preset?: object;
  /** The `system` data of any item added there, copies included. */
  imposed?: object;
  items: readonly Model[];
  row?(item: Model): RowSpec;
}

/** For the `q/core/list` partial. */
export interface ListView {
  title: string;
  rows: object[];
  /** The list of a game's gear, of sub-type `<game>Gear`, starts with the purse. */
  purse?: PurseView | undefined;
}
