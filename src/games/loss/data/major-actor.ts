import { withFields } from "../../../core/data/index.ts";
import type { DerivedValue, EditedAt, EffectState, NamedScore } from "../../../core/engine/index.ts";
import {
  count,
  group,
  groupOf,
  integer,
  labelled,
  optional,
  type Schema,
  sumOf,
  text,
} from "../../../core/rules/index.ts";
import { type LossPool, type MajorActor, type MajorActorData, type Reserve, STORY_FIELDS } from "../cards/actor.ts";
import { CONSCIOUS_REF } from "../cards/assemble/test.ts";
import { CHANT_SCORES } from "../cards/effects.ts";
import { affinityLabel, chantLabel, chantSkillLabel, levelLabel, virtueLabel } from "../cards/labels.ts";
import { LOWEST_DISTRESS, maxDistress } from "../rules/distress.ts";
import { type Health, healthOf, type Level, LEVELS, type Levels, pointsOfOutrightWound } from "../rules/health.ts";
import { HOUSE } from "../rules/house.ts";
import { maxInspirations } from "../rules/inspiration.ts";
import { LEGEND_LEVELS, USUAL_LEGEND_POINTS } from "../rules/legend.ts";
import { CHANT_DOMAINS, CHANT_SKILLS, chantRef, type Scores, TRAITS, type Virtue, VIRTUES } from "../rules/scores.ts";
import { LossActorModel } from "./actor.ts";
import { ChantEffectModel } from "./chant.ts";

const SCHEMA: Schema<MajorActorData> = {
  inspirations: groupOf(VIRTUES, (id) => count(id === "faith" ? 0 : 5)),
  distress: integer(16),
  destiny: count(),
  affinities: groupOf(VIRTUES, () => integer(), affinityLabel),
  legend: group({
    level: labelled("LOSS.legend.level", count(0, LEGEND_LEVELS.length)),
    points: labelled("LOSS.legend.points", count()),
  }),
  levels: groupOf(LEVELS, () => optional(1, 200), levelLabel),
  chant: groupOf(CHANT_DOMAINS, () => groupOf(["score", ...CHANT_SKILLS] as const, () => count())),
  chantSpecialisations: groupOf(CHANT_DOMAINS, () => groupOf(CHANT_SKILLS, () => text(), chantLabel)),
  story: groupOf(
    STORY_FIELDS,
    () => text(),
    (id) => `LOSS.story.${id}`,
  ),
};

function ceilingOf({ value, parts }: DerivedValue): Pick<Reserve, "max" | "maxParts"> {
  return { max: Math.max(0, value), maxParts: parts };
}

/** A player character or an important NPC. */
export class MajorActorModel extends withFields(LossActorModel, SCHEMA) implements MajorActor {
  get levelPoints(): Levels {
    const usual = this.house(HOUSE).levelPoints;
    const { light, serious, grave, fatal } = this.levels;
    // What effects add to health goes to the first level, and so puts off all the others.
    const first = Math.max(1, (light ?? usual) + sumOf(this.effectParts("maximum", "wounds")));
    return { light: first, serious: serious ?? usual, grave: grave ?? usual, fatal: fatal ?? usual };
  }

  get chantEffects(): ChantEffectModel[] {
    return this.itemsOf(ChantEffectModel);
  }

  /** Whoever has a score of the Chant, or one of its effects. */
  get isChanteur(): boolean {
    const hasScore = Object.values(this.chant).some((scores) => Object.values(scores).some((score) => score > 0));
    return hasScore || this.chantEffects.length > 0;
  }

  get isDying(): boolean {
    const { level, dead } = this.woundState;
    return level === "fatal" && !dead && !this.statuses.has("dead") && !this.statuses.has("unconscious");
  }

  override woundStateAt(wounds: number): Health {
    return healthOf(wounds, this.levelPoints, this.house(HOUSE));
  }

  override pointsFor(level: Level): number {
    return pointsOfOutrightWound(level, this.wounds, this.levelPoints);
  }

  /** These scores without the effects that will end, which would otherwise take points from a pool for good. */
  lastingScores(scores: Scores): Scores {
    const passing = this.effects.filter(({ ends }) => ends !== "never").map(({ label }) => label);
    const passingAt = (path: string): number =>
      sumOf(
        this.partsOf(path, "")
          .slice(1)
          .filter(({ label }) => passing.includes(label)),
      );
    const virtues = { ...scores.virtues };
    const traits = { ...scores.traits };
    if (passing.length === 0) return { virtues, traits };
    for (const id of VIRTUES) virtues[id] -= passingAt(`virtues.${id}`);
    for (const id of TRAITS) traits[id] -= passingAt(`traits.${id}`);
    return { virtues, traits };
  }

  maxInspirations(virtue: Virtue, scores: Scores = this): DerivedValue {
    const value = maxInspirations(this.lastingScores(scores).virtues[virtue], this.house(HOUSE));
    const fromEffects = this.effectParts("maximum", `inspirations.${virtue}`);
    return this.derive(virtue, [{ label: virtueLabel(virtue), value }, ...fromEffects]);
  }

  maxDistress(scores: Scores = this): DerivedValue {
    const usual = { label: "LOSS.sheet.distressSum", value: maxDistress(this.lastingScores(scores)) };
    return this.derive("distress", [usual, ...this.effectParts("maximum", "distress")]);
  }

  reserves(scores: Scores = this): Reserve[] {
    const distress: Reserve = {
      path: "distress",
      label: "LOSS.field.distress",
      value: this.distress,
      min: LOWEST_DISTRESS,
      isReserve: true,
      ...ceilingOf(this.maxDistress(scores)),
    };
    const inspirations = VIRTUES.map((id): Reserve => ({
      path: `inspirations.${id}`,
      label: `LOSS.inspirations.${id}`,
      value: this.inspirations[id],
      min: 0,
      isReserve: true,
      ...ceilingOf(this.maxInspirations(id, scores)),
    }));
    return [distress, ...inspirations];
  }

  get maxLegendPoints(): DerivedValue {
    return this.derive("legend", [{ label: "LOSS.legend.usualPoints", value: USUAL_LEGEND_POINTS }]);
  }

  override gamePools(): LossPool[] {
    const { level, points } = this.legend;
    return [
      ...super.gamePools(),
      ...this.reserves(),
      { path: "destiny", label: "LOSS.field.destiny", value: this.destiny },
      { path: "legend.level", label: "LOSS.legend.level", value: level, max: LEGEND_LEVELS.length, occasional: true },
      {
        path: "legend.points",
        label: "LOSS.legend.points",
        value: points,
        occasional: true,
        ...ceilingOf(this.maxLegendPoints),
      },
    ];
  }

  override rollables(): NamedScore[] {
    const chant = CHANT_DOMAINS.flatMap((domain) =>
      CHANT_SKILLS.map((skill) => ({
        ref: chantRef(domain, skill),
        label: chantSkillLabel(domain, skill),
      })),
    );
    return [...super.rollables(), ...chant, { ref: CONSCIOUS_REF, label: "LOSS.wound.conscious", whileHelpless: true }];
  }

  override scores(): NamedScore[] {
    return [...super.scores(), ...CHANT_SCORES];
  }

  override startingValues(): Record<string, number> {
    const fullPools = Object.fromEntries(this.reserves().map(({ path, max }) => [path, max]));
    return this.isCharacter ? { ...fullPools, destiny: this.house(HOUSE).destiny } : fullPools;
  }

  override maximaAfter(editedAt: EditedAt, effects: readonly EffectState[] = this.effects): Record<string, number> {
    const lasting = (all: readonly EffectState[]): EffectState[] => all.filter(({ ends }) => ends === "never");
    const gainAt = (path: string): number => this.gainAt(path, editedAt, lasting(effects), lasting(this.effects));
    const virtues = { ...this.virtues };
    const traits = { ...this.traits };
    for (const id of VIRTUES) virtues[id] += gainAt(`virtues.${id}`);
    for (const id of TRAITS) traits[id] += gainAt(`traits.${id}`);

    const maxima = super.maximaAfter(editedAt);
    for (const { path, maxParts = [] } of this.reserves({ virtues, traits })) {
      const derivedId = path.replace("inspirations.", "");
      maxima[path] = sumOf(maxParts) + gainAt(`adjustments.${derivedId}`);
    }
    return maxima;
  }
}
