import {
  type ActorState,
  type EffectSpec,
  findSkill,
  type ItemKind,
  itemKind,
  type ItemState,
  type SkillState,
} from "../../../core/engine/index.ts";
import type { Characteristic } from "../rules/characteristics.ts";
import { loreFor, type Toughness } from "../rules/lore.ts";
import type { Degree, MagicForm } from "../rules/magic.ts";

export interface SkillData {
  rank: number;
  /** The one it is usually rolled with. */
  characteristic: Characteristic;
  /** Whether it is put forward when its owner is attacked. */
  defends: boolean;
}

export type Skill = SkillState & SkillData;

/** A weapon, an Arcane, a Mystère or a power. */
export interface TiedToSkill {
  /** A link for `findSkill`: a slug or a name. */
  skill: string;
}

export interface Glyph {
  id: string;
  /** That of the power that wrote it. */
  name: string;
  /** The same, with its degree and what it does. */
  words: string;
  effects: EffectSpec[];
}

/** A weapon, an armour or a piece of gear: Glyphes can be written on it. */
export interface EquipmentData {
  /** One that is only words: typed on the sheet, or written by release 1.0. */
  glyph: string;
  glyphs: Glyph[];
}

export interface WeaponData extends TiedToSkill {
  dice: number;
  ranged: boolean;
}

export interface ArmourData {
  protection: number;
  worn: boolean;
}

export interface PotionData {
  /** The Vitalité that it restores. */
  value: number;
  quantity: number;
}

export interface LoreData extends TiedToSkill {
  teacher: string;
  /** Paid for with experience, and waiting for its learning roll. */
  bought: boolean;
  learnt: boolean;
  /** 0 from a learning roll until the next rest, else 1. */
  triesLeft: number;
}

/** An Arcane, a Mystère or a power. */
export interface Lore extends ItemState, LoreData {
  /** The first paragraph of the description: an Arcane's circumstance, a Mystère's use. */
  readonly gist: string;
}

export interface PowerData {
  form: MagicForm;
  path: string;
  degrees: Record<Degree, { effect: string; difficulty: number | null }>;
}

export interface Power extends Lore, PowerData {
  /** The table's own words, or the key of those that come with a compendium power. */
  effectAt(degree: Degree): string;
}

export type Weapon = ItemState & WeaponData;
export type Armour = ItemState & ArmourData;
export type Potion = ItemState & PotionData & { readonly img: string; readonly description: string };
export type Arcane = Lore & { bonus: number };
export type Mystere = Lore & Toughness;

export const POTION_TYPE = "chiaroscuroPotion";
export const POTION_ICON = "icon:round-potion";

export const SKILL = itemKind<Skill>("chiaroscuroSkill");
export const WEAPON = itemKind<Weapon>("chiaroscuroWeapon");
export const EQUIPMENT = itemKind<ItemState & EquipmentData>(
  "chiaroscuroWeapon",
  "chiaroscuroArmour",
  "chiaroscuroGear",
);
export const POTION = itemKind<Potion>(POTION_TYPE);
export const ARCANE = itemKind<Arcane>("chiaroscuroArcane");
export const MYSTERE = itemKind<Mystere>("chiaroscuroMystere");
export const POWER = itemKind<Power>("chiaroscuroPower");
export const LORE = itemKind<Lore>("chiaroscuroArcane", "chiaroscuroMystere", "chiaroscuroPower");

export function itemsOf<Item extends ItemState>(actor: ActorState, kind: ItemKind<Item>): Item[] {
  return actor.items.filter((item) => kind.is(item));
}

export function findItem<Item extends ItemState>(
  actor: ActorState,
  kind: ItemKind<Item>,
  id: string,
): Item | undefined {
  return itemsOf(actor, kind).find((item) => item.id === id);
}

export function skillOf(actor: ActorState, { skill }: TiedToSkill): Skill | undefined {
  return findSkill(itemsOf(actor, SKILL), skill);
}

/** The Arcanes or the Mystères that come up when the skill with this id is rolled. */
export function loreOf<Item extends Lore>(actor: ActorState, kind: ItemKind<Item>, skillId: string): Item[] {
  const known = itemsOf(actor, kind).map((item) => ({
    item,
    learnt: item.learnt,
    skill: skillOf(actor, item)?.id ?? "",
  }));
  return loreFor(skillId, known).map(({ item }) => item);
}
