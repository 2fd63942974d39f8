import { phraseText, t } from "../../../core/engine/index.ts";
import { type GuideStep, joinSteps, type SheetTools } from "../../../core/ui/index.ts";
import { HEALTH } from "../cards/actor.ts";
import type { ChiaroscuroActorModel } from "../data/actor.ts";
import { SkillModel } from "../data/skill.ts";
import { BY_SIDE } from "../rules/characteristics.ts";
import { type CreationStep, creationSteps } from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { gearLists, loreLists, skillList, weaponList } from "./lists.ts";

function wordsOf(id: string): Pick<GuideStep, "title" | "text"> {
  return { title: t(`CHIAROSCURO.guide.${id}.title`), text: t(`CHIAROSCURO.guide.${id}.text`) };
}

export function guide(actor: ChiaroscuroActorModel, tools: SheetTools): GuideStep[] {
  const character = {
    scores: actor.storedAt("characteristics") as typeof actor.characteristics,
    ranks: actor.itemsOf(SkillModel).map(({ rank }) => rank),
    aspect: actor.aspect.clair + actor.aspect.obscur,
    hasSign: actor.sign.characteristic !== "",
  };
  // Clair in the left column, Obscur in the right.
  const facing = BY_SIDE.clair.flatMap((id, index) => [id, BY_SIDE.obscur[index] ?? id]);
  const contents: Record<CreationStep["id"], Partial<GuideStep>> = {
    characteristics: { controls: facing.map((id) => tools.input(`characteristics.${id}`)) },
    skills: { lists: [skillList(actor, tools)] },
    aspect: { controls: ["aspect.clair", "aspect.obscur", "vitality", HEALTH].map((path) => tools.input(path)) },
    sign: {
      counters: [],
      controls: [tools.input("sign.name"), tools.input("sign.characteristic")],
      buttons: character.hasSign ? [] : [{ do: "drawSign", label: "CHIAROSCURO.sign.draw", icon: "fa-star" }],
    },
  };
  const tallies = creationSteps(character, actor.house(HOUSE));
  function step(id: CreationStep["id"]): GuideStep {
    const own = tallies.filter((tally) => tally.id === id);
    return {
      ...wordsOf(id),
      counters: own.map(({ spent, budget }) => ({
        label: t("CHIAROSCURO.creation.points"),
        value: spent,
        max: budget ?? undefined,
      })),
      warnings: own.flatMap(({ warnings }) => warnings.map(phraseText)),
      ...contents[id],
    };
  }
  return [
    joinSteps(t("CHIAROSCURO.guide.scoresAndSign"), [step("characteristics"), step("sign")]),
    step("skills"),
    { ...step("aspect"), lists: loreLists(actor, tools) },
    { ...wordsOf("gear"), lists: [weaponList(actor, tools), ...gearLists(actor, tools)] },
  ];
}
