import {
  type Bonuses,
  BONUSES,
  cardType,
  type CastPower,
  dialogType,
  EFFECT,
  type EffectSpec,
  POWER,
} from "../../../core/engine/index.ts";
import {
  choice,
  count,
  flag,
  group,
  integer,
  LIMITS,
  list,
  optional,
  type Part,
  parts,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import { type Characteristic, CHARACTERISTICS } from "../rules/characteristics.ts";
import { WEAPON_DICE } from "../rules/combat.ts";
import { type Degree, DEGREES } from "../rules/magic.ts";
import { TOP_RANK } from "../rules/test.ts";

/** What every roll on which Aspect can be spent keeps. */
export interface RollData {
  /** All that is added to the dice but the modifier and the bonuses; the characteristics are among them. */
  parts: Part[];
  bonuses: Bonuses;
  modifier: number;
  /** The house's: a spent point returns on a d6 of this or less. */
  aspectReturn: number;
}

export interface TestData extends RollData {
  title: string;
  /** Blank on a Chance roll. */
  characteristic: Characteristic | "";
  score: number;
  rank: number;
  difficulty: number | null;
  /** Those of the skill, which the card recalls. */
  mysteres: { name: string; use: string }[];
}

const TEST_SCHEMA: Schema<TestData> = {
  title: text(),
  characteristic: choice(["", ...CHARACTERISTICS]),
  score: count(),
  rank: count(0, TOP_RANK),
  parts: parts(),
  bonuses: BONUSES,
  modifier: integer(),
  difficulty: optional(),
  aspectReturn: count(),
  mysteres: list(group({ name: text(), use: text() })),
};

export const TEST = cardType<TestData>("chiaroscuroTest", TEST_SCHEMA);

interface WeaponStats {
  name: string;
  dice: number;
  ranged: boolean;
}

/** What a damage roll needs to know of its weapon. */
export interface DamageSource extends WeaponStats {
  /** The weapon's. */
  id: string;
  /** The effects that were ticked for the attack. */
  ticked?: string[];
  /** The stack that the attack spent one from. */
  ammo?: string;
}

const WEAPON_SCHEMA = { dice: integer(1, WEAPON_DICE.least, WEAPON_DICE.most), ranged: flag() };

/** What an attack or a spell does to the turn. */
export interface TurnUse {
  /** It leaves a mark in the fight. Cards of release 1.0 did not. */
  marksTurn: boolean;
  /** The house's: it is its fighter's turn for the round. */
  endsTurn: boolean;
}

export interface AttackData extends TestData, TurnUse {
  weapon: Required<Omit<DamageSource, "name" | "ammo">>;
  attackerWinsTies: boolean;
  /** The id of the stack that it spends one from; blank for none. */
  ammo: string;
}

export const ATTACK = cardType<AttackData>("chiaroscuroAttack", {
  ...TEST_SCHEMA,
  weapon: group({ ...WEAPON_SCHEMA, id: text(), ticked: list(text()) }),
  attackerWinsTies: flag(),
  marksTurn: flag(),
  endsTurn: flag(),
  ammo: text(),
});

export const DEFENCE = cardType<TestData>("chiaroscuroDefence", TEST_SCHEMA);

export interface DamageData extends WeaponStats, RollData {
  score: number;
}

export const DAMAGE = cardType<DamageData>("chiaroscuroDamage", {
  name: text(),
  ...WEAPON_SCHEMA,
  score: count(),
  parts: parts(),
  bonuses: BONUSES,
  modifier: integer(),
  aspectReturn: count(),
});

/** Damage that the GM deals with no attack. */
export interface HazardData {
  name: string;
  dice: number;
  /** Added to the dice. */
  amount: number;
  ignoresArmour: boolean;
}

export const HAZARD = cardType<HazardData>("chiaroscuroHazard", {
  name: text(),
  dice: count(0, LIMITS.dice),
  amount: count(),
  ignoresArmour: flag(),
});

export interface InitiativeData extends RollData {
  agilite: number;
  acuite: number;
  dice: number;
}

export const INITIATIVE = cardType<InitiativeData>("chiaroscuroInitiative", {
  agilite: count(),
  acuite: count(),
  dice: count(),
  parts: parts(),
  bonuses: BONUSES,
  modifier: integer(),
  aspectReturn: count(),
});

export interface SpellData extends TestData, TurnUse {
  degree: Degree;
  effect: string;
  /** The name of the Séraphin called, or of the item that takes the Glyphe. */
  subject: string;
  /** That item's id, and the words written on it. */
  item: string;
  glyph: string;
  /** What it does to its targets. */
  power: CastPower[];
  /** What a Glyphe or an invocation does instead. A Glyphe of release 1.0 has none, and is only words. */
  bestowed: CastPower[];
  /** The UUID of the Séraphin called, the name of its archetype, and the ids of the earlier calls that this renews. */
  seraphin: string;
  archetype: string;
  replaces: string[];
}

export const SPELL = cardType<SpellData>("chiaroscuroSpell", {
  ...TEST_SCHEMA,
  degree: choice(DEGREES),
  effect: text(),
  subject: text(),
  item: text(),
  glyph: text(),
  power: POWER,
  bestowed: POWER,
  seraphin: text(),
  archetype: text(),
  replaces: list(text()),
  marksTurn: flag(),
  endsTurn: flag(),
});

export interface LearningData extends TestData {
  /** The id of the Arcane, Mystère or power. */
  item: string;
  teacher: string;
  /** The house's: the next try waits for a rest. */
  takesTime: boolean;
}

export const LEARNING = cardType<LearningData>("chiaroscuroLearning", {
  ...TEST_SCHEMA,
  item: text(),
  teacher: text(),
  takesTime: flag(),
});

const POTION_USES = ["drink", "administer", "give", "brew"] as const;
export type PotionUse = (typeof POTION_USES)[number];

const LONGEST_DESCRIPTION = 1_000_000;

export interface PotionUseData {
  use: PotionUse;
  /** The potion's id, name and value. */
  item: string;
  name: string;
  value: number;
  /** The Vitalité that brewing takes. */
  cost: number;
  /** The id of the potion that is given, among the receiver's items. */
  into: string;
  /** What the receiver's copy keeps of a potion that is given; blank otherwise. */
  slug: string;
  img: string;
  description: string;
  carried: EffectSpec[];
  /** The effects that it gives its drinker, and the ids of those that they renew. */
  bestowed: CastPower[];
  replaces: string[];
  /** The house's: the brewer must rest before the next one. */
  needsRest: boolean;
}

export const POTION_USE = cardType<PotionUseData>("chiaroscuroPotion", {
  use: choice(POTION_USES),
  item: text(),
  name: text(),
  value: count(),
  cost: count(),
  into: text(),
  slug: text(),
  img: text(),
  description: text("", LONGEST_DESCRIPTION),
  carried: list(EFFECT),
  bestowed: POWER,
  replaces: list(text()),
  needsRest: flag(),
});

export const SIGN = cardType("chiaroscuroSign", {});

export interface HoroscopeData {
  /** False on the card that ends the séance. */
  opens: boolean;
  /** One for each target. */
  signs: (Characteristic | "")[];
  /** The house's influence for each face. */
  table: number[];
  /** The other characters, whose last horoscope lapses. */
  lapsed: string[];
}

export const HOROSCOPE = cardType<HoroscopeData>("chiaroscuroHoroscope", {
  opens: flag(),
  signs: list(choice(["", ...CHARACTERISTICS])),
  table: list(integer()),
  lapsed: list(text()),
});

export interface ChanceCallData {
  event: string;
  difficulty: number;
}

/** The GM's call for Chance rolls. Each answer is a `TEST`. */
export const CHANCE_CALL = cardType<ChanceCallData>("chiaroscuroChance", { event: text(), difficulty: integer() });

export const DEFENCE_DIALOG = dialogType<{ toReach: number }>("chiaroscuroDefence", DEFENCE);
export const DAMAGE_DIALOG = dialogType<DamageSource>("chiaroscuroDamage", DAMAGE);
export const CHANCE_DIALOG = dialogType<{ difficulty: number }>("chiaroscuroChance", TEST);
