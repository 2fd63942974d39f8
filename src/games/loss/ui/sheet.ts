import { ask } from "../../../core/forms/dialog.ts";
import { numeral, say, t } from "../../../core/foundry/i18n.ts";
import { perform, post } from "../../../core/play.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { Sheet } from "../../../core/sheets/types.ts";
import { denialRefusal } from "../cards/wounds.ts";
import type { Being } from "../data/actor.ts";
import { type Hero, STORY } from "../data/hero.ts";
import { Archetype, Skill } from "../data/items.ts";
import { bankInputs, BLANK_ENTRY } from "../deeds.ts";
import { house } from "../house.ts";
import { distressPenalty } from "../rules/distress.ts";
import { LEVELS, PENALTIES } from "../rules/health.ts";
import { CATEGORIES, CHANT_DOMAINS, CHANT_SKILLS, TRAITS_OF, VIRTUE_OF, VIRTUES } from "../rules/scores.ts";
import { declareOpposition } from "./declare.ts";
import { guide } from "./guide.ts";
import { archetypeList, armsLists, bankRows, featureList, gearList, skillList } from "./lists.ts";

/** A level with more points than this is drawn as a count alone. */
const MOST_BOXES = 30;

const actions: Sheet<Being>["actions"] = {
  oppose: async ({ parent }, { skipDialog }) => post(parent, await declareOpposition(parent, { skipDialog })),
  denyDeath: ({ parent }) => perform(parent, "denyDeath", {}),
  unbank: ({ parent }, { data }) => perform(parent, "unbank", { id: data.id ?? "" }),
  async bank({ parent }) {
    const answer = await ask({ title: "LOSS.bank.add", initial: BLANK_ENTRY, controls: () => bankInputs(parent.uuid) });
    if (answer) await perform(parent, "bank", answer.values);
  },
};

function virtuesOf(tools: SheetTools): { id: (typeof VIRTUES)[number] }[] {
  return VIRTUES.map((id) => ({
    id,
    element: t(`LOSS.element.${id}`),
    score: tools.score(`virtues.${id}`, `LOSS.virtue.${id}`, { ref: id }),
    traits: TRAITS_OF[id].map((trait) => tools.score(`traits.${trait}`, `LOSS.trait.${trait}`, { ref: trait })),
  }));
}

function combatOf(model: Being, tools: SheetTools): { scores: object[] } {
  const scores = [
    tools.derived(model.initiative, "LOSS.sheet.initiative"),
    tools.derived(model.armour, "LOSS.sheet.armour"),
    tools.score("damageModifier", "LOSS.field.damageModifier"),
  ];
  return { ...{ scale: tools.input("scale"), lists: armsLists(model, tools), bank: bankRows(model, tools) }, scores };
}

function heroHeader(hero: Hero, tools: SheetTools): object {
  const { level, penalty, dead } = hero.state;
  const shaken = CATEGORIES.filter((id) => distressPenalty(hero.distress, id) < 0);
  const denial = denialRefusal(hero);
  const tags = [
    ...hero.itemsOf(Archetype).map(({ name }) => name),
    hero.story.people,
    hero.scale !== "human" && t(`LOSS.scale.${hero.scale}`),
    dead ? t("LOSS.wound.dead") : level && `${t(`LOSS.wound.${level}`)} ${penalty ? numeral(penalty) : ""}`,
    shaken.length > 0 &&
      t("LOSS.sheet.shaken", {
        names: hero.distress > 0 ? shaken.map((id) => t(`LOSS.category.${id}`)).join(", ") : "LOSS.sheet.talents",
      }),
  ];
  return {
    tags: tags.filter(Boolean),
    pools: ["wounds", "distress", "destiny"].map((path) => tools.pool(path)),
    dying: hero.isDying,
    deny: dead && { do: "denyDeath", label: "LOSS.wound.deny", icon: "fa-star", blocked: denial && say(denial) },
  };
}

function talentsOf(hero: Hero, tools: SheetTools): object {
  const skills = hero.itemsOf(Skill);
  // In play, Talents at 0 are folded into one short list for each Vertu.
  const listed = skills.filter(({ score }) => tools.editing || score > 0);
  const unlearnt = tools.editing ? [] : skills.filter(({ score }) => score <= 0);
  const virtues = virtuesOf(tools).map((virtue) => {
    const categories = CATEGORIES.filter((id) => VIRTUE_OF[id] === virtue.id);
    const lists = categories.map((id) => skillList(hero, tools, listed, id));
    const own = unlearnt.filter(({ category }) => VIRTUE_OF[category] === virtue.id);
    return {
      ...virtue,
      pool: { ...tools.pool(`inspirations.${virtue.id}`), label: t("LOSS.inspirations.title") },
      max: tools.editing && tools.derived(hero.maxInspirations(virtue.id), "LOSS.sheet.maximum"),
      unlearnt: skillList(hero, tools, own).rows,
      lists: lists.filter(({ rows }) => tools.editing || rows.length > 0),
    };
  });
  return { virtues, empty: skills.length === 0 && !tools.editing };
}

function levelsOf(hero: Hero, tools: SheetTools): object[] {
  const [{ marked }, sizes] = [hero.stateAt(hero.wounds), hero.levelPoints];
  return LEVELS.map((id) => ({
    name: t(`LOSS.level.${id}`),
    penalty: numeral(PENALTIES[id]),
    count: `${marked[id]} / ${sizes[id]}`,
    boxes: Array.from({ length: sizes[id] > MOST_BOXES ? 0 : sizes[id] }, (_, index) => index < marked[id]),
    input: tools.editing && { ...tools.input(`levels.${id}`), placeholder: String(house.current().levelPoints) },
  }));
}

function chantOf(tools: SheetTools): object[] {
  return CHANT_DOMAINS.map((domain) => ({
    id: "faith",
    element: t("LOSS.chant.title"),
    score: tools.score(`chant.${domain}.score`, `LOSS.chant.${domain}`),
    traits: CHANT_SKILLS.map((id) =>
      tools.score(`chant.${domain}.${id}`, `LOSS.chant.${id}`, { ref: `${domain}-${id}` }),
    ),
  }));
}

export const npcSheet: Sheet<Hero> = {
  width: 880,
  height: 720,
  actions,
  header: { template: "loss/header", context: heroHeader },
  tabs: [
    { id: "talents", label: "LOSS.sheet.talents", template: "loss/talents", context: talentsOf },
    {
      id: "combat",
      label: "LOSS.category.combat",
      template: "loss/combat",
      context(hero, tools) {
        const combat = combatOf(hero, tools);
        combat.scores.push(tools.derived(hero.maxDistress(), "LOSS.sheet.maxDistress"));
        return { ...combat, levels: levelsOf(hero, tools) };
      },
    },
    {
      id: "chant",
      label: "LOSS.chant.title",
      template: "loss/chant",
      context: (_, tools) => ({ domains: chantOf(tools) }),
    },
    {
      id: "story",
      label: "LOSS.sheet.story",
      template: "loss/story",
      context: (hero, tools) => ({
        story: STORY.map((id) => tools.input(`story.${id}`)),
        lists: [archetypeList(hero, tools), featureList(hero, tools), gearList(hero, tools)],
      }),
    },
  ],
};

export const characterSheet: Sheet<Hero> = { ...npcSheet, guide };

export const minionSheet: Sheet<Being> = {
  width: 660,
  height: 620,
  actions,
  header: {
    template: "loss/header",
    context: (minion, tools) => ({
      tags: [t("TYPES.Actor.lossMinion"), ...(minion.state.dead ? [t("LOSS.wound.out")] : [])],
      pools: [tools.pool("wounds")],
    }),
  },
  tabs: [
    {
      id: "combat",
      label: "LOSS.category.combat",
      template: "loss/minion",
      context(minion, tools) {
        const combat = combatOf(minion, tools);
        if (tools.editing) combat.scores.push(tools.derived(minion.toughness, "LOSS.sheet.health"));
        return {
          ...combat,
          virtues: virtuesOf(tools).slice(0, 3),
          skills: skillList(minion, tools, minion.itemsOf(Skill)),
        };
      },
    },
  ],
};
