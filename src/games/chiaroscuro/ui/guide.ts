import { say, t } from "../../../core/foundry/i18n.ts";
import { sum } from "../../../core/rules/sum.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { GuideStep } from "../../../core/sheets/types.ts";
import type { Being } from "../data/actor.ts";
import { Skill } from "../data/skill.ts";
import { house } from "../house.ts";
import { BY_SIDE, SIDES } from "../rules/characteristics.ts";
import { type CreationStep, creationSteps } from "../rules/creation.ts";
import { gearLists, loreLists, skillList, weaponList } from "./lists.ts";

function wordsOf(id: string): Pick<GuideStep, "title" | "text"> {
  return { title: t(`CHIAROSCURO.guide.${id}.title`), text: t(`CHIAROSCURO.guide.${id}.text`) };
}

export function guide(being: Being, tools: SheetTools): GuideStep[] {
  const draft = {
    scores: being.characteristics,
    ranks: being.itemsOf(Skill).map(({ rank }) => rank),
    aspect: sum(Object.values(being.aspect)),
    hasSign: being.sign.characteristic !== "",
  };
  // Clair in the left column, Obscur in the right.
  const facing = BY_SIDE.clair.flatMap((id, index) => [id, BY_SIDE.obscur[index] ?? id]);
  const contents: Record<CreationStep["id"], Partial<GuideStep>> = {
    characteristics: { controls: facing.map((id) => tools.input(`characteristics.${id}`)) },
    skills: { lists: [skillList(being, tools)] },
    aspect: {
      controls: [...SIDES.map((side) => `aspect.${side}`), "vitality", "health.value"].map((path) => tools.input(path)),
    },
    sign: {
      counters: [],
      controls: [tools.input("sign.name"), tools.input("sign.characteristic")],
      buttons: draft.hasSign ? [] : [{ do: "drawSign", label: "CHIAROSCURO.sign.draw", icon: "fa-star" }],
    },
  };
  const counted = creationSteps(draft, house.current()).map(({ id, spent, budget, warnings }) => ({
    ...wordsOf(id),
    counters: [{ label: t("CHIAROSCURO.creation.points"), value: spent, max: budget ?? undefined }],
    warnings: warnings.map(say),
    ...contents[id],
  }));
  return [
    ...counted,
    { ...wordsOf("lore"), lists: loreLists(being, tools) },
    { ...wordsOf("gear"), lists: [weaponList(being, tools), ...gearLists(being, tools)] },
  ];
}
