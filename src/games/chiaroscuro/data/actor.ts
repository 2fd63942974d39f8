import { ActorModel, type Derived, modelAt, requireModel, type Pool, type Rollable } from "../../../core/data/actor-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { choice, count, group, groupOf, integer, type Schema, text } from "../../../core/foundry/fields.ts";
import { type Change, shift } from "../../../core/rules/changes.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import type { Part } from "../../../core/rules/sum.ts";
import { house } from "../house.ts";
import { type Characteristic, CHARACTERISTICS, SCORE, type Side, SIDES } from "../rules/characteristics.ts";
import { toughness } from "../rules/lore.ts";
import { starsOn } from "../rules/stars.ts";
import { type Condition, condition, healing, VITALITY, woundPenalty } from "../rules/vitality.ts";
import { aspectKey, characteristicKey } from "../words.ts";
import { Armour } from "./gear.ts";
import { Mystere } from "./lore.ts";

interface BeingData {
  characteristics: Record<Characteristic, number>;
  aspect: Record<Side, number>;
  /** The points of Aspect spent so far. */
  spent: Record<Side, number>;
  /** The maximum before Mystères. */
  vitality: number;
  health: { value: number };
  sign: { name: string; characteristic: Characteristic | "" };
  /** The influence of the stars for this séance. */
  horoscope: number;
}

const schema = (): Schema<BeingData> => ({
  characteristics: groupOf(CHARACTERISTICS, () => count(SCORE.average), characteristicKey),
  aspect: groupOf(SIDES, () => count()),
  spent: groupOf(SIDES, () => count()),
  vitality: count(VITALITY.usual),
  health: group({ value: integer(VITALITY.usual) }),
  sign: group({ name: text(), characteristic: choice(["", ...CHARACTERISTICS], characteristicKey) }),
  horoscope: integer(),
});

export const HEALTH = "health.value";
export const CHANCE = "chance";

/** A character or an NPC. */
export class Being extends withFields(ActorModel, schema) {
  declare health: { value: number; max: number };

  override prepareDerivedData(): void {
    this.health.max = this.maximum.value;
  }

  get state(): Condition {
    return condition(Math.floor(this.health.value));
  }

  get isDown(): boolean {
    return this.state === "coma" || this.state === "dead";
  }

  get maximum(): Derived {
    const { vitality } = toughness(this.itemsOf(Mystere));
    return this.derive("maximum", [
      ...this.partsOf("vitality", "CHIAROSCURO.field.vitality"),
      { label: "CHIAROSCURO.list.mysteres", value: vitality },
    ]);
  }

  /** Armours do not add up: the best one worn counts. */
  get protection(): Derived {
    const [best] = this.itemsOf(Armour)
      .filter(({ worn }) => worn)
      .sort((a, b) => b.protection - a.protection);
    return this.derive("protection", [
      { label: best?.name ?? "TYPES.Item.chiaroscuroArmour", value: best?.protection ?? 0 },
      { label: "CHIAROSCURO.list.mysteres", value: toughness(this.itemsOf(Mystere)).protection },
    ]);
  }

  get penalty(): Derived {
    const value = woundPenalty(Math.floor(this.health.value), house.current());
    return this.derive("penalty", [{ label: "CHIAROSCURO.wounds", value }]);
  }

  get initiative(): Derived {
    return this.derive("initiative", this.partsFor("agilite", "acuite"));
  }

  /** What every roll with these characteristics adds: the scores, the stars and the wounds. */
  partsFor(...rolled: Characteristic[]): Part[] {
    const influences = [
      { label: "CHIAROSCURO.field.horoscope", value: starsOn(rolled, this.sign.characteristic, this.horoscope) },
      { label: "CHIAROSCURO.wounds", value: this.penalty.value },
    ];
    return [
      ...rolled.flatMap((id) => this.partsOf(`characteristics.${id}`, characteristicKey(id))),
      ...influences.filter(({ value }) => value !== 0),
    ];
  }

  /** What a point of Aspect adds. An effect may have taken the score under 0. */
  scoreOf(id: Characteristic): number {
    return Math.max(this.characteristics[id], 0);
  }

  /** Why it cannot act, if it cannot. */
  get hindrance(): Refusal | undefined {
    return this.isDown
      ? new Refusal(this.state === "dead" ? "CHIAROSCURO.refuse.dead" : "CHIAROSCURO.refuse.coma")
      : undefined;
  }

  requireAwake(): void {
    const { hindrance } = this;
    if (hindrance) throw hindrance;
  }

  override pools(): Pool[] {
    return [
      { path: HEALTH, label: "CHIAROSCURO.vitality", ...this.health, min: -LIMITS.score },
      ...SIDES.map((side) => ({ path: `aspect.${side}`, label: aspectKey(side), value: this.aspect[side] })),
    ];
  }

  override conditions(): Record<string, boolean> {
    const { state } = this;
    return {
      wounded: state === "wounded",
      coma: state === "coma",
      dead: state === "dead",
    };
  }

  override rollables(): Rollable[] {
    return [
      ...CHARACTERISTICS.map((ref) => ({ ref, label: characteristicKey(ref) })),
      { ref: CHANCE, label: "CHIAROSCURO.chance.title" },
    ];
  }

  override scores(): Rollable[] {
    return [
      ...CHARACTERISTICS.map((id) => ({ ref: `characteristics.${id}`, label: characteristicKey(id) })),
      { ref: "vitality", label: "CHIAROSCURO.field.vitality" },
    ];
  }

  override healing(amount: number): Change[] {
    return this.state === "dead" ? [] : [shift(HEALTH, healing(this.health.value, this.health.max, amount))];
  }

  /** Full Vitalité stays full when its base is edited, and none is left above the maximum. */
  protected override async _preUpdate(...update: Parameters<ActorModel["_preUpdate"]>): Promise<boolean | undefined> {
    const { system } = update[0] as { system?: { vitality?: number; health?: { value?: number } } };
    if (system?.vitality !== undefined) {
      const { value, max } = this.health;
      const next = max + system.vitality - Number(foundry.utils.getProperty(this._source, "vitality"));
      if (value === max || value > next) system.health = { value: next, ...system.health };
    }
    return (await super._preUpdate(...update)) ?? undefined;
  }
}

export class Seraphin extends withFields(Being, (): Schema<{ summoner: string }> => ({ summoner: text() })) {}

export function requireBeing(uuid: string): Being {
  return requireModel(uuid, Being);
}

export function seraphinsOf({ uuid }: Being): Actor[] {
  return game.actors.filter((actor) => modelAt(actor.uuid, Seraphin)?.summoner === uuid);
}
