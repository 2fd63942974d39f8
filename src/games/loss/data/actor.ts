import { ActorModel, type NamedValue, withFields } from "../../../core/data/index.ts";
import type { Change, DerivedValue, NamedScore, WoundTrack } from "../../../core/engine/index.ts";
import {
  choice,
  count,
  group,
  groupOf,
  integer,
  list,
  type Part,
  type Schema,
  sumOf,
  text,
} from "../../../core/rules/index.ts";
import {
  type BankEntry,
  change,
  type LossActor,
  type LossActorData,
  type LossPool,
  type WoundState,
} from "../cards/actor.ts";
import { COMMON_SCORES, VIRTUES_AND_TRAITS } from "../cards/effects.ts";
import { scaleLabel, traitLabel, virtueLabel } from "../cards/labels.ts";
import { BANK_USES } from "../rules/bank.ts";
import { type Level, MINION_HEALTH } from "../rules/health.ts";
import { SCALES } from "../rules/scale.ts";
import { initiativeOf, type Scores, TRAITS, VIRTUES } from "../rules/scores.ts";
import { HELPLESS_STATUSES } from "../rules/statuses.ts";
import { PERIODS } from "../rules/time.ts";
import { ArchetypeModel } from "./archetype.ts";
import { ArmourModel } from "./equipment.ts";
import { SkillModel } from "./skill.ts";

const SCHEMA: Schema<LossActorData> = {
  virtues: groupOf(VIRTUES, (id) => count(id === "faith" ? 0 : 5), virtueLabel),
  traits: groupOf(TRAITS, () => count(3), traitLabel),
  scale: choice(SCALES, scaleLabel),
  damageModifier: integer(),
  wounds: count(),
  bank: list(
    group<BankEntry>({
      id: text(),
      count: count(1),
      source: text(),
      use: choice(BANK_USES),
      against: text(),
      againstName: text(),
      lapses: choice(PERIODS),
    }),
  ),
};

/** What everyone in Loss has. A sbire has no more: one short track of health, and no penalty. */
export class LossActorModel extends withFields(ActorModel, SCHEMA) implements LossActor {
  /** For a token's bar. */
  declare health: { value: number; max: number };

  override prepareDerivedData(): void {
    const { max } = this.woundState;
    this.health = { value: Math.max(0, max - this.wounds), max };
  }

  get skills(): SkillModel[] {
    return this.itemsOf(SkillModel);
  }

  get archetypes(): ArchetypeModel[] {
    return this.itemsOf(ArchetypeModel);
  }

  get wornArmour(): ArmourModel[] {
    return this.itemsOf(ArmourModel).filter(({ worn, isAvailable }) => worn && isAvailable);
  }

  /** The Vertus and Traits without any effect. */
  get storedScores(): Scores {
    return { virtues: this.storedAt("virtues"), traits: this.storedAt("traits") } as Scores;
  }

  get initiativeScore(): DerivedValue {
    const { virtues, traits: stored } = this.storedScores;
    const traits = { ...stored };
    const parts: Part[] = [{ label: "LOSS.sheet.initiativeSum", value: initiativeOf({ virtues, traits }) }];
    // An effect on a Trait counts for what it changes of the rounded half.
    for (const id of ["agility", "instinct"] as const) {
      for (const { label, value } of this.partsOf(`traits.${id}`, "").slice(1)) {
        traits[id] += value;
        const gain = initiativeOf({ virtues, traits }) - sumOf(parts);
        if (gain !== 0) parts.push({ label, value: gain });
      }
    }
    return this.derive("initiative", parts);
  }

  get initiative(): DerivedValue {
    const parts = [...this.initiativeScore.parts, ...this.effectParts("initiative")];
    return { id: "initiative", value: sumOf(parts), parts };
  }

  get armour(): DerivedValue {
    const parts = this.wornArmour.map(({ name, protection }) => ({ label: name, value: protection }));
    return this.derive("armour", [...parts, ...this.effectParts("protection")]);
  }

  get minionHealth(): DerivedValue {
    const usual = { label: "TYPES.Actor.lossMinion", value: MINION_HEALTH };
    return this.derive("health", [usual, ...this.effectParts("maximum", "wounds")]);
  }

  get woundState(): WoundState {
    return this.woundStateAt(this.wounds);
  }

  override incapacity(): string | undefined {
    const status = HELPLESS_STATUSES.find((id) => this.statuses.has(id));
    return super.incapacity() ?? (status && `LOSS.status.${status}`);
  }

  override isDown(): boolean {
    return super.isDown() && this.incapacity() !== "LOSS.status.stunned";
  }

  woundStateAt(wounds: number): WoundState {
    const max = Math.max(1, this.minionHealth.value);
    return { max, level: null, penalty: 0, dead: wounds >= max };
  }

  /** A sbire has no levels, so any outright wound puts it out. */
  pointsFor(_level: Level): number {
    return this.health.value;
  }

  woundTrack(): WoundTrack {
    return { path: "wounds", left: this.woundState.max - this.wounds };
  }

  override gamePools(): LossPool[] {
    return [{ path: "wounds", label: "LOSS.field.wounds", value: this.wounds, max: this.woundState.max }];
  }

  override conditions(): Record<string, boolean> {
    const { level, dead } = this.woundState;
    const isAt = (wanted: Level): boolean => level === wanted && !dead;
    return { serious: isAt("serious"), grave: isAt("grave"), fatal: isAt("fatal"), dead };
  }

  override rollables(): NamedScore[] {
    return [...VIRTUES_AND_TRAITS];
  }

  override skillValues(): NamedValue[] {
    return this.skills.map(({ slug, name, score }) => ({ ref: slug, label: name, value: score }));
  }

  override scores(): NamedScore[] {
    return [...COMMON_SCORES];
  }

  override healing(amount: number): Change[] {
    const isDead = this.woundState.dead || this.statuses.has("dead");
    return isDead || this.wounds === 0 ? [] : [change.shift("wounds", -Math.min(amount, this.wounds))];
  }
}
