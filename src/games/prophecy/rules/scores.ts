/** P2. */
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

/** P8, in the order their dice are rolled. */
export const TENDENCIES = ["dragon", "human", "fatality"] as const;
export type Tendency = (typeof TENDENCIES)[number];
export const CIRCLES = 10;

export const POOLS = ["mastery", "luck"] as const;
export type Pool = (typeof POOLS)[number];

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

/** The families of skills, each with the Attribut it is usually paired with. */
export const FAMILIES = {
  combat: "physical",
  movement: "physical",
  theory: "mental",
  practice: "mental",
  technique: "manual",
  handling: "manual",
  communication: "social",
  influence: "social",
} as const satisfies Record<string, Attribute>;
export type Family = keyof typeof FAMILIES;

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

/** The Attribut first offered beside a Caractéristique. The rules tie none to it. */
export function usualAttribute(characteristic: Characteristic): Attribute {
  return ATTRIBUTES[Math.floor(CHARACTERISTICS.indexOf(characteristic) / 2)] ?? "physical";
}
