import { ActorModel, type NamedValue, withFields } from "../../../core/data/index.ts";
import type {
  Change,
  DerivedValue,
  EditedAt,
  EffectState,
  NamedScore,
  NumberPath,
  Pool,
} from "../../../core/engine/index.ts";
import {
  choice,
  count,
  type Field,
  group,
  groupOf,
  labelled,
  type Part,
  type Schema,
  setValueAt,
  sum,
  sumOf,
  text,
  valueAt,
} from "../../../core/rules/index.ts";
import { change, type Gauge, type ProphecyActor, type ProphecyActorData } from "../cards/actor.ts";
import { effects } from "../cards/effects.ts";
import { protectionParts } from "../cards/equipment.ts";
import {
  ageLabel,
  attributeLabel,
  casteLabel,
  characteristicLabel,
  disciplineLabel,
  poolLabel,
  reserveLabel,
  sphereLabel,
  tendencyLabel,
  woundLabel,
} from "../cards/labels.ts";
import { AGES, poolAtAge } from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { DISCIPLINES, generalReserve, type Reserve, RESERVES, SPHERES } from "../rules/magic.ts";
import { ATTRIBUTES, CASTES, CHARACTERISTICS, CIRCLES, type PoolId, POOLS, TENDENCIES } from "../rules/scores.ts";
import { MAX_LINK_STAGE, MAX_RENOWN, MAX_STATUS } from "../rules/standing.ts";
import { actionCount } from "../rules/turns.ts";
import {
  type Boxes,
  boxesHealed,
  boxesLeft,
  worstWound,
  type Wound,
  WOUND_MALUS,
  woundBoxes,
  woundMalus,
  WOUNDS,
} from "../rules/wounds.ts";
import { ArmourModel, ShieldModel, WeaponModel } from "./equipment.ts";
import { SkillModel } from "./skill.ts";

type ActorPool = Pool<NumberPath<ProphecyActorData>>;

const WILL = "characteristics.will";
const MAGIC_SCORES = [...DISCIPLINES.map((id) => `disciplines.${id}`), ...SPHERES.map((id) => `spheres.${id}`)];

/** The maximum of a reserve before the effects on it, from the scores that `scoreAt` gives. */
function reserveFrom(id: Reserve, scoreAt: (path: string) => number): number {
  if (id !== "general") return scoreAt(`spheres.${id}`);
  return generalReserve(scoreAt(WILL), scoreAt("boughtReserve"), MAGIC_SCORES.map(scoreAt));
}

function poolField(id: PoolId): Field<Gauge> {
  return group<Gauge>({ value: labelled(poolLabel(id), count()), max: labelled(`PROPHECY.max.${id}`, count()) });
}

const SCHEMA: Schema<ProphecyActorData> = {
  caste: choice(["", ...CASTES], casteLabel),
  casteStatus: count(0, MAX_STATUS),
  renown: count(0, MAX_RENOWN),
  dragon: group({ name: text(), sphere: choice(["", ...SPHERES], sphereLabel), stage: count(0, MAX_LINK_STAGE) }),
  age: choice(AGES, ageLabel, "adult"),
  attributes: groupOf(ATTRIBUTES, () => count(3), attributeLabel),
  characteristics: groupOf(CHARACTERISTICS, () => count(5), characteristicLabel),
  mastery: poolField("mastery"),
  luck: poolField("luck"),
  tendencies: groupOf(TENDENCIES, (id) =>
    group({ value: labelled(tendencyLabel(id), count()), circles: labelled(tendencyLabel(id), count(0, CIRCLES)) }),
  ),
  disciplines: groupOf(DISCIPLINES, () => count(), disciplineLabel),
  spheres: groupOf(SPHERES, () => count(), sphereLabel),
  reserves: groupOf(RESERVES, () => count(), reserveLabel),
  boughtReserve: count(),
  wounds: groupOf(WOUNDS, () => count(), woundLabel),
  help: count(),
};

/** Adds to an edit of the age the maxima that go with it, unless the edit sets them itself. */
function addPoolsOfAge(actor: ProphecyActor, edit: object): void {
  const age = AGES.find((candidate) => candidate === valueAt(edit, "age"));
  if (!age || age === actor.age) return;
  for (const pool of POOLS) {
    const path = `${pool}.max`;
    if (valueAt(edit, path) === undefined)
      setValueAt(edit, path, poolAtAge(pool, Number(actor.storedAt(path)), actor.age, age));
  }
}

/** A character or an NPC: both follow the same rules. */
export class ProphecyActorModel extends withFields(ActorModel, SCHEMA) implements ProphecyActor {
  /** Wound boxes left, for the token's bar. */
  declare health: Gauge;

  override prepareDerivedData(): void {
    const { boxes, wounds } = this;
    this.health = { value: boxesLeft(wounds, boxes), max: sum(Object.values(boxes)) };
    // A token's bar reads the maximum here.
    for (const id of POOLS) this[id].max = Math.max(this[id].max + this.#addedTo(`${id}.value`), 0);
  }

  /** What effects add to a pool's maximum. */
  #addedTo(path: string): number {
    return sumOf(this.effectParts("maximum", path));
  }

  #reserveMax(id: Reserve): number {
    const scoreAt = (path: string): number => Number(valueAt(this, path));
    return Math.max(reserveFrom(id, scoreAt) + this.#addedTo(`reserves.${id}`), 0);
  }

  #reserveParts(id: Reserve): Part[] {
    if (id !== "general") return this.partsOf(`spheres.${id}`, sphereLabel(id));
    if (reserveFrom(id, (path) => Number(valueAt(this, path))) === 0) return [];
    const bought = this.boughtReserve > 0 ? [{ label: "PROPHECY.field.boughtReserve", value: this.boughtReserve }] : [];
    return [...this.partsOf(WILL, characteristicLabel("will")), ...bought];
  }

  #reservePool(id: Reserve): ActorPool {
    const path = `reserves.${id}` as const;
    const pool = {
      path,
      label: reserveLabel(id),
      value: this.reserves[id],
      max: this.#reserveMax(id),
      isReserve: true,
    };
    return pool.max > 0
      ? { ...pool, maxParts: [...this.#reserveParts(id), ...this.effectParts("maximum", path)] }
      : pool;
  }

  #pointsPool(id: PoolId): ActorPool {
    const pool: ActorPool = { path: `${id}.value`, label: poolLabel(id), isReserve: true, ...this[id] };
    const added = this.effectParts("maximum", pool.path);
    const own = { label: poolLabel(id), value: Number(this.storedAt(`${id}.max`)) };
    return added.length > 0 ? { ...pool, maxParts: [own, ...added] } : pool;
  }

  get isMage(): boolean {
    return RESERVES.some((id) => this.#reserveMax(id) > 0);
  }

  get skills(): SkillModel[] {
    return this.itemsOf(SkillModel);
  }

  get weapons(): WeaponModel[] {
    return this.itemsOf(WeaponModel);
  }

  get armours(): ArmourModel[] {
    return this.itemsOf(ArmourModel);
  }

  get shields(): ShieldModel[] {
    return this.itemsOf(ShieldModel);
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
    // A wound's status that is set by hand weighs as much as its box.
    const marked = WOUNDS.filter((level) => this.statuses.has(`${level}Wound`)).map((level) => WOUND_MALUS[level]);
    const value = Math.max(woundMalus(this.wounds), ...marked);
    return this.derive("malus", [{ label: "PROPHECY.sheet.worstWound", value }]);
  }

  get actions(): DerivedValue {
    const { coordination, perception } = this.characteristics;
    const value = actionCount(coordination, perception);
    return this.derive("actions", [{ label: "PROPHECY.sheet.actionsFrom", value }]);
  }

  get armour(): DerivedValue {
    const parts = [...protectionParts(this, this.house(HOUSE)), ...this.effectParts("protection")];
    return this.derive("armour", parts.length > 0 ? parts : [{ label: "PROPHECY.sheet.armour", value: 0 }]);
  }

  override gamePools(): ActorPool[] {
    const { boxes } = this;
    const points = [...POOLS.map((id) => this.#pointsPool(id)), ...RESERVES.map((id) => this.#reservePool(id))];
    const wounds = WOUNDS.map((level): ActorPool => ({
      path: `wounds.${level}`,
      label: woundLabel(level),
      value: this.wounds[level],
      max: boxes[level],
      occasional: true,
    }));
    return [...points, ...wounds, { path: "help", label: "PROPHECY.field.help", value: this.help, occasional: true }];
  }

  override maximaAfter(editedAt: EditedAt, inPlay: readonly EffectState[] = this.effects): Record<string, number> {
    const scoreAt = (path: string): number => Number(valueAt(this, path)) + this.gainAt(path, editedAt, inPlay);
    const maxima = super.maximaAfter(editedAt);
    for (const id of POOLS) {
      // A maximum that was prepared as 0 may hide a larger penalty.
      const hidden = Math.min(Number(this.storedAt(`${id}.max`)) + this.#addedTo(`${id}.value`), 0);
      maxima[`${id}.value`] = scoreAt(`${id}.max`) + (this[id].max === 0 ? hidden : 0);
    }
    for (const id of RESERVES) maxima[`reserves.${id}`] = reserveFrom(id, scoreAt) + this.#addedTo(`reserves.${id}`);
    return maxima;
  }

  override startingValues(): Record<string, number> {
    const scoreAt = (path: string): number => Number(this.storedAt(path));
    return Object.fromEntries(RESERVES.map((id) => [`reserves.${id}`, reserveFrom(id, scoreAt)]));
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

  override skillValues(): NamedValue[] {
    return this.skills.map(({ slug, name, value }) => ({ ref: slug, label: name, value }));
  }

  override scores(): NamedScore[] {
    return [...effects.scores];
  }

  override healing(amount: number): Change[] {
    if (this.statuses.has("dead")) return [];
    // Undoing a blow whose box was healed since would clear another wound's.
    return boxesHealed(this.wounds, amount).flatMap((level) => [
      change.spend(`wounds.${level}`, 1),
      change.relyOn(`wounds.${level}`),
    ]);
  }

  protected override async _preUpdate(...args: Parameters<ActorModel["_preUpdate"]>): Promise<false | undefined> {
    const { system: edit } = args[0] as { system?: object };
    // The guide can be opened again on someone who has been played, which the log tells.
    if (edit && this.creating && !this.hasBeenPlayed) addPoolsOfAge(this, edit);
    return super._preUpdate(...args);
  }
}
