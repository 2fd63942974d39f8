export const ATTRIBUTES = ["physical", "mental", "manual", "social"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const CHARACTERISTICS = [
  "strength",
  "resistance",
  "intelligence",
  "will",
  "coordination",
  "perception",
  "presence",
  "empathy",
] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** In the order in which their dice are rolled. */
export const TENDENCIES = ["dragon", "human", "fatality"] as const;
export type Tendency = (typeof TENDENCIES)[number];
export const CIRCLES = 10;

export const POOLS = ["mastery", "luck"] as const;
export type PoolId = (typeof POOLS)[number];

export const CASTES = [
  "artisan",
  "fighter",
  "merchant",
  "scholar",
  "mage",
  "prodigy",
  "protector",
  "traveller",
] as const;
export type Caste = (typeof CASTES)[number];

export const FAMILIES = [
  "combat",
  "movement",
  "theory",
  "practice",
  "technique",
  "handling",
  "communication",
  "influence",
] as const;
export type Family = (typeof FAMILIES)[number];

/** The kinds of roll that an effect can name, beside the families of skills. */
export const ROLL_FAMILIES = ["attack", "dodge", "parry", "casting", "resisting", "opposition"] as const;
export type RollFamily = (typeof ROLL_FAMILIES)[number];

/** Markers that an effect or the GM can set. They change no roll. */
export const CONDITIONS = ["stunned", "bound", "asleep"] as const;

/** The Attribut that each family of skills is usually paired with. */
export const FAMILY_ATTRIBUTES: Record<Family, Attribute> = {
  combat: "physical",
  movement: "physical",
  theory: "mental",
  practice: "mental",
  technique: "manual",
  handling: "manual",
  communication: "social",
  influence: "social",
};

/** The skills that wield a weapon, each with its Attribut. */
export const WEAPON_SKILLS: Record<string, Attribute> = {
  flails: "physical",
  bluntWeapons: "physical",
  impactWeapons: "physical",
  thrownWeapons: "physical",
  doubleWeapons: "physical",
  polearms: "physical",
  edgedWeapons: "physical",
  shield: "physical",
  brawling: "physical",
  siegeWeapons: "manual",
  missileWeapons: "manual",
  mechanicalWeapons: "manual",
};

/** Physique, unless it is one of the weapon skills that go with Manuel. */
export function weaponAttribute(skill: string): Attribute {
  return WEAPON_SKILLS[skill] === "manual" ? "manual" : "physical";
}

export function isAttribute(id: string): id is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === id);
}

export function isCharacteristic(id: string): id is Characteristic {
  return CHARACTERISTICS.some((characteristic) => characteristic === id);
}

/** The Attribut first offered beside a Caractéristique. The rules tie none to it. */
export function usualAttribute(characteristic: Characteristic): Attribute {
  return ATTRIBUTES[Math.floor(CHARACTERISTICS.indexOf(characteristic) / 2)] ?? "physical";
}
