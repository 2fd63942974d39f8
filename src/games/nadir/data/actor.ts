import { ActorModel, type Derived, type Pool, type Rollable } from "../../../core/data/actor-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { count, flag, group, groupOf, integer, optional, type Schema } from "../../../core/foundry/fields.ts";
import { type Change, raise } from "../../../core/rules/changes.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { clamp, type Part, sum, sumOf } from "../../../core/rules/sum.ts";
import { house } from "../house.ts";
import { passiveBase } from "../rules/defence.ts";
import { costsDestiny, destinyPoints } from "../rules/destiny.ts";
import { type GiftEffects, giftEffects } from "../rules/gifts.ts";
import {
  diceOf,
  type Primary,
  PRIMARY_IDS,
  QUALITY_IDS,
  SCORE_IDS,
  type ScoreId,
  scoreLabel,
  scoreParts,
  type Scores,
  type Trait,
  TRAIT_IDS,
} from "../rules/traits.ts";
import {
  heal,
  levelsTaken,
  succumbs,
  WOUND_STATES,
  woundCapacity,
  woundPenalty,
  type Wounds,
} from "../rules/wounds.ts";
import { Armour, Carried } from "./equipment.ts";
import { Boon, Caste } from "./gifts.ts";

interface PersonData {
  traits: Record<Trait, number>;
  overrides: Record<Primary, number | null>;
  implication: number;
  literate: boolean;
  /** False for someone who will not parry or dodge. */
  reacts: boolean;
  wounds: Wounds;
  destiny: { spent: number; granted: number };
}

const STARTING_TRAIT = 9;
const MOST_ACTIONS = 20;

const schema = (): Schema<PersonData> => ({
  traits: groupOf(TRAIT_IDS, () => integer(STARTING_TRAIT, 1, 99), scoreLabel),
  overrides: groupOf(PRIMARY_IDS, () => optional(1, 99), scoreLabel),
  implication: integer(1, 1, MOST_ACTIONS),
  literate: flag(),
  reacts: flag(true),
  wounds: groupOf(WOUND_STATES, () => count()),
  destiny: group({ spent: count(), granted: count() }),
});

export function woundChanges(from: Wounds, to: Wounds): Change[] {
  return WOUND_STATES.filter((state) => from[state] !== to[state]).map((state) =>
    raise(`wounds.${state}`, to[state] - from[state]),
  );
}

/** Characters and NPCs have the same scores. */
export class Person extends withFields(ActorModel, schema) {
  declare gifts: GiftEffects;
  declare terms: Record<ScoreId, Part[]>;
  declare totals: Scores;
  declare health: { value: number; max: number };

  override prepareDerivedData(): void {
    this.gifts = giftEffects(this.itemsOf(Boon).map(({ gift }) => gift));
    const traits = { ...this.traits };
    const extras: Partial<Record<ScoreId, Part[]>> = {};
    for (const id of TRAIT_IDS) {
      const [stored, ...effects] = this.partsOf(`traits.${id}`, "");
      traits[id] = stored?.value ?? traits[id];
      extras[id] = [...effects, ...(this.gifts.traits[id] ?? [])];
    }
    for (const id of QUALITY_IDS) extras[id] = this.derive(id, []).parts;
    this.terms = scoreParts({ traits, overrides: this.overrides, extras });
    this.totals = Object.fromEntries(SCORE_IDS.map((id) => [id, sumOf(this.terms[id])])) as Scores;
    const max = Math.max(0, this.capacity.value);
    this.health = { value: Math.max(0, max - levelsTaken(this.wounds)), max };
  }

  get isWard(): boolean {
    return this.itemsOf(Caste).some(({ ward }) => ward);
  }

  get capacity(): Derived {
    return this.derive("capacity", [{ label: "NADIR.part.capacity", value: woundCapacity(this.totals.vigueur) }]);
  }

  get hasSuccumbed(): boolean {
    return succumbs(this.wounds, this.health.max);
  }

  get penalty(): Derived {
    const value = woundPenalty(this.wounds.open + this.wounds.tested, house.current().woundPenalties);
    return this.derive("penalty", [{ label: "NADIR.wounds.title", value }]);
  }

  get rank(): Derived {
    const held = this.itemsOf(Carried).filter(({ equipped }) => equipped);
    return this.derive("rank", [
      { label: scoreLabel("decision"), value: this.totals.decision },
      ...held.map(({ name, rank }) => ({ label: name, value: rank })),
    ]);
  }

  get passive(): Derived {
    return this.derive("passive", [{ label: "NADIR.part.passive", value: passiveBase(this.totals.elusivite) }]);
  }

  get protection(): number {
    return sum(this.itemsOf(Armour).map(({ equipped, protection }) => (equipped ? protection : 0)));
  }

  get lifetimeDestiny(): Derived {
    return this.derive("destiny", [
      { label: "NADIR.part.destiny", value: destinyPoints(this.totals.observance) },
      { label: "NADIR.destiny.granted", value: this.destiny.granted },
    ]);
  }

  get destinyLeft(): number {
    return Math.max(0, this.lifetimeDestiny.value - this.destiny.spent);
  }

  /** Active Effects may push the stored number out of its bounds. */
  get actionsARound(): number {
    return clamp(this.implication, 0, MOST_ACTIONS);
  }

  override pools(): Pool[] {
    const { wounds, destiny } = this;
    const levels = WOUND_STATES.map((id) => ({ path: `wounds.${id}`, label: `NADIR.wounds.${id}`, value: wounds[id] }));
    if (!costsDestiny(house.current().destiny)) return levels;
    return [
      ...levels,
      { path: "destiny.spent", label: "NADIR.destiny.spent", value: destiny.spent, max: this.lifetimeDestiny.value },
      { path: "destiny.granted", label: "NADIR.destiny.granted", value: destiny.granted },
    ];
  }

  override conditions(): Record<string, boolean> {
    return { dead: this.hasSuccumbed, wounded: this.wounds.open + this.wounds.tested > 0 };
  }

  override rollables(): Rollable[] {
    return SCORE_IDS.filter(diceOf).map((ref) => ({ ref, label: scoreLabel(ref) }));
  }

  override scores(): Rollable[] {
    return [
      ...TRAIT_IDS.map((id) => ({ ref: `traits.${id}`, label: scoreLabel(id) })),
      { ref: "implication", label: "NADIR.field.implication" },
    ];
  }

  override healing(levels: number): Change[] {
    return woundChanges(this.wounds, heal(this.wounds, levels));
  }
}

export function personOf(actor: Actor): Person {
  const system: unknown = actor.system;
  if (system instanceof Person) return system;
  throw new Refusal("QUATUOR.refuse.otherGame", { name: actor.name });
}
