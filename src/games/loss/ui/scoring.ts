import type { Option } from "../../../core/forms/controls.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import type { Being } from "../data/actor.ts";
import { Hero } from "../data/hero.ts";
import { Skill } from "../data/items.ts";
import { house } from "../house.ts";
import { distressPenalty } from "../rules/distress.ts";
import { isPhysical } from "../rules/health.ts";
import {
  CHANT_DOMAINS,
  CHANT_SKILLS,
  type Trait,
  TRAITS_OF,
  type Virtue,
  VIRTUE_OF,
  VIRTUES,
} from "../rules/scores.ts";

/** The two scores that a test adds, with all that follows from the choice. */
export interface Scoring {
  title: string;
  /** Null for the Chant, which adds a domain instead. */
  traitId: Trait | null;
  trait: number;
  talent: number;
  parts: Part[];
  virtue: Virtue;
  skill: Skill | undefined;
  physical: boolean;
}

function chantScoring(hero: Hero, score: string): Scoring | undefined {
  const domain = CHANT_DOMAINS.find((id) => score.startsWith(`${id}-`));
  const art = CHANT_SKILLS.find((id) => score.endsWith(`-${id}`));
  if (!domain || !art) return undefined;
  const { score: trait, [art]: talent } = hero.chant[domain];
  const parts = [
    { label: `LOSS.chant.${domain}`, value: trait },
    { label: `LOSS.chant.${art}`, value: talent },
  ];
  return {
    title: "LOSS.chant.title",
    traitId: null,
    trait,
    talent,
    parts,
    virtue: "faith",
    skill: undefined,
    physical: false,
  };
}

/**
 * `score` is a Vertu, a domain and skill of the Chant, or a Talent. A Talent that the actor lacks counts 0, as a
 * combat one: weapons and defences are the only tests to name a Talent that may be missing.
 */
export function scoringOf(model: Being, score: string, chosen: Trait | ""): Scoring {
  const chant = model instanceof Hero && chantScoring(model, score);
  if (chant) return chant;
  const ownVirtue = VIRTUES.find((id) => id === score);
  const skill = ownVirtue ? undefined : model.skill(score);
  const category = skill?.category ?? "combat";
  const virtue = ownVirtue ?? VIRTUE_OF[category];
  const traitId = chosen || (skill?.trait ?? TRAITS_OF[virtue][0] ?? "mind");
  const title = ownVirtue ? `LOSS.virtue.${ownVirtue}` : (skill?.name ?? "LOSS.dialog.untrained");
  const traitParts = model.partsOf(`traits.${traitId}`, `LOSS.trait.${traitId}`);
  const talentParts = ownVirtue
    ? model.partsOf(`virtues.${ownVirtue}`, title)
    : [{ label: title, value: skill?.score ?? 0 }];
  const shaken = !ownVirtue && model instanceof Hero ? distressPenalty(model.distress, category, house.current()) : 0;
  return {
    ...{ title, traitId, virtue, skill },
    trait: Math.max(0, sumOf(traitParts)),
    talent: Math.max(0, sumOf(talentParts)),
    parts: [...traitParts, ...talentParts, ...(shaken ? [{ label: "LOSS.field.distress", value: shaken }] : [])],
    physical: isPhysical(traitId, ownVirtue ? null : virtue),
  };
}

/** Every Vertu and Talent that can be added to a Trait, the Talents that the actor knows first. */
export function scoreOptions(model: Being, start: string): Option[] {
  const skills = model.itemsOf(Skill).sort((a, b) => Number(b.score > 0) - Number(a.score > 0));
  const options = [
    ...VIRTUES.map((id) => ({ value: id, label: `${t(`LOSS.virtue.${id}`)} ${model.virtues[id]}` })),
    ...skills.map(({ id, name, score }) => ({ value: id, label: `${name} ${score}` })),
  ];
  return options.some(({ value }) => value === start)
    ? options
    : [{ value: start, label: "LOSS.dialog.untrained" }, ...options];
}
