/** The attributes of Roll20's sheet, with what Quatuor calls each. */
import type { Level } from "../../../rules/health.ts";
import type { ChantDomain, ChantSkill, Trait, Virtue } from "../../../rules/scores.ts";

export const VIRTUE_NAMES: Record<Virtue, string> = {
  honour: "Honneur",
  courage: "Courage",
  wisdom: "Sagesse",
  faith: "Foi",
};

export const TRAIT_NAMES: Record<Trait, string> = {
  power: "Pouvoir",
  empathy: "Empathie",
  strength: "Puissance",
  agility: "Agilite",
  mind: "Esprit",
  instinct: "Instinct",
};

export const LEVEL_NAMES: Record<Level, string> = {
  light: "Leger",
  serious: "Serieux",
  grave: "Grave",
  fatal: "Fatal",
};

/** The initial of each ends the names of its skills. */
export const DOMAIN_NAMES: Record<ChantDomain, string> = { gravity: "Gravite", energy: "Energie", life: "Vie" };

export const CHANT_SKILL_NAMES: Record<ChantSkill, string> = {
  awakening: "Eveil",
  creation: "Creation",
  harmony: "Harmonie",
};

/** By the id of each of the game's coins. */
export const COIN_NAMES: Record<string, string> = { c0: "Quadran", c1: "Bronze", c2: "Argent", c3: "Or" };

/** By slug. */
export const TALENT_NAMES: Record<string, string> = {
  fastTalk: "Baratin",
  command: "Commandement",
  diplomacy: "Diplomatie",
  oratory: "Discours",
  etiquette: "Etiquette",
  intimidation: "Intimidation",
  haggling: "Marchandage",
  seduction: "Seduction",
  circusArts: "ArtsDuCirque",
  plasticArts: "ArtsDesFormes",
  graphicArts: "ArtsGraphiques",
  literaryArts: "ArtsLitteraires",
  stageArts: "ArtsDeScene",
  domesticArts: "ArtsDomestiques",
  hautArt: "HautArt",
  herbalism: "Herboristerie",
  manufacture: "Manufacture",
  metalwork: "TravailDesMetaux",
  woodwork: "TravailDuBois",
  farming: "TravailRural",
  archery: "Archerie",
  thrownWeapons: "ArmesDeJet",
  heavyWeapons: "ArmesLourdes",
  melee: "ArmesDeMelee",
  impulseurs: "Impulseurs",
  brawling: "CorpsACorps",
  dodge: "Esquive",
  tactics: "Tactique",
  athletics: "Athletisme",
  climbing: "Escalade",
  escape: "Evasion",
  stealth: "Furtivite",
  sleightOfHand: "Manipulation",
  driving: "Attelage",
  riding: "Equitation",
  navigation: "Navigation",
  flying: "Vol",
  chemistry: "Chimie",
  electricity: "Electricite",
  geology: "Geologie",
  engineering: "Ingenierie",
  medicine: "Medecine",
  physics: "Physique",
  zoology: "Zoologie",
  bureaucracy: "Bureaucratie",
  folklore: "Folklore",
  geography: "Geographie",
  history: "Histoire",
  linguistics: "Linguistique",
  animalCare: "SoinsDesAnimaux",
  survival: "Survie",
  lockpicking: "Crochetage",
  search: "Fouille",
  lipReading: "LectureSurLesLevres",
  orientation: "Orientation",
  tracking: "Pister",
  psychology: "Psychologie",
  vigilance: "Vigilance",
  archaeology: "Archeologie",
  artefacts: "Artefacts",
  lossPhysics: "PhysiqueDuLoss",
  chantLore: "ConnDuChant",
  bannedCults: "CultesProscrits",
  ancientLore: "SavoirsAnciens",
  shamanism: "Chamanisme",
  meditation: "Meditation",
  ritual: "Rituel",
  symbiosis: "Symbiose",
  totemBond: "LienTotemique",
};

/** A value for each of Quatuor's ids. */
export function byId<Id extends string, Value>(
  names: Record<Id, string>,
  valueOf: (name: string, id: Id) => Value,
): Record<Id, Value> {
  const ids = Object.keys(names) as Id[];
  return Object.fromEntries(ids.map((id) => [id, valueOf(names[id], id)])) as Record<Id, Value>;
}
