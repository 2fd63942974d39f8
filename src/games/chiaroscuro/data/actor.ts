import { ActorModel, type NamedValue, withFields } from "../../../core/data/index.ts";
import {
  bonusesFor,
  type Change,
  type DerivedValue,
  type EditedAt,
  type EffectState,
  type NamedScore,
  type NumberPath,
  type Pool,
} from "../../../core/engine/index.ts";
import {
  choice,
  count,
  group,
  groupOf,
  integer,
  labelled,
  LIMITS,
  type Part,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import {
  CHANCE,
  change,
  type ChiaroscuroActor,
  type ChiaroscuroActorData,
  HEALTH,
  HELPLESS,
  rollParts,
  SCORES,
  type Seraphin,
} from "../cards/actor.ts";
import { aspectLabel, characteristicLabel } from "../cards/labels.ts";
import { INITIATIVE_SUBJECT } from "../cards/subjects.ts";
import { waitsAfterRest } from "../cards/waits.ts";
import { CHARACTERISTICS, SCORE, SIDES } from "../rules/characteristics.ts";
import { bestArmour } from "../rules/combat.ts";
import { HOUSE } from "../rules/house.ts";
import { toughness } from "../rules/lore.ts";
import { ARCHETYPES } from "../rules/magic.ts";
import { chanceDifficulty } from "../rules/stars.ts";
import { type Condition, condition, healing, VITALITY, woundPenalty } from "../rules/vitality.ts";
import { ArmourModel } from "./equipment.ts";
import { MystereModel } from "./lore.ts";
import { SkillModel } from "./skill.ts";

const SCHEMA: Schema<ChiaroscuroActorData> = {
  characteristics: groupOf(CHARACTERISTICS, () => count(SCORE.average), characteristicLabel),
  aspect: groupOf(SIDES, () => count()),
  spent: groupOf(SIDES, () => count()),
  vitality: count(VITALITY.usual),
  health: group({ value: integer(VITALITY.usual) }),
  sign: group({ name: text(), characteristic: choice(["", ...CHARACTERISTICS], characteristicLabel) }),
  horoscope: integer(),
  restOwed: labelled("CHIAROSCURO.wait.restOwed", count()),
};

/** A character or an NPC. */
export class ChiaroscuroActorModel extends withFields(ActorModel, SCHEMA) implements ChiaroscuroActor {
  declare health: { value: number; max: number };

  override prepareDerivedData(): void {
    this.health.max = this.maximum.value;
  }

  get state(): Condition {
    return condition(Math.floor(this.health.value));
  }

  get isDead(): boolean {
    return this.state === "dead" || this.statuses.has("dead");
  }

  get maximum(): DerivedValue {
    return this.derive("maximum", [
      ...this.partsOf("vitality", "CHIAROSCURO.field.vitality"),
      { label: "CHIAROSCURO.list.mysteres", value: toughness(this.itemsOf(MystereModel)).vitality },
      ...this.effectParts("maximum", HEALTH),
    ]);
  }

  get protection(): DerivedValue {
    const armour = bestArmour(this.itemsOf(ArmourModel).filter(({ isAvailable }) => isAvailable));
    const mysteresApply = armour !== undefined || !this.house(HOUSE).mystereNeedsArmour;
    return this.derive("protection", [
      { label: armour?.name ?? "TYPES.Item.chiaroscuroArmour", value: armour?.protection ?? 0 },
      {
        label: "CHIAROSCURO.list.mysteres",
        value: mysteresApply ? toughness(this.itemsOf(MystereModel)).protection : 0,
      },
      ...this.effectParts("protection"),
    ]);
  }

  get penalty(): DerivedValue {
    const value = woundPenalty(Math.floor(this.health.value), this.house(HOUSE));
    return this.derive("penalty", [{ label: "CHIAROSCURO.wounds", value }]);
  }

  get initiativeParts(): Part[] {
    return this.derive("initiative", rollParts(this, "agilite", "acuite")).parts;
  }

  get initiative(): DerivedValue {
    const { parts } = bonusesFor(this, INITIATIVE_SUBJECT);
    return this.derive("initiative", [...rollParts(this, "agilite", "acuite"), ...parts]);
  }

  override gamePools(): Pool<NumberPath<ChiaroscuroActorData>>[] {
    return [
      { path: HEALTH, label: "CHIAROSCURO.vitality", ...this.health, min: -LIMITS.score, isReserve: true },
      ...SIDES.map((side) => ({ path: `aspect.${side}` as const, label: aspectLabel(side), value: this.aspect[side] })),
    ];
  }

  override conditions(): Record<string, boolean> {
    const { state } = this;
    return { wounded: state === "wounded", coma: state === "coma", dead: state === "dead" };
  }

  override incapacity(): string | undefined {
    const isInComa = this.state === "coma" || this.statuses.has("coma");
    const helplessness = this.statuses.has(HELPLESS) ? "CHIAROSCURO.status.helpless" : undefined;
    return super.incapacity() ?? (isInComa ? "CHIAROSCURO.status.coma" : helplessness);
  }

  override rollables(): NamedScore[] {
    const difficulty = chanceDifficulty("even", this.house(HOUSE));
    return [
      ...CHARACTERISTICS.map((ref) => ({ ref, label: characteristicLabel(ref) })),
      { ref: CHANCE, label: "CHIAROSCURO.chance.title", difficulty, whileHelpless: true },
    ];
  }

  override skillValues(): NamedValue[] {
    return this.itemsOf(SkillModel).map(({ slug, name, rank }) => ({ ref: slug, label: name, value: rank }));
  }

  override scores(): NamedScore[] {
    return [...SCORES];
  }

  override healing(amount: number): Change[] {
    const regained = this.isDead ? 0 : healing(this.health.value, this.health.max, amount);
    return regained > 0 ? [change.shift(HEALTH, regained)] : [];
  }

  override resting(amount: number): Change[] {
    return this.isDead ? [] : waitsAfterRest(this, amount);
  }

  override maximaAfter(editedAt: EditedAt, effects: readonly EffectState[] = this.effects): Record<string, number> {
    const gain = this.gainAt("vitality", editedAt, effects) + this.gainAt("adjustments.maximum", editedAt, effects);
    return { ...super.maximaAfter(editedAt), [HEALTH]: this.health.max + gain };
  }
}

const SERAPHIN_SCHEMA = { summoner: text(), archetype: count(0, ARCHETYPES.length) };

export class SeraphinModel extends withFields(ChiaroscuroActorModel, SERAPHIN_SCHEMA) implements Seraphin {}
