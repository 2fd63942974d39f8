/** The keys of the `prophecy-2e` system, version 1.5.0, with what Quatuor calls each. */
import { folded } from "../../../../../core/rules/index.ts";
import type { ArmourEffect } from "../../../rules/arms.ts";
import type { Discipline, Sphere } from "../../../rules/magic.ts";
import type { Attribute, Caste, Characteristic, Family, PoolId, Tendency } from "../../../rules/scores.ts";
import type { Wound } from "../../../rules/wounds.ts";

export const CHARACTERISTIC_KEYS: Record<Characteristic, string> = {
  strength: "force",
  resistance: "resistance",
  intelligence: "intelligence",
  will: "volonte",
  coordination: "coordination",
  perception: "perception",
  presence: "presence",
  empathy: "empathie",
};

export const ATTRIBUTE_KEYS: Record<Attribute, string> = {
  physical: "physique",
  mental: "mental",
  manual: "manuel",
  social: "social",
};

export const POOL_KEYS: Record<PoolId, string> = { mastery: "maitrise", luck: "chance" };

export const TENDENCY_KEYS: Record<Tendency, string> = { dragon: "dragon", human: "homme", fatality: "fatalite" };

/** The first is so spelt. */
export const WOUND_KEYS: Record<Wound, string> = {
  scratch: "egratinures",
  light: "legeres",
  serious: "graves",
  fatal: "fatales",
  death: "morts",
};

export const DISCIPLINE_KEYS: Record<Discipline, string> = {
  instinctive: "instinctive",
  invocatory: "invocatoire",
  sorcery: "sorcellerie",
};

export const SPHERE_KEYS: Record<Sphere, string> = {
  stone: "pierre",
  fire: "feu",
  oceans: "oceans",
  metal: "metal",
  nature: "nature",
  dreams: "reves",
  city: "cite",
  winds: "vents",
  shadow: "ombre",
};

/** By the id of each of the game's coins. */
export const COIN_KEYS: Record<string, string> = { c0: "fer", c1: "bronze", c2: "argent", c3: "or", c4: "dragon" };

export const ARMOUR_EFFECT_KEYS: Record<ArmourEffect, string> = { normal: "normal", halves: "divide", ignores: "none" };

export const WEAPON_KEYS: Record<string, string> = {
  edgedWeapons: "tranchante",
  impactWeapons: "choc",
  bluntWeapons: "contondante",
  flails: "articulee",
  doubleWeapons: "double",
  brawling: "corpsacorps",
  polearms: "hast",
  thrownWeapons: "jet",
  missileWeapons: "projectile",
  mechanicalWeapons: "mecanique",
};

/** A caste is an item that the table names: this is how each name starts, once folded. */
export const CASTE_STEMS: Record<Caste, string> = {
  artisan: "artisan",
  fighter: "combattant",
  merchant: "commercant",
  scholar: "erudit",
  mage: "mage",
  prodigy: "prodige",
  protector: "protect",
  traveller: "voyageu",
};

export const FAMILY_PATHS: Record<Family, string> = {
  combat: "physique.combat",
  movement: "physique.mouvement",
  theory: "mental.theorie",
  practice: "mental.pratique",
  technique: "manuel.technique",
  handling: "manuel.manipulation",
  communication: "social.communication",
  influence: "social.influence",
};

/** By slug. */
export const SKILL_KEYS: Record<string, string> = {
  flails: "armesarticulees",
  bluntWeapons: "armescontondantes",
  impactWeapons: "armesdechoc",
  thrownWeapons: "armesdejet",
  polearms: "armesdhast",
  doubleWeapons: "armesdoubles",
  edgedWeapons: "armestranchantes",
  shield: "bouclier",
  brawling: "corpsacorps",
  acrobatics: "acrobatie",
  athletics: "athletisme",
  riding: "equitation",
  climbing: "escalade",
  dodge: "esquive",
  swimming: "natation",
  castes: "castes",
  magicLore: "connaissancedelamagie",
  animalLore: "connaissancedesanimaux",
  dragonLore: "connaissancedesdragons",
  geography: "geographie",
  history: "histoire",
  law: "lois",
  navigation: "orientation",
  strategy: "strategie",
  alchemy: "alchimie",
  astrology: "astrologie",
  cartography: "cartographie",
  appraisal: "estimation",
  herbalism: "herboristerie",
  literacy: "lireetecrire",
  rawMaterials: "matierespremieres",
  medicine: "medecine",
  firstAid: "premierssoins",
  survival: "survie",
  cityLife: "vieencite",
  siegeWeapons: "armesdesiege",
  crafts: "artisanat",
  forgery: "contrefacon",
  stealth: "discretion",
  traps: "pieges",
  tracking: "pister",
  missileWeapons: "armesaprojectiles",
  mechanicalWeapons: "armesmecaniques",
  driving: "attelages",
  disguise: "deguisement",
  lockpicking: "deverouillage",
  artistry: "donartistique",
  pickpocketing: "fairelespoches",
  gambling: "jeu",
  juggling: "jongler",
  fastTalk: "baratin",
  storytelling: "conte",
  eloquence: "eloquence",
  haggling: "marchandage",
  psychology: "psychologie",
  performance: "artdelascene",
  leadership: "commandement",
  diplomacy: "diplomatie",
  animalTraining: "dressage",
  intimidation: "intimidation",
  seduction: "seduction",
};

/** Quatuor's id for one of their keys. */
export function idFor<Id extends string>(keys: Record<Id, string>, key: string): Id | undefined {
  return (Object.keys(keys) as Id[]).find((id) => keys[id] === folded(key));
}

/** A value for each of Quatuor's ids. */
export function byId<Id extends string, Value>(
  keys: Record<Id, string>,
  valueOf: (key: string, id: Id) => Value,
): Record<Id, Value> {
  const ids = Object.keys(keys) as Id[];
  return Object.fromEntries(ids.map((id) => [id, valueOf(keys[id], id)])) as Record<Id, Value>;
}
