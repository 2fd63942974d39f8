/** What a game says about each kind of item: how it reads, and how its fields are grouped. */
import type { ItemModel } from "../../data/item-model.ts";
import type { Passage, Stat } from "./entry-view.ts";
import type { StoredFacts } from "./stored-facts.ts";

/** A list whose blank members are left out. */
type Sparse<Member> = (Member | false | undefined | "")[];

/** An item's facts, translated. The core adds its quantity, its workings, its effects and its price. */
export interface Reading {
  /** In place of its sub-type's name, when that covers several kinds. */
  kind?: string;
  stats?: Sparse<Stat>;
  /** What it is or is not: "Two hands". */
  qualities?: Sparse<string>;
  passages?: Passage[];
}

/** A box of the edit mode. Its title is a key of `lang/`, and its paths are under `system`. */
export interface FieldGroup {
  title: string;
  paths: string[];
}

/** One member of the stored list at `path`. */
export interface Tag {
  path: string;
  value: string;
  /** Translated. */
  label: string;
}

export interface TagGroup {
  /** It stands for all of the group's tags, and names the group. */
  whole: Tag;
  tags: Tag[];
}

/** Edits long lists of choices as tags, picked from one group at a time. Its texts are keys of `lang/`. */
export interface TagPicker<Model> {
  title: string;
  hint: string;
  /** Names the choice of a whole group. */
  wholeLabel: string;
  paths: string[];
  groups(item: Model): TagGroup[];
  chosen(item: Model): Tag[];
}

/** What a game adds to the sheet of one kind of item, in both modes. */
export interface ItemPanel<Model> {
  template: string;
  context(model: Model): Promise<object>;
  /** Run by `data-action="run" data-do="name"`, with the button's `data-id`. */
  actions: Record<string, { run(model: Model, id: string): unknown }["run"]>;
}

export interface ItemLayout<Model extends ItemModel> {
  /** With none, its `facts()` are shown. */
  read?(item: Model, stored: StoredFacts): Reading;
  /** The fields that no group names come first, in a box of their own. */
  groups?: FieldGroup[];
  picker?: TagPicker<Model>;
  panel?: ItemPanel<Model>;
}
