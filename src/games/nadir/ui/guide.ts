import { phraseText, t } from "../../../core/engine/index.ts";
import type { GuideStep, SheetButton, SheetTools } from "../../../core/ui/index.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { CasteModel, casteName } from "../data/caste.ts";
import { TalentModel } from "../data/gifts.ts";
import {
  type Build,
  combatWarnings,
  type CounterId,
  creationCounters,
  skillWarnings,
  traitWarnings,
} from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { skillRatio } from "../rules/skills.ts";
import { scores, TRAIT_IDS } from "../rules/traits.ts";
import { offersView } from "./caste-talents.ts";
import { armsLists, combatSkillList, gearList, giftLists, skillLists } from "./lists.ts";

interface CounterView {
  label: string;
  value: number;
  max?: number | undefined;
}

export function buildOf(actor: NadirActorModel, skills = actor.skills): Build {
  const { profile, overrides, gifts, literate, isWard } = actor;
  // Effects are no part of what was chosen.
  const { traits } = profile;
  return { traits, scores: scores({ traits, overrides, extras: gifts.traits }), skills, literate, ward: isWard };
}

export function giftWarnings({ gifts }: NadirActorModel): string[] {
  return gifts.repeated.map((name) => t("NADIR.warn.repeated", { name }));
}

function otherCasteWarnings(actor: NadirActorModel): string[] {
  const talents = actor.itemsOf(TalentModel).filter(({ isOfAnotherCaste }) => isOfAnotherCaste);
  return talents.map(({ name, caste }) => t("NADIR.caste.foreign", { name, caste: casteName(caste) }));
}

export function categoryCounters({ skills, literate }: Build): CounterView[] {
  const categories = skills.map(({ category }) => category);
  const { connaissances, savoirFaire } = skillRatio(categories, literate);
  return [
    { label: t("NADIR.sheet.savoirFaire"), value: savoirFaire },
    { label: t("NADIR.sheet.connaissance"), value: connaissances },
  ];
}

function stepTexts(id: string): Pick<GuideStep, "title" | "text"> {
  return { title: t(`NADIR.guide.${id}.title`), text: t(`NADIR.guide.${id}.text`) };
}

function examplesButton(action: string): SheetButton {
  return { do: action, label: "NADIR.guide.examples", icon: "fa-book" };
}

export function guide(actor: NadirActorModel, tools: SheetTools): GuideStep[] {
  const build = buildOf(actor);
  const counters = creationCounters(build, actor.house(HOUSE));
  const counter = (id: CounterId): CounterView => {
    const { spent, budget } = counters[id];
    return { label: t(`NADIR.counter.${id}`), value: spent, max: budget > 0 ? budget : undefined };
  };
  const casteWarnings = actor.itemsOf(CasteModel).length === 1 ? [] : [t("NADIR.warn.caste")];
  return [
    {
      ...stepTexts("traits"),
      controls: TRAIT_IDS.map((id) => tools.input(`traits.${id}`)),
      counters: [counter("traits")],
      warnings: traitWarnings(build).map(phraseText),
    },
    {
      ...stepTexts("caste"),
      panel: { template: "nadir/offers", context: async () => ({ offers: await offersView(actor, tools) }) },
      lists: giftLists(actor, tools),
      buttons: [examplesButton("pickGifts")],
      warnings: [...casteWarnings, ...otherCasteWarnings(actor), ...giftWarnings(actor)],
    },
    {
      ...stepTexts("combat"),
      controls: [tools.input("implication")],
      lists: [combatSkillList(actor, tools)],
      counters: [counter("mastery")],
      buttons: [{ do: "pickCombatSkills", label: "NADIR.guide.pickCombat", icon: "fa-shield-halved" }],
      warnings: combatWarnings(build).map(phraseText),
    },
    {
      ...stepTexts("skills"),
      controls: [tools.input("literate")],
      lists: skillLists(actor, tools),
      counters: [counter("skills"), counter("mastery"), ...categoryCounters(build)],
      buttons: [examplesButton("pickSkills")],
      warnings: skillWarnings(build).map(phraseText),
    },
    {
      ...stepTexts("gear"),
      lists: [...armsLists(actor, tools), gearList(actor, tools)],
      buttons: [examplesButton("pickGear")],
    },
  ];
}
