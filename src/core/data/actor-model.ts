import { effectParts } from "../engine/active-effects/bonuses.ts";
import { plainStatusIn } from "../engine/active-effects/source.ts";
import type { ModifierKind } from "../engine/active-effects/spec.ts";
import type { Countdown, EffectState } from "../engine/active-effects/state.ts";
import type { ActorState, DerivedValue, EditedAt, NamedScore, Pool } from "../engine/actors/actor.ts";
import type { Change } from "../engine/actors/changes.ts";
import { changedSlots, receiptsIn } from "../engine/actors/log-slots.ts";
import { maximumIn, poolAfterEdit } from "../engine/actors/pools.ts";
import {
  COMMON_ACTOR_SCHEMA,
  type CappedPool,
  type CardWrite,
  type CommonActorData,
  type ExperienceEntry,
  type FiledReceipt,
  type Receipt,
  type StoredMark,
} from "../engine/actors/stored.ts";
import { distinctGauges, type Gauge, gaugePath, gaugeRulesFor, isGaugePath } from "../engine/gauges/gauge.ts";
import { gaugePool } from "../engine/gauges/pools.ts";
import { compareNames } from "../engine/text.ts";
import { storedHouse } from "../foundry/lookups.ts";
import type { Coins } from "../rules/coins.ts";
import { initialValue } from "../rules/field-values.ts";
import { boundsOf, fieldAt } from "../rules/fields.ts";
import type { HouseRules } from "../rules/house.ts";
import { isSameJson, type Json, setValueAt, valueAt } from "../rules/json.ts";
import { LIMITS } from "../rules/limits.ts";
import { clamp, type Part, sum, sumOf } from "../rules/sum.ts";
import { ownEffectsOf, sourceOf } from "./effects.ts";
import { type ItemModel, itemModelOf } from "./item-model.ts";
import { type ModelClass, SystemModel } from "./model.ts";

/** A number that a dice formula can name after `@`, by its `ref` or by its label. */
export interface NamedValue extends NamedScore {
  value: number;
}

/** Every roll reads them many times. They are sorted again once one of them changes, or the actor is prepared. */
const sortedItems = new WeakMap<object, ItemModel[]>();

function inSheetOrder(items: readonly ItemModel[]): ItemModel[] {
  return items.toSorted((a, b) => a.parent.sort - b.parent.sort || compareNames(a.name, b.name));
}

/** What every actor stores, and what the core asks of each game's actors. `ActorState` explains the methods. */
export class ActorModel extends SystemModel<Actor> implements ActorState, CommonActorData {
  declare notes: string;
  declare creating: boolean;
  declare keptByGm: boolean;
  declare favourites: Record<string, boolean>;
  declare adjustments: Record<string, number>;
  declare experience: ExperienceEntry[];
  declare purse: Coins;
  declare marks: StoredMark[];
  declare cappedPools: CappedPool[];
  declare countdowns: Countdown[];
  declare ownGauges: Gauge[];
  declare gaugeValues: Record<string, number>;
  declare restedDays: Record<string, number>;
  declare receipts: Receipt[];
  declare log: Record<string, FiledReceipt[]>;
  declare lastCardWrite: CardWrite[];
  declare wasPlayed: boolean;
  /** These two are set by `applyEffects`. The second holds what each effect really added to a score, by path. */
  declare effects: EffectState[];
  declare effectsOnScores: Record<string, Part[]>;

  static override storedFields = { ...SystemModel.storedFields, ...COMMON_ACTOR_SCHEMA };

  get uuid(): string {
    return this.parent.uuid;
  }

  get name(): string {
    return this.parent.name;
  }

  get type(): string {
    return this.parent.type;
  }

  get isCharacter(): boolean {
    return this.type.endsWith("Character");
  }

  get hasPlayerOwner(): boolean {
    return this.parent.hasPlayerOwner;
  }

  get statuses(): ReadonlySet<string> {
    return this.parent.statuses;
  }

  get items(): readonly ItemModel[] {
    const { contents } = this.parent.items;
    const known = sortedItems.get(this);
    if (known?.length === contents.length && known.every((item) => item.parent.system === item)) return known;
    const items = inSheetOrder(contents.flatMap((item) => itemModelOf(item) ?? []));
    sortedItems.set(this, items);
    return items;
  }

  get gauges(): Gauge[] {
    const shared = this.isCharacter ? this.house(gaugeRulesFor(this.type)).gauges : [];
    return distinctGauges([...shared, ...this.ownGauges]);
  }

  get experienceLeft(): number {
    return sum(this.experience.map((entry) => entry.amount));
  }

  get hasBeenPlayed(): boolean {
    return this.wasPlayed || this.receipts.length > 0 || Object.values(this.log).some((slot) => slot.length > 0);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const filed = receiptsIn(this.log, this.parent.token?.id ?? "");
    if (filed.length > 0) this.receipts = filed;
  }

  /** Reads the Active Effects, and adds what they say to the scores. Foundry's own changes come after. */
  applyEffects(): void {
    sortedItems.delete(this);
    const carried = this.parent.items.contents.flatMap((item) => itemModelOf(item)?.effects ?? []);
    this.effects = [...ownEffectsOf(this.parent), ...carried];
    this.effectsOnScores = {};
    for (const { label, modifiers } of this.effects.filter(({ isInForce }) => isInForce)) {
      for (const { kind, ref, amount } of modifiers) if (kind === "score") this.#addToScore(ref, label, amount);
    }
  }

  #addToScore(path: string, label: string, amount: number): void {
    const field = fieldAt(this.rootField, path);
    if (field?.kind !== "number") return;
    const earlier = this.effectsOnScores[path] ?? [];
    const before = Number(this.storedAt(path)) + sumOf(earlier);
    const { min, max } = boundsOf(field);
    const after = clamp(before + amount, min, max);
    setValueAt(this, path, after);
    this.effectsOnScores[path] = [...earlier, { label, value: after - before }];
  }

  /** What effects add to protection, or to the maximum of the pool at `path`. */
  effectParts(kind: ModifierKind, path = ""): Part[] {
    return effectParts(this, kind, path);
  }

  hasPlainStatus(status: string): boolean {
    return this.parent.effects.some((effect) => !effect.disabled && plainStatusIn(sourceOf(effect)) === status);
  }

  /** The part of an update that makes these receipts the log. */
  logUpdate(receipts: readonly Receipt[]): Pick<CommonActorData, "receipts" | "log"> {
    return { receipts: [], log: changedSlots(this.log, this.parent.token?.id ?? "", receipts) };
  }

  /** The house rules that this actor's world plays with. */
  house<House extends object>(rules: HouseRules<House>): House {
    return storedHouse(rules);
  }

  pools(): Pool[] {
    const inPlay = this.gauges.filter(({ isRemoved }) => !isRemoved);
    const gauges = inPlay.map((gauge) => {
      const path = gaugePath(gauge);
      return gaugePool(gauge, Number(this.storedAt(path)), this.effectParts("maximum", path));
    });
    return [...this.gamePools(), ...gauges];
  }

  /** A gauge, a coin or a count of rested days is stored only once it has moved. */
  override storedAt(path: string): Json | undefined {
    const stored = super.storedAt(path);
    if (stored !== undefined) return stored;
    if (!isGaugePath(path)) return /^(restedDays|purse)\./.test(path) ? 0 : undefined;
    const gauge = this.gauges.find((each) => gaugePath(each) === path);
    return gauge?.startsFull ? gauge.max : 0;
  }

  /** The pools and wound tracks of the game's own rules. */
  gamePools(): Pool[] {
    return [];
  }

  conditions(): Record<string, boolean> {
    return {};
  }

  incapacity(): string | undefined {
    return this.statuses.has("dead") || this.conditions().dead ? "QUATUOR.status.dead" : undefined;
  }

  isDown(): boolean {
    return this.incapacity() !== undefined;
  }

  rollables(): NamedScore[] {
    return [];
  }

  /** The scores that an Active Effect can be put on: paths relative to `system`, with their labels. */
  scores(): NamedScore[] {
    return [];
  }

  /** The scores, for dice formulas. One in a group goes without the group's name. */
  scoreValues(): NamedValue[] {
    return this.scores().map(({ ref, label }) => {
      return { ref: ref.replace(/^\w+\./, ""), label, value: Number(valueAt(this, ref)) };
    });
  }

  /** The number that each skill stands for in a dice formula. */
  skillValues(): NamedValue[] {
    return [];
  }

  healing(_amount: number): Change[] {
    return [];
  }

  resting(_amount: number): Change[] {
    return [];
  }

  /** What a new actor's numbers start at, by path, when that depends on its scores or on the house rules. */
  startingValues(): Record<string, number> {
    return {};
  }

  maximaAfter(_editedAt: EditedAt, _effects?: readonly EffectState[]): Record<string, number> {
    const maxima: Record<string, number> = {};
    for (const gauge of this.gauges) {
      const path = gaugePath(gauge);
      maxima[path] = Math.min(gauge.max + sumOf(this.effectParts("maximum", path)), LIMITS.score);
    }
    return maxima;
  }

  /** How far the number at `path` moves once an edit is stored, and `effects` have taken the place of `present`. */
  gainAt(
    path: string,
    editedAt: EditedAt,
    effects: readonly EffectState[],
    present: readonly EffectState[] = this.effects,
  ): number {
    const { min, max } = boundsOf(fieldAt(this.rootField, path));
    const valueUnder = (base: number, inPlay: readonly EffectState[]): number =>
      clamp(base + sumOf(effectParts({ effects: inPlay }, "score", path)), min, max);
    const stored = Number(this.storedAt(path) ?? 0);
    return valueUnder(editedAt(path) ?? stored, effects) - valueUnder(stored, present);
  }

  /** Adds up a derived number, with the adjustment typed on the sheet. */
  derive(id: string, parts: readonly Part[]): DerivedValue {
    const adjustment = this.adjustments[id] ?? 0;
    const all = adjustment ? [...parts, { label: "QUATUOR.sheet.adjustment", value: adjustment }] : [...parts];
    return { id, value: sumOf(all), parts: all };
  }

  partsOf(path: string, label: string): Part[] {
    const value = Number(valueAt(this, path));
    const stored = Number(this.storedAt(path));
    if (Number.isNaN(stored)) return [{ label, value }];
    const parts = [{ label, value: stored }, ...(this.effectsOnScores[path] ?? []).filter((part) => part.value !== 0)];
    if (value === sumOf(parts)) return parts;
    // Foundry's own changes may multiply or override, so only what they come to together is known.
    const names = this.effects
      .filter(({ isInForce, nativeChanges }) => isInForce && nativeChanges.some(({ key }) => key === `system.${path}`))
      .map((effect) => effect.label);
    return [...parts, { label: names.join(", ") || "QUATUOR.effects.title", value: value - sumOf(parts) }];
  }

  /** The models of the actor's items of one class, in the order of the sheet. */
  itemsOf<Model extends object>(Class: ModelClass<Model>): Model[] {
    return this.items.filter((item): item is ItemModel & Model => item instanceof Class);
  }

  /** Someone never played gets its starting values, where its data left the fields at their defaults. */
  protected override async _preCreate(
    ...args: Parameters<SystemModel<Actor>["_preCreate"]>
  ): Promise<false | undefined> {
    const starts = this.hasBeenPlayed ? {} : this.startingValues();
    for (const [path, value] of Object.entries(starts)) {
      const field = fieldAt(this.rootField, path);
      if (field && valueAt(this, path) === initialValue(field)) this.parent.updateSource({ [`system.${path}`]: value });
    }
    if ((await super._preCreate(...args)) === false) return false;
    return undefined;
  }

  protected override async _preUpdate(
    ...args: Parameters<SystemModel<Actor>["_preUpdate"]>
  ): Promise<false | undefined> {
    const { system: edit } = args[0] as { system?: object };
    // A logged change, which carries receipts, moves nothing that its undo would not put back.
    if (edit && !("receipts" in edit)) this.#keepPoolsUnderMaxima(edit);
    if ((await super._preUpdate(...args)) === false) return false;
    return undefined;
  }

  /** Adds to an edit the pools that follow their maximum, unless it sets them itself. */
  #keepPoolsUnderMaxima(edit: object): void {
    const maxima = this.maximaAfter((path) => {
      const edited = valueAt(edit, path);
      return typeof edited === "number" ? edited : undefined;
    });
    const cappedPools = new Map(this.cappedPools.map((capped) => [capped.path, capped]));
    for (const pool of this.pools()) {
      const { path, max } = pool;
      if (max === undefined || valueAt(edit, path) !== undefined) continue;
      const newMax = maximumIn(maxima, pool);
      if (newMax === max) continue;
      const { value, capped } = poolAfterEdit({ ...pool, max }, newMax, cappedPools.get(path));
      if (value !== pool.value) setValueAt(edit, path, value);
      if (capped) cappedPools.set(path, capped);
      else cappedPools.delete(path);
    }
    const remembered = [...cappedPools.values()];
    if (!isSameJson(remembered, this.cappedPools)) setValueAt(edit, "cappedPools", remembered);
  }
}

export function actorModelOf(actor: Actor | null | undefined): ActorModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof ActorModel ? system : undefined;
}

export function actorModelsOf(actors: readonly (Actor | null | undefined)[]): ActorModel[] {
  return actors.flatMap((actor) => actorModelOf(actor) ?? []);
}
