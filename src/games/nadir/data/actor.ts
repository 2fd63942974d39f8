import { ActorModel, type NamedValue, withFields } from "../../../core/data/index.ts";
import type { Change, DerivedValue, NamedScore, NumberPath, Pool, WoundTrack } from "../../../core/engine/index.ts";
import {
  clamp,
  count,
  flag,
  group,
  groupOf,
  integer,
  optional,
  type Part,
  type Schema,
  sumOf,
} from "../../../core/rules/index.ts";
import { type NadirActor, type NadirActorData, relyingOnWounds, woundChanges } from "../cards/actor.ts";
import { woundLabel } from "../cards/labels.ts";
import { giftPartsBySkill, skillThreshold, termsOf } from "../cards/thresholds.ts";
import { passiveBase, protectionOf } from "../rules/defence.ts";
import { costsDestiny, destinyPoints } from "../rules/destiny.ts";
import { type GiftEffects, giftEffects } from "../rules/gifts.ts";
import { HOUSE } from "../rules/house.ts";
import { MOST_ACTIONS, rankParts } from "../rules/round.ts";
import {
  diceForScore,
  PRIMARY_IDS,
  type Profile,
  QUALITY_IDS,
  SCORE_IDS,
  type ScoreId,
  scoreLabel,
  type Scores,
  scores,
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
import { ArmourModel, EquipmentModel, WeaponModel } from "./equipment.ts";
import { CasteModel, GiftModel } from "./gifts.ts";
import { SkillModel } from "./skill.ts";

type NadirPool = Pool<NumberPath<NadirActorData>>;

const STARTING_TRAIT = 9;
/** Far past the scale, where the sheet only warns. */
const HIGHEST_SCORE = 99;

const schema: Schema<NadirActorData> = {
  traits: groupOf(TRAIT_IDS, () => integer(STARTING_TRAIT, 1, HIGHEST_SCORE), scoreLabel),
  overrides: groupOf(PRIMARY_IDS, () => optional(1, HIGHEST_SCORE), scoreLabel),
  implication: integer(1, 1, MOST_ACTIONS),
  literate: flag(),
  reacts: flag(true),
  wounds: groupOf(WOUND_STATES, () => count()),
  destiny: group({ spent: count(), granted: count() }),
};

/** The stored Traits, with what Active Effects, Talents and adjustments add kept apart so that sums name them. */
function profileOf(actor: NadirActorModel): Profile {
  const traits = { ...actor.traits };
  const extras: Partial<Record<ScoreId, Part[]>> = {};
  for (const id of TRAIT_IDS) {
    const [stored, ...effects] = actor.partsOf(`traits.${id}`, "");
    if (stored) traits[id] = stored.value;
    extras[id] = [...effects, ...(actor.gifts.traits[id] ?? [])];
  }
  for (const id of QUALITY_IDS) extras[id] = actor.derive(id, []).parts;
  return { traits, overrides: actor.overrides, extras };
}

/** Characters and NPCs have the same scores. */
export class NadirActorModel extends withFields(ActorModel, schema) implements NadirActor {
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

  get isWard(): boolean {
    return this.itemsOf(CasteModel).some(({ ward }) => ward);
  }

  get capacity(): DerivedValue {
    return this.derive("capacity", [{ label: "NADIR.part.capacity", value: woundCapacity(this.totals.vigueur) }]);
  }

  get hasSuccumbed(): boolean {
    return succumbs(this.wounds, this.health.max);
  }

  get penalty(): DerivedValue {
    const value = woundPenalty(uncompensatedLevels(this.wounds), this.house(HOUSE).woundPenalties);
    return this.derive("penalty", [{ label: "NADIR.wounds.title", value }]);
  }

  get rank(): DerivedValue {
    return this.derive("rank", rankParts(this.totals.decision, this.itemsOf(EquipmentModel)));
  }

  get passive(): DerivedValue {
    return this.derive("passive", [{ label: "NADIR.part.passive", value: passiveBase(this.totals.elusivite) }]);
  }

  get protection(): number {
    return protectionOf(this.itemsOf(ArmourModel));
  }

  get lifetimeDestiny(): DerivedValue {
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

  /** A new level is open. Healing has one meaning only while all levels are in the same state. */
  woundTrack(isHealing: boolean): WoundTrack | undefined {
    const [state = "open", ...others] = isHealing ? WOUND_STATES.filter((each) => this.wounds[each] > 0) : [];
    if (others.length > 0) return undefined;
    return { path: `wounds.${state}`, left: this.health.max - levelsTaken(this.wounds) };
  }

  override pools(): NadirPool[] {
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
    return SCORE_IDS.filter((id) => diceForScore(id) !== null).map((id) => ({ ref: id, label: scoreLabel(id) }));
  }

  override scoreValues(): NamedValue[] {
    return SCORE_IDS.map((id) => ({ ref: id, label: scoreLabel(id), value: this.totals[id] }));
  }

  /** A skill stands for its threshold. */
  override skillValues(): NamedValue[] {
    const giftParts = giftPartsBySkill(this, this.skills);
    return this.skills.map((skill) => {
      const terms = termsOf(skillThreshold(this, skill, skill.formula, giftParts));
      return { ref: skill.slug, label: skill.name, value: sumOf(terms) };
    });
  }

  override scores(): NamedScore[] {
    return [
      ...TRAIT_IDS.map((id) => ({ ref: `traits.${id}`, label: scoreLabel(id) })),
      { ref: "implication", label: "NADIR.field.implication" },
    ];
  }

  override healing(levels: number): Change[] {
    return relyingOnWounds(woundChanges(this.wounds, heal(this.wounds, levels)));
  }
}
