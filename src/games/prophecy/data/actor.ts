import { ActorModel, type Derived, requireModel, type Pool, type Rollable } from "../../../core/data/actor-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { choice, count, type Field, group, groupOf, labelled, type Schema } from "../../../core/foundry/fields.ts";
import { type Change, spend } from "../../../core/rules/changes.ts";
import { type Part, sum } from "../../../core/rules/sum.ts";
import { type Age, AGES } from "../rules/creation.ts";
import {
  type Attribute,
  ATTRIBUTES,
  CASTES,
  type Characteristic,
  CHARACTERISTICS,
  CIRCLES,
  POOLS,
  TENDENCIES,
  type Tendency,
} from "../rules/scores.ts";
import { actionCount } from "../rules/turns.ts";
import { type Boxes, worstWound, type Wound, woundBoxes, woundMalus, WOUNDS } from "../rules/wounds.ts";
import { Armour, attributeLabel } from "./items.ts";

export const characteristicLabel = (id: string): string => `PROPHECY.characteristic.${id}`;
export const poolLabel = (id: string): string => `PROPHECY.pool.${id}`;
export const tendencyLabel = (id: string): string => `PROPHECY.tendency.${id}`;
export const woundLabel = (id: string): string => `PROPHECY.wound.${id}`;
export const casteLabel = (id: string): string => `PROPHECY.caste.${id || "none"}`;
export const ageLabel = (id: string): string => `PROPHECY.age.${id}`;

interface Reserve {
  value: number;
  max: number;
}

interface HeroData {
  caste: (typeof CASTES)[number] | "";
  age: Age;
  attributes: Record<Attribute, number>;
  characteristics: Record<Characteristic, number>;
  mastery: Reserve;
  luck: Reserve;
  tendencies: Record<Tendency, { value: number; circles: number }>;
  /** The boxes ticked. */
  wounds: Boxes;
  /** The bonus that allies have given to the next test. */
  help: number;
}

const reserve = (id: string): Field<Reserve> =>
  group<Reserve>({ value: labelled(poolLabel(id), count()), max: labelled(`PROPHECY.max.${id}`, count()) });

const schema = (): Schema<HeroData> => ({
  caste: choice(["", ...CASTES], casteLabel),
  age: choice(AGES, ageLabel, "adult"),
  attributes: groupOf(ATTRIBUTES, () => count(3), attributeLabel),
  characteristics: groupOf(CHARACTERISTICS, () => count(5), characteristicLabel),
  mastery: reserve("mastery"),
  luck: reserve("luck"),
  tendencies: groupOf(TENDENCIES, (id) =>
    group({ value: labelled(tendencyLabel(id), count()), circles: labelled(tendencyLabel(id), count(0, CIRCLES)) }),
  ),
  wounds: groupOf(WOUNDS, () => count(), woundLabel),
  help: count(),
});

/** A character or an NPC: both follow the same rules. */
export class Hero extends withFields(ActorModel, schema) {
  /** Wound boxes left, for the token's bar. */
  declare health: Reserve;

  override prepareDerivedData(): void {
    const { boxes, wounds } = this;
    const left = sum(WOUNDS.map((level) => Math.max(boxes[level] - wounds[level], 0)));
    this.health = { value: wounds.death > 0 ? 0 : left, max: sum(Object.values(boxes)) };
  }

  boxesAt(level: Wound): Derived {
    const { resistance, will } = this.characteristics;
    const value = woundBoxes(resistance, will)[level];
    return this.derive(`${level}Boxes`, [{ label: "PROPHECY.sheet.boxesFrom", value }]);
  }

  get boxes(): Boxes {
    return Object.fromEntries(WOUNDS.map((level) => [level, Math.max(this.boxesAt(level).value, 0)])) as Boxes;
  }

  get malus(): Derived {
    return this.derive("malus", [{ label: "PROPHECY.sheet.worstWound", value: woundMalus(this.wounds) }]);
  }

  get actions(): Derived {
    const { coordination, perception } = this.characteristics;
    return this.derive("actions", [
      { label: "PROPHECY.sheet.actionsFrom", value: actionCount(coordination, perception) },
    ]);
  }

  get armour(): Derived {
    const worn = this.itemsOf(Armour).filter(({ equipped }) => equipped);
    const parts: Part[] = worn.map(({ name, protection }) => ({ label: name, value: protection }));
    return this.derive("armour", parts.length > 0 ? parts : [{ label: "PROPHECY.sheet.armour", value: 0 }]);
  }

  override pools(): Pool[] {
    const { boxes } = this;
    return [
      ...POOLS.map((id) => ({ path: `${id}.value`, label: poolLabel(id), ...this[id] })),
      ...WOUNDS.map((id) => ({
        path: `wounds.${id}`,
        label: woundLabel(id),
        value: this.wounds[id],
        max: boxes[id],
        occasional: true,
      })),
      { path: "help", label: "PROPHECY.field.help", value: this.help, occasional: true },
    ];
  }

  override conditions(): Record<string, boolean> {
    const worst = worstWound(this.wounds);
    return {
      lightWound: worst === "light",
      seriousWound: worst === "serious",
      fatalWound: worst === "fatal",
      dead: worst === "death",
    };
  }

  override rollables(): Rollable[] {
    return [
      ...ATTRIBUTES.map((ref) => ({ ref, label: attributeLabel(ref) })),
      ...CHARACTERISTICS.map((ref) => ({ ref, label: characteristicLabel(ref) })),
    ];
  }

  override scores(): Rollable[] {
    return this.rollables().map(({ ref, label }) => ({
      ref: `${ref in this.attributes ? "attributes" : "characteristics"}.${ref}`,
      label,
    }));
  }

  /** Clears that many boxes, the lightest first. Rest does nothing for the dead. */
  override healing(amount: number): Change[] {
    const ticked = WOUNDS.flatMap((level) => Array.from({ length: this.wounds[level] }, () => level));
    return this.wounds.death > 0 ? [] : ticked.slice(0, amount).map((level) => spend(`wounds.${level}`, 1));
  }

  /** A full pool stays full when its maximum is edited, and no pool is left above it. */
  protected override async _preUpdate(...update: Parameters<ActorModel["_preUpdate"]>): Promise<boolean | undefined> {
    const { system } = update[0] as { system?: Partial<Record<"mastery" | "luck", Partial<Reserve>>> };
    for (const id of POOLS) {
      const changed = system?.[id];
      const { value, max } = this[id];
      if (changed?.max !== undefined && (value === max || value > changed.max)) changed.value ??= changed.max;
    }
    return (await super._preUpdate(...update)) ?? undefined;
  }
}

export function requireHero(uuid: string): Hero {
  return requireModel(uuid, Hero);
}
