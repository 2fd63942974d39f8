import {
  type ActorRef,
  BONUSES,
  type Bonuses,
  cardType,
  type CastPower,
  dialogType,
  POWER,
  RESIST_DIALOG,
  type ResistArgs,
} from "../../../core/engine/index.ts";
import {
  choice,
  count,
  diceOf,
  type Field,
  flag,
  group,
  integer,
  LIMITS,
  list,
  optional,
  optionalChoice,
  type Part,
  parts,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import { ARMOUR_EFFECTS, type ArmourEffect } from "../rules/arms.ts";
import { type DamageFormula, type Hit, type Zone, ZONES } from "../rules/combat.ts";
import { SIDES } from "../rules/dice.ts";
import { type Payment, type Sphere, SPHERES } from "../rules/magic.ts";
import { TENDENCIES, type Tendency } from "../rules/scores.ts";
import { WOUNDS } from "../rules/wounds.ts";

/** What every card that rolls Attribut + skill declares. */
export interface EffortData {
  name: string;
  attribute: Part[];
  skill: Part[];
  trainedOnly: boolean;
  /** It rolls discipline + sphere instead. */
  isSpell: boolean;
  /** From effects and keys. Like the modifier, a negative one raises the ND. */
  bonuses: Bonuses;
  wounds: number;
  /** A bonus to the total or, when negative, a malus to the ND. */
  modifier: number;
  help: number;
  mastery: number;
  tendencies: boolean;
  /** Null unless the roll moves the cercles. */
  announced: Tendency | null;
  /** It uses one of the round's actions. */
  action: boolean;
  /** The actor has a pool to spend from or to refill. */
  pools: boolean;
  criticals: boolean;
  fumbleFails: boolean;
  masteryRegain: number;
}

const EFFORT_SCHEMA: Schema<EffortData> = {
  name: text(),
  attribute: parts(),
  skill: parts(),
  trainedOnly: flag(),
  isSpell: flag(),
  bonuses: BONUSES,
  wounds: integer(),
  modifier: integer(),
  help: count(),
  mastery: count(),
  tendencies: flag(),
  announced: optionalChoice(TENDENCIES),
  action: flag(),
  pools: flag(),
  criticals: flag(),
  fumbleFails: flag(),
  masteryRegain: count(),
};

/** An effort against an ND: what tests, attacks and dodges have in common. */
export interface BaseTestData extends EffortData {
  /** Null until the GM gives one. */
  difficulty: number | null;
  /** The player does not know the ND. */
  unknown: boolean;
}

const BASE_TEST_SCHEMA: Schema<BaseTestData> = { ...EFFORT_SCHEMA, difficulty: optional(0), unknown: flag() };

export interface TestData extends BaseTestData {
  /** A success with no roll. */
  automatic: boolean;
}

export const TEST = cardType<TestData>("prophecyTest", { ...BASE_TEST_SCHEMA, automatic: flag() });

export interface ResistanceData extends EffortData {
  /** The passive value stands in for the die. */
  passive: boolean;
  passiveBonus: number;
  passiveOpposition: number;
}

export const RESISTANCE = cardType<ResistanceData>("prophecyResistance", {
  ...EFFORT_SCHEMA,
  passive: flag(),
  passiveBonus: integer(),
  passiveOpposition: count(),
});

export interface OppositionData {
  name: string;
  /** The skill that the other side is first offered. */
  skill: string;
}

export const OPPOSITION = cardType<OppositionData>("prophecyOpposition", { name: text(), skill: text() });

export const SIDE = cardType<EffortData>("prophecySide", EFFORT_SCHEMA);

export function damageFormula(initialDice = 0): Field<DamageFormula> {
  return group<DamageFormula>({
    strength: count(1, 10),
    bonus: integer(),
    dice: diceOf(SIDES, count(initialDice, LIMITS.dice)),
  });
}

/** A test that others wait on. */
export interface AimedTestData extends BaseTestData {
  /** The Chance in the pool when the dice fell. Points that come later do not make the table wait on an old miss. */
  luckInHand: number;
}

export interface AttackData extends AimedTestData {
  /** The weapon's id and the effects ticked, which its damage reads. */
  weapon: string;
  ticked: string[];
  zone: Zone;
  damage: DamageFormula;
  strength: number;
  /** The share of `strength` that effects give. */
  strengthEffects: Part[];
  riposte: boolean;
  armourEffect: ArmourEffect;
  /** It is shot or thrown, so that no weapon parries it. */
  isShot: boolean;
  /** The id of the stack that it spends one from; blank for none. */
  ammo: string;
}

export const ATTACK = cardType<AttackData>("prophecyAttack", {
  ...BASE_TEST_SCHEMA,
  zone: choice(ZONES),
  damage: damageFormula(),
  strength: count(),
  strengthEffects: parts(),
  weapon: text(),
  ticked: list(text()),
  riposte: flag(),
  armourEffect: choice(ARMOUR_EFFECTS),
  isShot: flag(),
  luckInHand: count(),
  ammo: text(),
});

export interface CastData extends AimedTestData {
  sphere: Sphere;
  payment: Payment;
  failurePays: boolean;
  /** How many of the round's actions it uses, if it uses any. */
  actions: number;
  power: CastPower[];
}

export const CAST = cardType<CastData>("prophecyCast", {
  ...BASE_TEST_SCHEMA,
  luckInHand: count(),
  sphere: choice(SPHERES),
  payment: group<Payment>({ sphere: count(), general: count(), wounds: list(choice(WOUNDS)) }),
  failurePays: flag(true),
  actions: integer(1, 1, LIMITS.dice),
  power: POWER,
});

/** A dodge or a parry, which follow the same rules. */
export interface DodgeData extends BaseTestData {
  /** The attack's NR, for when its card is deleted. */
  attackLevels: number;
  /** The name of the weapon or the shield; blank for a dodge. */
  parriesWith: string;
}

export const DODGE = cardType<DodgeData>("prophecyDodge", {
  ...BASE_TEST_SCHEMA,
  attackLevels: count(),
  parriesWith: text(),
});

export interface DamageData extends Hit {
  name: string;
  formula: DamageFormula;
  strength: number;
  strengthEffects: Part[];
  bonuses: Bonuses;
  /** The GM's correction. */
  modifier: number;
  armourShare: number[];
  vitalLevels: number;
  /** For damage with no attack. */
  ignoresArmour: boolean;
  /** The weapon's. */
  armourEffect: ArmourEffect;
}

export const DAMAGE = cardType<DamageData>("prophecyDamage", {
  name: text(),
  formula: damageFormula(),
  strength: count(),
  strengthEffects: parts(),
  bonuses: BONUSES,
  modifier: integer(),
  zone: choice(ZONES),
  levels: count(),
  armourShare: list(count(0, 100)),
  vitalLevels: count(),
  ignoresArmour: flag(),
  armourEffect: choice(ARMOUR_EFFECTS),
});

export interface InitiativeData {
  actions: number;
  wounds: number;
  /** The weapon in hand, if any. */
  weapon: Part[];
  bonuses: Bonuses;
  modifier: number;
  losesLateActions: boolean;
}

export const INITIATIVE = cardType<InitiativeData>("prophecyInitiative", {
  actions: integer(1, 1, LIMITS.dice),
  wounds: integer(),
  weapon: parts(),
  bonuses: BONUSES,
  modifier: integer(),
  losesLateActions: flag(),
});

export interface RenownData {
  renown: Part[];
  /** For the effects on it that end with this roll. */
  bonuses: Bonuses;
  modifier: number;
}

export const RENOWN = cardType<RenownData>("prophecyRenown", {
  renown: parts(),
  bonuses: BONUSES,
  modifier: integer(),
});

export interface DefenceArgs {
  attackLevels: number;
  isShot: boolean;
  /** It starts on the best parry, rather than on the dodge. */
  parries: boolean;
}

export interface NightData {
  /** The UUIDs of the targets that only the GM is told of. */
  npcs: string[];
}

export const NIGHT = cardType<NightData>("prophecyNight", { npcs: list(text()) });

export const RESISTANCE_DIALOG = dialogType("prophecyResistance", RESISTANCE);
export const POWER_DIALOG = dialogType<ResistArgs>(RESIST_DIALOG, TEST);
export const SIDE_DIALOG = dialogType<{ skill: string }>("prophecySide", SIDE);
export const DODGE_DIALOG = dialogType<DefenceArgs>("prophecyDodge", DODGE);
export const RIPOSTE_DIALOG = dialogType<{ attacker: ActorRef }>("prophecyRiposte", ATTACK);

/** On a test, the slot of the GM's passive resistance. */
export const RESISTANCE_SLOT = "resist";
/** On an opposition, the slot of its opener's own roll. */
export const OWN_SIDE_SLOT = "own";
/** On a dodge, the slot of the attack that it earns. */
export const RIPOSTE_SLOT = "riposte";

/** On an attack, the slot of the damage rolled against one target, or against none. */
export function damageSlot(targetUuid = ""): string {
  return `damage:${targetUuid}`;
}
