import { ActorModel, type Derived, type Pool, type Rollable } from "../../../core/data/actor-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { choice, count, group, groupOf, integer, list, type Schema, text } from "../../../core/foundry/fields.ts";
import { type Change, shift } from "../../../core/rules/changes.ts";
import { BANK_USES, type Banked } from "../rules/bank.ts";
import { type Health, type Level, MINION_HEALTH } from "../rules/health.ts";
import { type Scale, SCALES } from "../rules/scale.ts";
import { initiativeOf, type Scores, TRAITS, VIRTUES } from "../rules/scores.ts";
import { PERIODS } from "../rules/time.ts";
import { Armour, Skill } from "./items.ts";

export interface BankEntry extends Banked {
  id: string;
}

interface BeingData extends Scores {
  scale: Scale;
  damageModifier: number;
  wounds: number;
  bank: BankEntry[];
}

/** Status effects under which one neither acts nor defends. */
const HELPLESS = ["dead", "unconscious", "stunned", "neutralised"];

const schema = (): Schema<BeingData> => ({
  virtues: groupOf(
    VIRTUES,
    (id) => count(id === "faith" ? 0 : 5),
    (id) => `LOSS.virtue.${id}`,
  ),
  traits: groupOf(
    TRAITS,
    () => count(3),
    (id) => `LOSS.trait.${id}`,
  ),
  scale: choice(SCALES, (id) => `LOSS.scale.${id}`),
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
});

/** What everyone in Loss has. A sbire has no more: one short track of health, and no penalty. */
export class Being extends withFields(ActorModel, schema) {
  declare health: { value: number; max: number };

  override prepareDerivedData(): void {
    const { max } = this.state;
    this.health = { value: Math.max(0, max - this.wounds), max };
  }

  get state(): Omit<Health, "marked"> {
    return this.stateAt(this.wounds);
  }

  stateAt(wounds: number): Omit<Health, "marked"> {
    const max = Math.max(1, this.toughness.value);
    return { max, level: null, penalty: 0, dead: wounds >= max };
  }

  /** A sbire's health. */
  get toughness(): Derived {
    return this.derive("health", [{ label: "TYPES.Actor.lossMinion", value: MINION_HEALTH }]);
  }

  /** The points that an outright wound adds. A sbire has no levels, so any such wound puts it out. */
  pointsFor(_level: Level): number {
    return this.health.value;
  }

  get initiative(): Derived {
    return this.derive("initiative", [{ label: "LOSS.sheet.initiativeSum", value: initiativeOf(this) }]);
  }

  get worn(): Armour[] {
    return this.itemsOf(Armour).filter(({ worn }) => worn);
  }

  get armour(): Derived {
    return this.derive(
      "armour",
      this.worn.map(({ name, protection }) => ({ label: name, value: protection })),
    );
  }

  get isHelpless(): boolean {
    return this.state.dead || HELPLESS.some((status) => this.parent.statuses.has(status));
  }

  /** A Talent by its item's id or its key. */
  skill(ref: string): Skill | undefined {
    const byId = this.parent.items.get(ref);
    for (const { system } of byId ? [byId] : this.parent.items) {
      const skill: unknown = system;
      if (skill instanceof Skill && (byId || skill.key === ref)) return skill;
    }
    return undefined;
  }

  override pools(): Pool[] {
    return [{ path: "wounds", label: "LOSS.field.wounds", value: this.wounds, max: this.state.max }];
  }

  override conditions(): Record<string, boolean> {
    const { level, dead } = this.state;
    const at = (wanted: Level): boolean => level === wanted && !dead;
    return { serious: at("serious"), grave: at("grave"), fatal: at("fatal"), dead };
  }

  override rollables(): Rollable[] {
    return [
      ...VIRTUES.map((ref) => ({ ref, label: `LOSS.virtue.${ref}` })),
      ...TRAITS.map((ref) => ({ ref, label: `LOSS.trait.${ref}` })),
    ];
  }

  override scores(): Rollable[] {
    return [
      ...VIRTUES.map((id) => ({ ref: `virtues.${id}`, label: `LOSS.virtue.${id}` })),
      ...TRAITS.map((id) => ({ ref: `traits.${id}`, label: `LOSS.trait.${id}` })),
      { ref: "damageModifier", label: "LOSS.field.damageModifier" },
    ];
  }

  override healing(amount: number): Change[] {
    return this.state.dead ? [] : [shift("wounds", -amount)];
  }
}
