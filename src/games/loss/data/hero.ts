import type { Derived, Pool, Rollable } from "../../../core/data/actor-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { count, fieldAt, groupOf, integer, optional, type Schema, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Part } from "../../../core/rules/sum.ts";
import { house } from "../house.ts";
import { maxDistress } from "../rules/distress.ts";
import { type Health, healthOf, type Level, LEVELS, type Levels, pointsToReach } from "../rules/health.ts";
import {
  CHANT_DOMAINS,
  CHANT_SKILLS,
  type ChantDomain,
  type ChantSkill,
  type Scores,
  type Virtue,
  VIRTUES,
} from "../rules/scores.ts";
import { Being } from "./actor.ts";

export const STORY = ["motivation", "people", "childhood", "training"] as const;

interface HeroData {
  inspirations: Record<Virtue, number>;
  /** Points left. */
  distress: number;
  destiny: number;
  /** Blank for the house default. */
  levels: Record<Level, number | null>;
  chant: Record<ChantDomain, Record<ChantSkill | "score", number>>;
  story: Record<(typeof STORY)[number], string>;
}

const schema = (): Schema<HeroData> => ({
  inspirations: groupOf(VIRTUES, (id) => count(id === "faith" ? 0 : 5)),
  distress: integer(16),
  destiny: count(),
  levels: groupOf(
    LEVELS,
    () => optional(1, 200),
    (id) => `LOSS.level.${id}`,
  ),
  chant: groupOf(CHANT_DOMAINS, () => groupOf(["score", ...CHANT_SKILLS] as const, () => count())),
  story: groupOf(
    STORY,
    () => text(),
    (id) => `LOSS.story.${id}`,
  ),
});

type Edit = Partial<Scores & HeroData & { receipts: unknown }>;

/** A player character or an important NPC. */
export class Hero extends withFields(Being, schema) {
  get levelPoints(): Levels {
    const { levelPoints } = house.current();
    return Object.fromEntries(LEVELS.map((id) => [id, this.levels[id] ?? levelPoints])) as Levels;
  }

  override stateAt(wounds: number): Health {
    return healthOf(wounds, this.levelPoints, house.current());
  }

  override pointsFor(level: Level): number {
    return pointsToReach(level, this.wounds, this.levelPoints);
  }

  /** At Fatal and still awake. */
  get isDying(): boolean {
    const { level, dead } = this.state;
    return level === "fatal" && !dead && !this.parent.statuses.has("unconscious");
  }

  maxInspirations(virtue: Virtue, { virtues }: Scores = this): Derived {
    const value = virtues[virtue] * house.current().inspirationsPerVirtue;
    return this.derive(virtue, [{ label: `LOSS.virtue.${virtue}`, value }]);
  }

  maxDistress(scores: Scores = this): Derived {
    return this.derive("distress", [{ label: "LOSS.sheet.distressSum", value: maxDistress(scores) }]);
  }

  /** The pools whose maximum follows from these scores. */
  reserves(scores: Scores = this): (Pool & { min: number; max: number })[] {
    const upTo = ({ value, parts }: Derived): { max: number; maxParts: Part[] } => ({ max: value, maxParts: parts });
    const inspirations = VIRTUES.map((id) => ({
      path: `inspirations.${id}`,
      label: `LOSS.inspirations.${id}`,
      value: this.inspirations[id],
      min: 0,
      ...upTo(this.maxInspirations(id, scores)),
    }));
    const distress = { path: "distress", label: "LOSS.field.distress", value: this.distress, min: -99 };
    return [{ ...distress, ...upTo(this.maxDistress(scores)) }, ...inspirations];
  }

  override pools(): Pool[] {
    return [
      ...super.pools(),
      ...this.reserves(),
      { path: "destiny", label: "LOSS.field.destiny", value: this.destiny },
    ];
  }

  override rollables(): Rollable[] {
    const chant = CHANT_DOMAINS.flatMap((domain) =>
      CHANT_SKILLS.map((skill) => ({
        ref: `${domain}-${skill}`,
        label: `${t(`LOSS.chant.${domain}`)} · ${t(`LOSS.chant.${skill}`)}`,
      })),
    );
    return [...super.rollables(), ...chant, { ref: "conscious", label: "LOSS.wound.conscious" }];
  }

  /** Someone never played starts with full pools, where the data left them at their defaults. */
  protected override async _preCreate(...args: Parameters<Being["_preCreate"]>): Promise<boolean | undefined> {
    const starts = this.reserves().map(({ path, max }): [string, number] => [path, max]);
    if (this.isCharacter) starts.push(["destiny", house.current().destiny]);
    const unset = starts.filter(
      ([path]) => foundry.utils.getProperty(this, path) === fieldAt(this.rootField, path)?.initial,
    );
    if (this.receipts.length === 0)
      this.parent.updateSource(Object.fromEntries(unset.map(([path, value]) => [`system.${path}`, value])));
    return (await super._preCreate(...args)) !== false && undefined;
  }

  /** A full pool stays full when its score is edited. Logged changes, which carry receipts, move nothing else. */
  protected override async _preUpdate(...args: Parameters<Being["_preUpdate"]>): Promise<boolean | undefined> {
    const { system: edit } = args[0] as { system?: Edit };
    if (edit && !edit.receipts && (edit.virtues ?? edit.traits)) {
      const after = this.reserves({
        virtues: { ...this.virtues, ...edit.virtues },
        traits: { ...this.traits, ...edit.traits },
      });
      this.reserves().forEach(({ path, value, max }, index) => {
        const next = Math.max(0, after[index]?.max ?? max);
        const follows = next !== max && (value >= max || value > next);
        if (follows && foundry.utils.getProperty(edit, path) === undefined) foundry.utils.setProperty(edit, path, next);
      });
    }
    return (await super._preUpdate(...args)) !== false && undefined;
  }
}
