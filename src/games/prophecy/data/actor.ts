import { ActorModel, withFields } from "../../../core/data/index.ts";
import type { Change, DerivedValue, NamedScore, NumberPath, Pool } from "../../../core/engine/index.ts";
import { choice, count, type Field, group, groupOf, labelled, type Schema, sum } from "../../../core/rules/index.ts";
import { change, type Gauge, type ProphecyActor, type ProphecyActorData } from "../cards/actor.ts";
import {
  ageLabel,
  attributeLabel,
  casteLabel,
  characteristicLabel,
  poolLabel,
  tendencyLabel,
  woundLabel,
} from "../cards/labels.ts";
import { AGES } from "../rules/creation.ts";
import { ATTRIBUTES, CASTES, CHARACTERISTICS, CIRCLES, type PoolId, POOLS, TENDENCIES } from "../rules/scores.ts";
import { actionCount } from "../rules/turns.ts";
import {
  type Boxes,
  boxesHealed,
  boxesLeft,
  worstWound,
  type Wound,
  woundBoxes,
  woundMalus,
  WOUNDS,
} from "../rules/wounds.ts";
import { ArmourModel, SkillModel, WeaponModel } from "./items.ts";

type ActorPool = Pool<NumberPath<ProphecyActorData>>;

function poolField(id: PoolId): Field<Gauge> {
  return group<Gauge>({ value: labelled(poolLabel(id), count()), max: labelled(`PROPHECY.max.${id}`, count()) });
}

const schema: Schema<ProphecyActorData> = {
  caste: choice(["", ...CASTES], casteLabel),
  age: choice(AGES, ageLabel, "adult"),
  attributes: groupOf(ATTRIBUTES, () => count(3), attributeLabel),
  characteristics: groupOf(CHARACTERISTICS, () => count(5), characteristicLabel),
  mastery: poolField("mastery"),
  luck: poolField("luck"),
  tendencies: groupOf(TENDENCIES, (id) =>
    group({ value: labelled(tendencyLabel(id), count()), circles: labelled(tendencyLabel(id), count(0, CIRCLES)) }),
  ),
  wounds: groupOf(WOUNDS, () => count(), woundLabel),
  help: count(),
};

/** A character or an NPC: both follow the same rules. */
export class ProphecyActorModel extends withFields(ActorModel, schema) implements ProphecyActor {
  /** Wound boxes left, for the token's bar. */
  declare health: Gauge;

  override prepareDerivedData(): void {
    const { boxes, wounds } = this;
    this.health = { value: boxesLeft(wounds, boxes), max: sum(Object.values(boxes)) };
  }

  get skills(): SkillModel[] {
    return this.itemsOf(SkillModel);
  }

  get weapons(): WeaponModel[] {
    return this.itemsOf(WeaponModel);
  }

  boxesAt(level: Wound): DerivedValue {
    const { resistance, will } = this.characteristics;
    const value = woundBoxes(resistance, will)[level];
    return this.derive(`${level}Boxes`, [{ label: "PROPHECY.sheet.boxesFrom", value }]);
  }

  get boxes(): Boxes {
    return Object.fromEntries(WOUNDS.map((level) => [level, Math.max(this.boxesAt(level).value, 0)])) as Boxes;
  }

  get malus(): DerivedValue {
    return this.derive("malus", [{ label: "PROPHECY.sheet.worstWound", value: woundMalus(this.wounds) }]);
  }

  get actions(): DerivedValue {
    const { coordination, perception } = this.characteristics;
    const value = actionCount(coordination, perception);
    return this.derive("actions", [{ label: "PROPHECY.sheet.actionsFrom", value }]);
  }

  get armour(): DerivedValue {
    const worn = this.itemsOf(ArmourModel).filter(({ equipped }) => equipped);
    const parts = worn.map(({ name, protection }) => ({ label: name, value: protection }));
    return this.derive("armour", parts.length > 0 ? parts : [{ label: "PROPHECY.sheet.armour", value: 0 }]);
  }

  override pools(): ActorPool[] {
    const { boxes } = this;
    const points = POOLS.map((id): ActorPool => ({ path: `${id}.value`, label: poolLabel(id), ...this[id] }));
    const wounds = WOUNDS.map((level): ActorPool => ({
      path: `wounds.${level}`,
      label: woundLabel(level),
      value: this.wounds[level],
      max: boxes[level],
      occasional: true,
    }));
    return [...points, ...wounds, { path: "help", label: "PROPHECY.field.help", value: this.help, occasional: true }];
  }

  override maximaAfter(editedAt: (path: string) => number | undefined): Record<string, number> {
    return Object.fromEntries(POOLS.map((id) => [`${id}.value`, editedAt(`${id}.max`) ?? this[id].max]));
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

  override rollables(): NamedScore[] {
    return [
      ...ATTRIBUTES.map((ref) => ({ ref, label: attributeLabel(ref) })),
      ...CHARACTERISTICS.map((ref) => ({ ref, label: characteristicLabel(ref) })),
    ];
  }

  override scores(): NamedScore[] {
    return [
      ...ATTRIBUTES.map((id) => ({ ref: `attributes.${id}`, label: attributeLabel(id) })),
      ...CHARACTERISTICS.map((id) => ({ ref: `characteristics.${id}`, label: characteristicLabel(id) })),
    ];
  }

  override healing(amount: number): Change[] {
    return boxesHealed(this.wounds, amount).map((level) => change.spend(`wounds.${level}`, 1));
  }
}
