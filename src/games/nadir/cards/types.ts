import { BONUSES, type Bonuses, cardType, type CastPower, dialogType, POWER } from "../../../core/engine/index.ts";
import {
  choice,
  count,
  flag,
  group,
  groupOf,
  integer,
  LIMITS,
  list,
  optional,
  type Part,
  parts,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import { DESTINY_MODES, type DestinyMode } from "../rules/destiny.ts";
import { DEFENCE_RULES, type House } from "../rules/house.ts";
import { type Strain, STRAINS } from "../rules/strain.ts";
import { DICE_NAMES, type DiceName } from "../rules/traits.ts";
import { WOUND_STATES, type Wounds } from "../rules/wounds.ts";

/** What a character has to reach with a score, a skill or a weapon, before any circumstance. */
export interface Threshold {
  title: string;
  dice: DiceName;
  /** What a passive target replaces. */
  base: Part[];
  /** Maîtrise and gifts. */
  training: Part[];
}

/** What both a test and an attack store. */
export interface RollData extends Threshold {
  /** The Argyle's modifier of circumstance. */
  difficulty: number;
  modifier: number;
  /** What wounds take off the roll. */
  penalty: number;
  /** What each shock or fatigue takes off it too. */
  strains: Part[];
  /** What effects add to the threshold. */
  bonuses: Bonuses;
  /** "off" when this roll has no Dé du Destin. */
  destiny: DestinyMode;
  manifestation: number;
  strict: boolean;
  cap: number | null;
}

const ROLL_SCHEMA: Schema<RollData> = {
  title: text(),
  dice: choice(DICE_NAMES),
  base: parts(),
  training: parts(),
  difficulty: integer(),
  modifier: integer(),
  penalty: count(0, LIMITS.experience),
  strains: parts(),
  bonuses: BONUSES,
  destiny: choice(DESTINY_MODES),
  manifestation: count(),
  strict: flag(),
  cap: optional(0),
};

export interface TestData extends RollData {
  /** For an Endurance test, the state of the wound level that it may compensate. */
  wound: "" | "open" | "tested";
  /** Or the strain, with the effects that inflict it. */
  strain: Strain | "";
  causes: string[];
  reaction: "" | "parry" | "dodge";
  /** The reaction used up the round's last action. */
  usesAction: boolean;
  /** The weapon that parries. Blank on any other test, and on cards of release 1.0. */
  weaponId: string;
}

/** Any roll but an attack: a score, a skill, a parry, a dodge or an Endurance test. */
export const TEST = cardType<TestData>("nadirTest", {
  ...ROLL_SCHEMA,
  wound: choice(["", "open", "tested"]),
  strain: choice(["", ...STRAINS]),
  causes: list(text()),
  reaction: choice(["", "parry", "dodge"]),
  usesAction: flag(),
  weaponId: text(),
});

/** A target who cannot or will not react, with the base that it sets in place of the attacker's. */
export interface PassiveTarget {
  uuid: string;
  base: number;
}

/** How an action fits in its round. */
export interface PlayedAction {
  /** The actions that it takes. */
  cost: number;
  /** It shares the slot of the action before it. */
  overlaps: boolean;
  /** The fighter's base rank then. Null outside a fight, and on cards of release 1.0. */
  rank: number | null;
}

const PLAYED_SCHEMA: Schema<PlayedAction> = {
  cost: count(),
  overlaps: flag(),
  rank: optional(-LIMITS.experience, LIMITS.experience),
};

export interface AttackData extends RollData, PlayedAction {
  /** Blank on cards of release 1.0. */
  weaponId: string;
  /** It includes what the effects of `damageBonuses` add. */
  damage: number;
  damageBonuses: Bonuses;
  /** No target reacts. */
  surprise: boolean;
  defence: House["defence"];
  /** The targets who were passive when it was declared, or when a correction added them. */
  passive: PassiveTarget[];
  /** The id of the stack that it spends one from; blank for none. */
  ammo: string;
}

export const ATTACK = cardType<AttackData>("nadirAttack", {
  ...ROLL_SCHEMA,
  weaponId: text(),
  damage: count(),
  damageBonuses: BONUSES,
  surprise: flag(),
  ...PLAYED_SCHEMA,
  defence: choice(DEFENCE_RULES),
  passive: list(group<PassiveTarget>({ uuid: text(), base: integer() })),
  ammo: text(),
});

export interface PowerData extends RollData, PlayedAction {
  power: CastPower[];
}

export const POWER_TEST = cardType<PowerData>("nadirPower", { ...ROLL_SCHEMA, ...PLAYED_SCHEMA, power: POWER });

/** The summary counts no time, so these are the system's own. */
export const PERIODS = ["scene", "night"] as const;
type Period = (typeof PERIODS)[number];

export const TIME = cardType<{ period: Period }>("nadirTime", { period: choice(PERIODS) });

export interface StrainData {
  /** Its cause, which names the effect. */
  title: string;
  strain: Strain;
  /** Blank when it lasts until it is removed. */
  period: Period | "";
}

export const STRAIN = cardType<StrainData>("nadirStrain", {
  title: text("", LIMITS.name),
  strain: choice(STRAINS),
  period: choice(["", ...PERIODS]),
});

export interface HazardData {
  /** What the Argyle typed, or a key of `lang/`. */
  title: string;
  damage: number;
  ignoresArmour: boolean;
}

export const HAZARD = cardType<HazardData>("nadirHazard", { title: text(), damage: count(), ignoresArmour: flag() });

export interface InitiativeData {
  /** With the parts of `bonuses`. */
  rank: Part[];
  bonuses: Bonuses;
  /** What the effects that count once add to the die, for the whole combat. */
  kept: number;
}

export const INITIATIVE = cardType<InitiativeData>("nadirInitiative", {
  rank: parts(),
  bonuses: BONUSES,
  kept: integer(),
});

interface PartyMember {
  uuid: string;
  wounds: Wounds;
  /** Those that had been tested. */
  strains: Strain[];
}

export interface ReopenData {
  party: PartyMember[];
}

export const REOPEN = cardType<ReopenData>("nadirReopen", {
  party: list(
    group<PartyMember>({ uuid: text(), wounds: groupOf(WOUND_STATES, () => count()), strains: list(choice(STRAINS)) }),
  ),
});

export interface Defence {
  reaction: "parry" | "dodge";
  /** The weapon that parries; any in hand when left out. */
  weaponId?: string;
}

export const DEFENCE_DIALOG = dialogType<Defence>("nadirDefence", TEST);
export const ENDURANCE_DIALOG = dialogType("nadirEndurance", TEST);
export const STRAIN_DIALOG = dialogType<{ strain: Strain }>("nadirStrain", TEST);
