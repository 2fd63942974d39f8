import { numeral, say, sumInWords, t } from "../../../core/foundry/i18n.ts";
import { perform, post } from "../../../core/play.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { Sheet } from "../../../core/sheets/types.ts";
import type { Person } from "../data/actor.ts";
import { Carried } from "../data/equipment.ts";
import { Boon, Caste } from "../data/gifts.ts";
import { Skill } from "../data/skill.ts";
import { house } from "../house.ts";
import { skillWarnings, traitWarnings } from "../rules/creation.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { RANK_STEP } from "../rules/round.ts";
import { pickCombatSkills, pickExamples } from "./catalogue.ts";
import { draftOf, giftWarnings, guide, ratioOf } from "./guide.ts";
import { destinyView, healthView, woundBoxes } from "./health.ts";
import { armsLists, combatSkillList, gearList, giftLists, skillLists } from "./lists.ts";
import { askEndurance } from "./test-dialog.ts";
import { qualityViews, treeNodes } from "./tree.ts";

function header(person: Person): object {
  const { rank, penalty, actionsARound } = person;
  return {
    caste: person
      .itemsOf(Caste)
      .map(({ name }) => name)
      .join(", "),
    ranks: Array.from({ length: actionsARound }, (_, index) => numeral(rank.value + RANK_STEP * index)).join(" · "),
    ranksSum: t("NADIR.sheet.ranksSum", { sum: sumInWords(rank.parts), step: RANK_STEP }),
    boxes: woundBoxes(person),
    penalty: penalty.value > 0 && numeral(-penalty.value),
    succumbed: person.hasSuccumbed,
    destiny: costsDestiny(house.current().destiny) && `${person.destinyLeft} / ${person.lifetimeDestiny.value}`,
  };
}

function treeTab(person: Person, tools: SheetTools): object {
  return {
    nodes: treeNodes(person, tools),
    // The drawing holds one half of the tree, shown as it is and mirrored.
    sides: ["scale(1)", "matrix(-1 0 0 1 560 0)"],
    warnings: traitWarnings(draftOf(person)).map(say),
    qualities: { scores: qualityViews(person, tools) },
    health: healthView(person, tools),
    destiny: destinyView(person, tools),
  };
}

function skillsTab(person: Person, tools: SheetTools): object {
  const draft = draftOf(person);
  return {
    tallies: ratioOf(draft),
    controls: [tools.input("literate")],
    warnings: skillWarnings(draft).map(say),
    limit: t(person.literate ? "NADIR.sheet.twoThirds" : "NADIR.sheet.oneThird"),
    lists: [...skillLists(person, tools), combatSkillList(person, tools)],
  };
}

function combatTab(person: Person, tools: SheetTools): object {
  return {
    scores: [
      tools.derived(person.rank, "NADIR.sheet.rank"),
      tools.score("implication", "NADIR.field.implication"),
      tools.derived(person.passive, "NADIR.sheet.passive"),
    ],
    controls: [tools.input("reacts")],
    lists: armsLists(person, tools),
  };
}

function giftsTab(person: Person, tools: SheetTools): object {
  return { warnings: giftWarnings(person), lists: [...giftLists(person, tools), gearList(person, tools)] };
}

export const npcSheet: Sheet<Person> = {
  width: 850,
  height: 720,
  header: { template: "nadir/header", context: header },
  tabs: [
    { id: "tree", label: "NADIR.sheet.tree", template: "nadir/tree", context: treeTab },
    { id: "skills", label: "NADIR.sheet.skills", template: "nadir/page", context: skillsTab },
    { id: "combat", label: "NADIR.sheet.combat", template: "nadir/page", context: combatTab },
    { id: "gifts", label: "NADIR.sheet.gifts", template: "nadir/page", context: giftsTab },
  ],
  actions: {
    compensate: async (person, { skipDialog }) => post(person.parent, await askEndurance(person, skipDialog)),
    healLevel: ({ parent }) => perform(parent, "healLevel", {}),
    reopen: ({ parent }) => perform(parent, "reopen", {}),
    pickCombatSkills,
    pickGifts: (person) => pickExamples(person, (item) => item instanceof Boon || item instanceof Caste),
    pickSkills: (person) => pickExamples(person, (item) => item instanceof Skill && item.use !== "combat"),
    pickGear: (person) => pickExamples(person, (item) => item instanceof Carried),
  },
};

export const characterSheet: Sheet<Person> = { ...npcSheet, guide };
