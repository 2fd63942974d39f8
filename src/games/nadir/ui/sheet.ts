import { declareAndPost, numeral, phraseText, sendCommand, sumInWords, t } from "../../../core/engine/index.ts";
import type { Click, Sheet, SheetTools } from "../../../core/ui/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { HEAL_LEVEL, REOPEN_WOUNDS } from "../cards/commands.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { CasteModel } from "../data/caste.ts";
import { EquipmentModel } from "../data/equipment.ts";
import { GiftModel } from "../data/gifts.ts";
import { SkillModel } from "../data/skill.ts";
import { skillWarnings, traitWarnings } from "../rules/creation.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { HOUSE } from "../rules/house.ts";
import { RANK_STEP, ranksFrom } from "../rules/round.ts";
import { type Strain, STRAINS } from "../rules/strain.ts";
import { offersView, takeTalent } from "./caste-talents.ts";
import { pickExamples } from "./catalogue.ts";
import { pickCombatSkills } from "./combat-skills.ts";
import { buildOf, categoryCounters, giftWarnings, guide } from "./guide.ts";
import { destinyView, healthView, strainFacts, woundBoxes } from "./health.ts";
import { armsLists, combatSkillList, gearList, giftLists, shortSkillList, skillLists } from "./lists.ts";
import { declareEndurance } from "./test-dialog.ts";
import { qualityViews, treeNodes } from "./tree.ts";

function header(actor: NadirActorModel): object {
  const { rank, penalty, actionsARound } = actor;
  return {
    caste: actor
      .itemsOf(CasteModel)
      .map(({ name }) => name)
      .join(", "),
    ranks: ranksFrom(rank.value, actionsARound).map(numeral).join(" · "),
    ranksSum: t("NADIR.sheet.ranksSum", { sum: sumInWords(rank.parts), step: RANK_STEP }),
    boxes: woundBoxes(actor),
    penalty: penalty.value > 0 && numeral(-penalty.value),
    strains: strainFacts(actor),
    destiny: costsDestiny(actor.house(HOUSE).destiny) && `${actor.destinyLeft} / ${actor.lifetimeDestiny.value}`,
  };
}

function treeTab(actor: NadirActorModel, tools: SheetTools): object {
  return {
    nodes: treeNodes(actor, tools),
    // The drawing holds one half of the tree, shown as it is and mirrored.
    sides: ["scale(1)", "matrix(-1 0 0 1 560 0)"],
    warnings: traitWarnings(buildOf(actor)).map(phraseText),
    qualities: { scores: qualityViews(actor, tools) },
    health: healthView(actor, tools),
    destiny: destinyView(actor, tools),
  };
}

/** The lists are built first, since a search does not wait for the offers. */
async function skillsTab(actor: NadirActorModel, tools: SheetTools): Promise<object> {
  const { skills } = actor;
  const build = buildOf(actor, skills);
  return {
    tallies: categoryCounters(build),
    literate: tools.input("literate"),
    warnings: [...skillWarnings(build).map(phraseText), ...giftWarnings(actor)],
    limit: t(actor.literate ? "NADIR.sheet.twoThirds" : "NADIR.sheet.oneThird"),
    skills: [...skillLists(actor, tools, skills), combatSkillList(actor, tools, skills)],
    gifts: giftLists(actor, tools),
    offers: await offersView(actor, tools),
  };
}

function combatTab(actor: NadirActorModel, tools: SheetTools): object {
  return {
    scores: [
      tools.derived(actor.rank, "NADIR.sheet.rank"),
      tools.score("implication", "NADIR.field.implication"),
      tools.derived(actor.passive, "NADIR.sheet.passive"),
      tools.derived(actor.armour, "NADIR.effects.protection"),
    ],
    reacts: tools.input("reacts"),
    health: healthView(actor, tools),
    arms: armsLists(actor, tools),
    gear: gearList(actor, tools),
  };
}

/** All that an NPC has, on one page. */
async function npcTab(actor: NadirActorModel, tools: SheetTools): Promise<object> {
  return {
    ...treeTab(actor, tools),
    ...combatTab(actor, tools),
    warnings: [...traitWarnings(buildOf(actor)).map(phraseText), ...giftWarnings(actor)],
    skills: shortSkillList(actor, tools),
    gifts: tools.inUse(giftLists(actor, tools)),
    offers: await offersView(actor, tools),
  };
}

/** Compensates that strain or, with none, a wound level. */
function compensation(strain?: Strain): (actor: NadirActorModel, click: Click) => Promise<unknown> {
  return (actor, { client, skipDialog }) =>
    declareAndPost(client, actor, (live, { uuid }) =>
      declareEndurance(live, ACTOR.require(live.world, uuid), skipDialog, strain),
    );
}

export const npcSheet: Sheet<NadirActorModel> = {
  header: { template: "nadir/header", context: header },
  tabs: [{ id: "combat", label: "QUATUOR.tab.main", template: "nadir/npc", holdsEffects: true, context: npcTab }],
  actions: {
    compensate: compensation(),
    ...Object.fromEntries(STRAINS.map((strain) => [`compensate-${strain}`, compensation(strain)])),
    healLevel: (actor, { client }) => sendCommand(client, actor, HEAL_LEVEL, {}),
    reopen: (actor, { client }) => sendCommand(client, actor, REOPEN_WOUNDS, {}),
    takeTalent: (actor, { client, data }) => takeTalent(client, actor, data.id ?? ""),
    pickCombatSkills: (actor, { client }) => pickCombatSkills(client, actor),
    pickGifts: (actor, { client }) =>
      pickExamples(client, actor, (item) => item instanceof GiftModel || item instanceof CasteModel),
    pickSkills: (actor, { client }) =>
      pickExamples(client, actor, (item) => item instanceof SkillModel && item.use !== "combat"),
    pickGear: (actor, { client }) => pickExamples(client, actor, (item) => item instanceof EquipmentModel),
  },
};

export const characterSheet: Sheet<NadirActorModel> = {
  ...npcSheet,
  tabs: [
    { id: "tree", label: "QUATUOR.tab.main", template: "nadir/tree", placesFavourites: true, context: treeTab },
    {
      id: "combat",
      label: "QUATUOR.tab.combat",
      template: "nadir/combat",
      holdsEffects: true,
      fitsWindow: true,
      context: combatTab,
    },
    { id: "skills", label: "NADIR.tab.skills", template: "nadir/skills", fitsWindow: true, context: skillsTab },
  ],
  guide,
};
