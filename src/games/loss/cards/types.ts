import {
  type ActorRef,
  type Bonuses,
  BONUSES,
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
  flag,
  group,
  integer,
  LIMITS,
  list,
  type Part,
  parts,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import type { DefenceTerms } from "../rules/attack.ts";
import { DEFENCE_RULES, type DefenceRule } from "../rules/house.ts";
import { type Scale, SCALES } from "../rules/scale.ts";
import { type Virtue, VIRTUES } from "../rules/scores.ts";
import { type Period, PERIODS } from "../rules/time.ts";

/** The two ways to succeed with no die. */
export const NO_ROLL_METHODS = ["automatic", "withoutRoll"] as const;
export type NoRollMethod = (typeof NO_ROLL_METHODS)[number];

/** What is settled before the die, on every card that tests scores. */
export interface Declaration {
  title: string;
  trait: number;
  talent: number;
  /** Scores, penalties and Active Effects: the Trait and Talent above are among them. */
  parts: Part[];
  /** The ids of the Active Effects that end with it. */
  used: string[];
  difficulty: number;
  modifier: number;
  raises: number;
  /** Counted in raises, by source. */
  imposed: Part[];
  free: Part[];
  /** How many of the free raises are kept as effects. */
  asEffect: number;
  /** Blank when the die is rolled. */
  method: NoRollMethod | "";
  virtue: Virtue;
  inspirations: number;
  /** A point of Destin lifts it by one Échelle. */
  lifted: boolean;
  /** The entries of the bank that it uses up. */
  banked: string[];
}

const DECLARATION: Schema<Declaration> = {
  title: text(),
  trait: count(0, LIMITS.experience),
  talent: count(),
  parts: parts(),
  used: list(text()),
  difficulty: integer(),
  modifier: integer(),
  raises: count(),
  imposed: parts(),
  free: parts(),
  asEffect: count(),
  method: choice(["", ...NO_ROLL_METHODS]),
  virtue: choice(VIRTUES),
  inspirations: count(),
  lifted: flag(),
  banked: list(text()),
};

/** A declaration as its odds and its target are worked out. Only a defence has a margin to match. */
export type TestTerms = Declaration & { margin?: number };

const PURPOSES = ["", "defence", "conscious", "opposed", "resistance"] as const;

export interface TestData extends Declaration {
  /** Blank for an action of one's own. An opposed test is the roll that ends a bidding. */
  purpose: (typeof PURPOSES)[number];
  /** The difficulty is drawn from a target's Vertu. */
  passive: boolean;
  /** For a defence: by how much the attack passed its target, which it must match. */
  margin: number;
}

export const TEST = cardType<TestData>("lossTest", {
  ...DECLARATION,
  purpose: choice(PURPOSES),
  passive: flag(),
  margin: count(0, LIMITS.experience),
});

export interface AttackData extends Declaration {
  /** In initiative points. */
  cost: number;
  ranged: boolean;
  /** The targets are surprised or unaware, and so have no defence. */
  unaware: boolean;
  /** The d10s of damage, before any effect. */
  dice: number;
  damage: Part[];
  scale: Scale;
  /** Blank on an attack of release 1.0, which any success against 15 stops. */
  defence: DefenceRule | "";
  /** The UUIDs of the targets that were Surprised. They have no defence, and the attack ends their surprise. */
  surprised: string[];
  /** The id of the stack that it spends one from; blank for none. */
  ammo: string;
}

export const ATTACK = cardType<AttackData>("lossAttack", {
  ...DECLARATION,
  cost: count(),
  ranged: flag(),
  unaware: flag(),
  dice: count(1),
  damage: parts(),
  scale: choice(SCALES),
  defence: choice(["", ...DEFENCE_RULES]),
  surprised: list(text()),
  ammo: text(),
});

export interface CastingData extends Declaration {
  /** In initiative points. */
  cost: number;
  /** That of its damage. */
  scale: Scale;
  power: CastPower[];
}

export const CASTING = cardType<CastingData>("lossCasting", {
  ...DECLARATION,
  cost: count(),
  scale: choice(SCALES),
  power: POWER,
});

export interface DamageData {
  source: string;
  dice: number;
  parts: Part[];
  /** The ids of the Active Effects that end with it. */
  used: string[];
  scale: Scale;
  /** It harms Détresse, which neither armour nor Échelle changes. */
  distress: boolean;
  /** The GM dealt it with no attack, so it counts as it is at each target's Échelle. */
  hazard: boolean;
  /** The fixed part of such damage, which the GM can correct. */
  amount: number;
  ignoresArmour: boolean;
}

export const DAMAGE = cardType<DamageData>("lossDamage", {
  source: text(),
  dice: count(1, LIMITS.dice),
  parts: parts(),
  used: list(text()),
  scale: choice(SCALES),
  distress: flag(),
  hazard: flag(),
  amount: count(),
  ignoresArmour: flag(),
});

/** What the damage of a blow leaves at its default. */
export const PLAIN_DAMAGE = {
  used: [] as string[],
  distress: false,
  hazard: false,
  amount: 0,
  ignoresArmour: false,
} as const;

/** One side of an active opposition. With bidding, its die waits for the last bid. */
export interface SideData extends Declaration {
  bidding: boolean;
}

export interface OppositionData extends SideData {
  /** The combat effect that hangs on it, if any. */
  stake: string;
}

export const OPPOSITION = cardType<OppositionData>("lossOpposition", {
  ...DECLARATION,
  bidding: flag(),
  stake: text(),
});
export const RESPONSE = cardType<SideData>("lossResponse", { ...DECLARATION, bidding: flag() });

export interface InitiativeData {
  parts: Part[];
  bonuses: Bonuses;
}

export const INITIATIVE = cardType<InitiativeData>("lossInitiative", { parts: parts(), bonuses: BONUSES });

export interface TimeData {
  period: Period;
  /** The targets that were at Fatal and awake. */
  dying: string[];
  /** The receipts of the tests to stay conscious that they had made from their sheets before. */
  earlierTests: string[];
  /** False on a card of release 1.0, when a stun lasted for the Scène. */
  endsStun: boolean;
}

export const TIME = cardType<TimeData>("lossTime", {
  period: choice(PERIODS),
  dying: list(text()),
  earlierTests: list(text()),
  endsStun: flag(),
});

export interface Complication {
  /** The entry's id in the bank of `actor`. */
  id: string;
  actor: string;
  name: string;
  source: string;
  count: number;
}

export const COMPLICATIONS = cardType("lossComplications", {
  entries: list(group<Complication>({ id: text(), actor: text(), name: text(), source: text(), count: count() })),
});

export const DEFENCES = ["dodge", "parry"] as const;
export type Defence = (typeof DEFENCES)[number];

export interface DefenceArgs extends DefenceTerms, Pick<AttackData, "ranged"> {
  defence: Defence;
  attacker: ActorRef;
}

export interface OppositionArgs extends Pick<OppositionData, "stake" | "bidding"> {
  /** Left out when the dialog picks the opponents. */
  foe?: ActorRef;
}

export interface ResponseArgs extends Pick<OppositionData, "stake" | "bidding" | "title" | "virtue"> {
  opener: ActorRef;
}

export interface SearchArgs {
  /** The raises that were spent on hiding the thing. */
  raises: number;
}

export const DEFENCE_DIALOG = dialogType<DefenceArgs>("lossDefence", TEST);
export const OPPOSITION_DIALOG = dialogType<OppositionArgs>("lossOpposition", OPPOSITION);
export const RESPONSE_DIALOG = dialogType<ResponseArgs>("lossResponse", RESPONSE);
export const SEARCH_DIALOG = dialogType<SearchArgs>("lossSearch", TEST);
/** In place of the core's, since a resistance is no action: it takes no raise, and spends none that waits for one. */
export const RESISTANCE_DIALOG = dialogType<ResistArgs>(RESIST_DIALOG, TEST);
export const CONSCIOUS_DIALOG = dialogType("lossConscious", TEST);
