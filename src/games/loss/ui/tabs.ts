/** What the template of each tab draws. */
import { entryText, numeral, signed, t } from "../../../core/engine/index.ts";
import type { ScoreView, SheetTools } from "../../../core/ui/index.ts";
import { STORY_FIELDS } from "../cards/actor.ts";
import { affinityLabel, chantLabel, chantSkillLabel, levelLabel, traitLabel, virtueLabel } from "../cards/labels.ts";
import type { LossActorModel } from "../data/actor.ts";
import { FeatureModel } from "../data/features.ts";
import type { MajorActorModel } from "../data/major-actor.ts";
import { type SkillModel } from "../data/skill.ts";
import { LEVELS, PENALTIES } from "../rules/health.ts";
import { HOUSE } from "../rules/house.ts";
import {
  CATEGORIES,
  CHANT_DOMAINS,
  CHANT_SKILLS,
  chantRef,
  TRAITS_OF,
  type Virtue,
  VIRTUE_OF,
  VIRTUES,
} from "../rules/scores.ts";
import { chamanButtons } from "./chaman.ts";
import { legendView, usesLegend } from "./legend.ts";
import {
  archetypeList,
  armsLists,
  bankRows,
  chantList,
  effectsOnTalent,
  featureList,
  gearList,
  skillList,
} from "./lists.ts";

/** A level with more points than this is drawn as a count alone. */
const MOST_BOXES = 30;

/** For the `loss/virtue` partial. */
export function virtueView(id: Virtue, tools: SheetTools): object {
  return {
    id,
    element: t(`LOSS.element.${id}`),
    score: tools.score(`virtues.${id}`, virtueLabel(id), { ref: id }),
    traits: TRAITS_OF[id].map((trait) => tools.score(`traits.${trait}`, traitLabel(trait), { ref: trait })),
  };
}

/** What the combat tab of every sheet has. `moreScores` follow the usual ones. */
function combatView(actor: LossActorModel, tools: SheetTools, moreScores: ScoreView[]): object {
  return {
    scale: tools.input("scale"),
    lists: armsLists(actor, tools),
    bank: bankRows(actor, tools),
    scores: [
      tools.derived(actor.initiative, "LOSS.sheet.initiative"),
      tools.derived(actor.armour, "LOSS.sheet.armour"),
      tools.score("damageModifier", "LOSS.field.damageModifier"),
      ...moreScores,
    ],
  };
}

function levelViews(actor: MajorActorModel, tools: SheetTools): object[] {
  const { marked } = actor.woundStateAt(actor.wounds);
  const sizes = actor.levelPoints;
  const placeholder = String(actor.house(HOUSE).levelPoints);
  return LEVELS.map((id) => ({
    name: t(levelLabel(id)),
    penalty: numeral(PENALTIES[id]),
    count: `${marked[id]} / ${sizes[id]}`,
    boxes: Array.from({ length: sizes[id] > MOST_BOXES ? 0 : sizes[id] }, (_, index) => index < marked[id]),
    input: tools.editing && { ...tools.input(`levels.${id}`), placeholder },
  }));
}

/** In play, undefined at 0. */
function affinityView(actor: MajorActorModel, virtue: Virtue, tools: SheetTools): ScoreView | undefined {
  const value = actor.affinities[virtue];
  if (!tools.editing && value === 0) return undefined;
  const score = tools.score(`affinities.${virtue}`, affinityLabel(virtue));
  return { ...score, label: t("LOSS.affinity.title"), value: signed(value) };
}

function inspiredVirtueView(actor: MajorActorModel, virtue: Virtue, tools: SheetTools): object {
  return {
    ...virtueView(virtue, tools),
    affinity: affinityView(actor, virtue, tools),
    pool: { ...tools.pool(`inspirations.${virtue}`), label: t("LOSS.inspirations.title") },
    max: tools.editing && tools.derived(actor.maxInspirations(virtue), "LOSS.sheet.maximum"),
  };
}

function listedSkills(actor: MajorActorModel, { editing }: SheetTools): SkillModel[] {
  return actor.skills.filter((skill) => editing || skill.score > 0 || effectsOnTalent(actor, skill).length > 0);
}

export function hasUnlearntTalents(actor: MajorActorModel, tools: SheetTools): boolean {
  return listedSkills(actor, tools).length < actor.skills.length;
}

export function talentsTab(actor: MajorActorModel, tools: SheetTools): object {
  const { skills } = actor;
  // In play, Talents at 0 are folded into one short list for each Vertu.
  const listed = listedSkills(actor, tools);
  const unlearnt = skills.filter((skill) => !listed.includes(skill));
  const virtues = VIRTUES.map((virtue) => {
    const categories = CATEGORIES.filter((id) => VIRTUE_OF[id] === virtue);
    const lists = categories.map((id) => skillList(actor, tools, listed, id));
    const folded = unlearnt.filter(({ category }) => VIRTUE_OF[category] === virtue);
    return {
      ...inspiredVirtueView(actor, virtue, tools),
      buttons: tools.editing && virtue === "faith" ? chamanButtons(actor) : [],
      unlearnt: skillList(actor, tools, folded).rows,
      lists: tools.inUse(lists),
    };
  });
  return { virtues, empty: skills.length === 0 && !tools.editing };
}

export function combatTab(actor: MajorActorModel, tools: SheetTools): object {
  const maxDistress = tools.derived(actor.maxDistress(), "LOSS.sheet.maxDistress");
  return { ...combatView(actor, tools, [maxDistress]), levels: levelViews(actor, tools), gear: gearList(actor, tools) };
}

/** Each domain is drawn as a Vertu is, in the colours of Foi. */
export function chantTab(actor: MajorActorModel, tools: SheetTools): object {
  const domains = CHANT_DOMAINS.map((domain) => ({
    id: "faith",
    element: t(chantLabel("title")),
    score: tools.score(`chant.${domain}.score`, chantLabel(domain)),
    traits: CHANT_SKILLS.map((id) =>
      tools.score(`chant.${domain}.${id}`, chantLabel(id), {
        ref: chantRef(domain, id),
        favouriteName: chantSkillLabel(domain, id),
        note: tools.editing ? undefined : actor.chantSpecialisations[domain][id],
      }),
    ),
    specialisations: tools.editing && CHANT_SKILLS.map((id) => tools.input(`chantSpecialisations.${domain}.${id}`)),
  }));
  return { domains, known: chantList(actor, tools) };
}

export function hasStory(actor: MajorActorModel): boolean {
  const hasItems = actor.archetypes.length + actor.itemsOf(FeatureModel).length > 0;
  return hasItems || usesLegend(actor) || STORY_FIELDS.some((id) => actor.story[id] !== "");
}

/** A sample character's lines are read in the user's language. */
export function storyInputs(actor: MajorActorModel, tools: SheetTools): object[] {
  return STORY_FIELDS.map((id) => ({
    ...tools.input(`story.${id}`),
    text: entryText(actor.type, actor.story[id]),
    placeholder: t(`LOSS.storyPrompt.${id}`),
  }));
}

export function storyTab(actor: MajorActorModel, tools: SheetTools): object {
  return {
    legend: legendView(actor, tools),
    story: storyInputs(actor, tools),
    lists: [archetypeList(actor, tools), featureList(actor, tools)],
  };
}

/** All that an important NPC fights with and carries. The Talents that it has not learnt stay on their own tab. */
export function npcTab(actor: MajorActorModel, tools: SheetTools): object {
  return {
    ...combatTab(actor, tools),
    virtues: VIRTUES.map((id) => inspiredVirtueView(actor, id, tools)),
    skills: skillList(actor, tools, listedSkills(actor, tools)),
    chant: actor.chantEffects.length > 0 && chantList(actor, tools),
  };
}

export function minionTab(actor: LossActorModel, tools: SheetTools): object {
  const health = tools.editing ? [tools.derived(actor.minionHealth, "LOSS.sheet.health")] : [];
  return {
    ...combatView(actor, tools, health),
    virtues: VIRTUES.filter((id) => id !== "faith").map((id) => virtueView(id, tools)),
    skills: skillList(actor, tools, actor.skills),
    belongings: [
      ...tools.inUse([featureList(actor, tools)]),
      // A sbire cannot sing, but what was dropped on it must be there to delete.
      ...[chantList(actor, tools)].filter(({ rows }) => rows.length > 0),
    ],
    gear: gearList(actor, tools),
  };
}
