import { say, t } from "../../../core/foundry/i18n.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { GuideStep, SheetButton } from "../../../core/sheets/types.ts";
import type { Person } from "../data/actor.ts";
import { Caste } from "../data/gifts.ts";
import { Skill } from "../data/skill.ts";
import { house } from "../house.ts";
import { combatWarnings, counters, type Draft, skillWarnings, traitWarnings } from "../rules/creation.ts";
import { skillRatio } from "../rules/skills.ts";
import { TRAIT_IDS } from "../rules/traits.ts";
import { armsLists, combatSkillList, gearList, giftLists, skillLists } from "./lists.ts";

export function draftOf(person: Person): Draft {
  const { traits, totals, literate, isWard } = person;
  return { traits, scores: totals, skills: person.itemsOf(Skill), literate, ward: isWard };
}

export function giftWarnings({ gifts }: Person): string[] {
  return gifts.repeated.map((name) => t("NADIR.warn.repeated", { name }));
}

export function ratioOf({ skills, literate }: Draft): { label: string; value: number }[] {
  const { connaissances, savoirFaire } = skillRatio(
    skills.map(({ category }) => category),
    literate,
  );
  return [
    { label: t("NADIR.sheet.savoirFaire"), value: savoirFaire },
    { label: t("NADIR.sheet.connaissance"), value: connaissances },
  ];
}

export function guide(person: Person, tools: SheetTools): GuideStep[] {
  const draft = draftOf(person);
  const spent = counters(draft, house.current());
  const counter = (id: keyof typeof spent): NonNullable<GuideStep["counters"]>[number] => ({
    label: t(`NADIR.counter.${id}`),
    value: spent[id].spent,
    max: spent[id].budget > 0 ? spent[id].budget : undefined,
  });
  const step = (id: string): Pick<GuideStep, "title" | "text"> => ({
    title: t(`NADIR.guide.${id}.title`),
    text: t(`NADIR.guide.${id}.text`),
  });
  const examples = (action: string): SheetButton[] => [{ do: action, label: "NADIR.guide.examples", icon: "fa-book" }];
  return [
    {
      ...step("traits"),
      controls: TRAIT_IDS.map((id) => tools.input(`traits.${id}`)),
      counters: [counter("traits")],
      warnings: traitWarnings(draft).map(say),
    },
    {
      ...step("caste"),
      lists: giftLists(person, tools),
      buttons: examples("pickGifts"),
      warnings: [...(person.itemsOf(Caste).length === 1 ? [] : [t("NADIR.warn.caste")]), ...giftWarnings(person)],
    },
    {
      ...step("combat"),
      controls: [tools.input("implication")],
      lists: [combatSkillList(person, tools)],
      counters: [counter("mastery")],
      buttons: [{ do: "pickCombatSkills", label: "NADIR.guide.pickCombat", icon: "fa-shield-halved" }],
      warnings: combatWarnings(draft).map(say),
    },
    {
      ...step("skills"),
      controls: [tools.input("literate")],
      lists: skillLists(person, tools),
      counters: [counter("skills"), counter("mastery"), ...ratioOf(draft)],
      buttons: examples("pickSkills"),
      warnings: skillWarnings(draft).map(say),
    },
    { ...step("gear"), lists: [...armsLists(person, tools), gearList(person, tools)], buttons: examples("pickGear") },
  ];
}
