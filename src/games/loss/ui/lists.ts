import { label, sumInWords, t } from "../../../core/foundry/i18n.ts";
import { sumOf } from "../../../core/rules/sum.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/sheets/tools.ts";
import type { Being } from "../data/actor.ts";
import { Archetype, Armour, Feature, Gear, Skill, Weapon } from "../data/items.ts";
import type { Category } from "../rules/scores.ts";
import { scoringOf } from "./scoring.ts";

function skillRow(model: Being, { id, score, specialisation }: Skill, editing: boolean): RowSpec {
  const row = { note: specialisation, muted: score === 0, inputs: ["score"] };
  if (editing || score === 0) return row;
  const { parts } = scoringOf(model, id, "");
  return { ...row, value: String(score), sum: `${sumInWords(parts)} = ${sumOf(parts)}` };
}

/** The Talents of one category, or all of them in one list. */
export function skillList(model: Being, tools: SheetTools, skills: Skill[], category?: Category): ListView {
  return tools.list({
    title: category ? `LOSS.category.${category}` : "LOSS.sheet.talents",
    type: "lossSkill",
    preset: { category: category ?? "combat" },
    items: skills.filter((skill) => !category || skill.category === category),
    row: (skill) => skillRow(model, skill, tools.editing),
  });
}

export function armsLists(model: Being, tools: SheetTools): ListView[] {
  return [
    tools.list({ title: "LOSS.sheet.weapons", type: "lossWeapon", items: model.itemsOf(Weapon) }),
    tools.list({
      title: "LOSS.sheet.armours",
      type: "lossArmour",
      items: model.itemsOf(Armour),
      row: ({ worn }) => ({ muted: !worn, toggles: ["worn"] }),
    }),
  ];
}

export function archetypeList(model: Being, tools: SheetTools): ListView {
  return tools.list({ title: "TYPES.Item.lossArchetype", type: "lossArchetype", items: model.itemsOf(Archetype) });
}

export function featureList(model: Being, tools: SheetTools): ListView {
  return tools.list({ title: "LOSS.sheet.features", type: "lossFeature", items: model.itemsOf(Feature) });
}

export function gearList(model: Being, tools: SheetTools): ListView {
  return tools.list({
    title: "LOSS.sheet.gear",
    type: "lossGear",
    items: model.itemsOf(Gear),
    row: () => ({ inputs: ["quantity"] }),
  });
}

export function bankRows({ bank }: Being, { editable }: SheetTools): object[] {
  return bank.map(({ id, count, source, use, againstName: name, lapses }) => ({
    id,
    count,
    source: label(source),
    note: [t(`LOSS.bank.use.${use}`), name && t("LOSS.bank.against", { name }), t(`LOSS.bank.until.${lapses}`)]
      .filter(Boolean)
      .join(" · "),
    removable: editable && (use !== "complication" || game.user.isGM),
  }));
}
