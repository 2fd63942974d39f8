import { ActorModel, type NamedValue, sourceOf, withFields } from "../../../core/data/index.ts";
import type { Change, DerivedValue, NamedScore, NumberPath, Pool, WoundTrack } from "../../../core/engine/index.ts";
import {
  choice,
  clamp,
  count,
  flag,
  group,
  groupOf,
  integer,
  list,
  optional,
  type Part,
  type Schema,
  sumOf,
  text,
} from "../../../core/rules/index.ts";
import { type NadirActor, type NadirActorData, relyingOnWounds, woundChanges } from "../cards/actor.ts";
import { effects } from "../cards/effects.ts";
import { woundLabel } from "../cards/labels.ts";
import { rankTerms } from "../cards/fight/rank.ts";
import { giftPartsBySkill, skillThreshold, standingTerms } from "../cards/thresholds.ts";
import { passiveBase, protectionOf } from "../rules/defence.ts";
import { costsDestiny, destinyPoints } from "../rules/destiny.ts";
import { type GiftEffects, giftEffects } from "../rules/gifts.ts";
import { HOUSE } from "../rules/house.ts";
import { MOST_ACTIONS } from "../rules/round.ts";
import { type HeldStrain, STRAIN_STATES, STRAINS, strainState, type StrainTest } from "../rules/strain.ts";
import {
  PRIMARY_IDS,
  type Profile,
  QUALITY_IDS,
  SCORE_IDS,
  type ScoreId,
  scoreLabel,
  type Scores,
  scores,
  TESTED_SCORES,
  TRAIT_IDS,
} from "../rules/traits.ts";
import {
  heal,
  healthOf,
  levelsTaken,
  succumbs,
  uncompensatedLevels,
  WOUND_STATES,
  woundCapacity,
  woundPenalty,
} from "../rules/wounds.ts";
import { CasteModel } from "./caste.ts";
import { ArmourModel, EquipmentModel, WeaponModel } from "./equipment.ts";
import { GiftModel, HeritageModel } from "./gifts.ts";
import { SkillModel } from "./skill.ts";

type NadirPool = Pool<NumberPath<NadirActorData>>;

const STARTING_TRAIT = 9;
/** Far past the scale, where the sheet only warns. */
const HIGHEST_SCORE = 99;

const SCHEMA: Schema<NadirActorData> = {
  traits: groupOf(TRAIT_IDS, () => integer(STARTING_TRAIT, 1, HIGHEST_SCORE), scoreLabel),
  overrides: groupOf(PRIMARY_IDS, () => optional(1, HIGHEST_SCORE), scoreLabel),
  implication: integer(1, 1, MOST_ACTIONS),
  literate: flag(),
  reacts: flag(true),
  wounds: groupOf(WOUND_STATES, () => count()),
  strainTests: groupOf(STRAINS, () => group<StrainTest>({ result: choice(STRAIN_STATES), causes: list(text()) })),
  destiny: group({ spent: count(), granted: count() }),
};

/** The stored Traits, with what Active Effects, Talents and adjustments add kept apart so that sums name them. */
function profileOf(actor: NadirActorModel): Profile {
  const traits = { ...actor.traits };
  const extras: Partial<Record<ScoreId, Part[]>> = {};
  for (const id of TRAIT_IDS) {
    const [stored, ...added] = actor.partsOf(`traits.${id}`, "");
    if (stored) traits[id] = stored.value;
    extras[id] = [...added, ...(actor.gifts.traits[id] ?? [])];
  }
  for (const id of QUALITY_IDS) extras[id] = actor.derive(id, []).parts;
  return { traits, overrides: actor.overrides, extras };
}

/** The ids of the effects that give a status: a plain one of the token's menu too. Never none. */
function causesOf(actor: NadirActorModel, status: string): string[] {
  const own = actor.parent.effects.map((effect) => sourceOf(effect)).filter(({ disabled }) => disabled !== true);
  const carried = actor.effects.filter(({ item, isInForce }) => item !== "" && isInForce).map(({ source }) => source);
  const causes = [...own, ...carried].filter(({ statuses }) => Array.isArray(statuses) && statuses.includes(status));
  return causes.length > 0 ? causes.map(({ _id }) => _id) : [status];
}

/** Characters and NPCs have the same scores. */
export class NadirActorModel extends withFields(ActorModel, SCHEMA) implements NadirActor {
  declare gifts: GiftEffects;
  declare profile: Profile;
  declare totals: Scores;
  declare health: { value: number; max: number };

  override prepareDerivedData(): void {
    this.gifts = giftEffects(this.itemsOf(GiftModel).map(({ gift }) => gift));
    this.profile = profileOf(this);
    this.totals = scores(this.profile);
    this.health = healthOf(this.wounds, this.capacity.value);
  }

  get skills(): SkillModel[] {
    return this.itemsOf(SkillModel);
  }

  get weapons(): WeaponModel[] {
    return this.itemsOf(WeaponModel);
  }

  get equipment(): EquipmentModel[] {
    return this.itemsOf(EquipmentModel);
  }

  get powers(): HeritageModel[] {
    return this.itemsOf(HeritageModel).filter(({ isRollable }) => isRollable);
  }

  get strains(): HeldStrain[] {
    const { statuses } = this;
    return STRAINS.filter((strain) => statuses.has(strain)).map((strain) => {
      const causes = causesOf(this, strain);
      return { strain, causes, state: strainState(causes, this.strainTests[strain]) };
    });
  }

  get isWard(): boolean {
    return this.itemsOf(CasteModel).some(({ ward }) => ward);
  }

  get capacity(): DerivedValue {
    return this.derive("capacity", [
      { label: "NADIR.part.capacity", value: woundCapacity(this.totals.vigueur) },
      ...this.effectParts("maximum", "health"),
    ]);
  }

  get hasSuccumbed(): boolean {
    return succumbs(this.wounds, this.health.max);
  }

  get penalty(): DerivedValue {
    const value = woundPenalty(uncompensatedLevels(this.wounds), this.house(HOUSE).woundPenalties);
    return this.derive("penalty", [{ label: "NADIR.wounds.title", value }]);
  }

  get rank(): DerivedValue {
    return this.rankWith([]);
  }

  rankWith(ticked: readonly string[]): DerivedValue {
    return this.derive("rank", rankTerms(this, ticked));
  }

  get passive(): DerivedValue {
    return this.derive("passive", [{ label: "NADIR.part.passive", value: passiveBase(this.totals.elusivite) }]);
  }

  get armour(): DerivedValue {
    const armours = this.itemsOf(ArmourModel).filter(({ isAvailable }) => isAvailable);
    const worn = { label: "NADIR.sheet.armours", value: protectionOf(armours) };
    return this.derive("protection", [worn, ...this.effectParts("protection")]);
  }

  get protection(): number {
    return Math.max(0, this.armour.value);
  }

  get lifetimeDestiny(): DerivedValue {
    return this.derive("destiny", [
      { label: "NADIR.part.destiny", value: destinyPoints(this.totals.observance) },
      { label: "NADIR.destiny.granted", value: this.destiny.granted },
      ...this.effectParts("maximum", "destiny"),
    ]);
  }

  get destinyLeft(): number {
    return Math.max(0, this.lifetimeDestiny.value - this.destiny.spent);
  }

  /** Active Effects may push the stored number out of its bounds. */
  get actionsARound(): number {
    return clamp(this.implication, 0, MOST_ACTIONS);
  }

  /** A new level is open. Healing has one meaning only while all levels are in the same state. */
  woundTrack(isHealing: boolean): WoundTrack | undefined {
    const [state = "open", ...others] = isHealing ? WOUND_STATES.filter((each) => this.wounds[each] > 0) : [];
    if (others.length > 0) return undefined;
    return { path: `wounds.${state}`, left: this.health.max - levelsTaken(this.wounds) };
  }

  override gamePools(): NadirPool[] {
    const { wounds, destiny } = this;
    const levels = WOUND_STATES.map((state): NadirPool => ({
      path: `wounds.${state}`,
      label: woundLabel(state),
      value: wounds[state],
    }));
    if (!costsDestiny(this.house(HOUSE).destiny)) return levels;
    const lifetime = this.lifetimeDestiny.value;
    // Points that were granted and then spent cannot be taken back.
    const grantedAndSpent = Math.max(0, destiny.granted - this.destinyLeft);
    return [
      ...levels,
      {
        path: "destiny.spent",
        label: "NADIR.destiny.spent",
        value: destiny.spent,
        max: Math.max(lifetime, destiny.spent),
      },
      { path: "destiny.granted", label: "NADIR.destiny.granted", value: destiny.granted, min: grantedAndSpent },
    ];
  }

  override conditions(): Record<string, boolean> {
    return { dead: this.hasSuccumbed, wounded: uncompensatedLevels(this.wounds) > 0 };
  }

  override incapacity(): string | undefined {
    return this.hasSuccumbed ? "NADIR.wounds.succumbed" : super.incapacity();
  }

  override rollables(): NamedScore[] {
    return TESTED_SCORES.map((id) => ({ ref: id, label: scoreLabel(id) }));
  }

  override scoreValues(): NamedValue[] {
    return SCORE_IDS.map((id) => ({ ref: id, label: scoreLabel(id), value: this.totals[id] }));
  }

  /** A skill stands for its threshold. */
  override skillValues(): NamedValue[] {
    const giftParts = giftPartsBySkill(this, this.skills);
    return this.skills.map((skill) => {
      const terms = standingTerms(this, skillThreshold(this, skill, skill.formula, giftParts));
      return { ref: skill.slug, label: skill.name, value: sumOf(terms) };
    });
  }

  override scores(): NamedScore[] {
    return [...effects.scores];
  }

  override healing(levels: number): Change[] {
    if (this.incapacity()) return [];
    return relyingOnWounds(woundChanges(this.wounds, heal(this.wounds, levels)));
  }
}
