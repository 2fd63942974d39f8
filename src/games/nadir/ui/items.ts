/** How each kind of item reads, and how its sheet is laid out. */
import { displayText, signed, t } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import type { FieldGroup, ItemLayout, Stat } from "../../../core/ui/index.ts";
import type { CasteModel } from "../data/caste.ts";
import type { ArmourModel, GearModel, WeaponModel } from "../data/equipment.ts";
import type { GiftModel, HeritageModel, TalentModel } from "../data/gifts.ts";
import type { SkillModel } from "../data/skill.ts";
import { scoreLabel } from "../rules/traits.ts";
import { castePanel } from "./caste-talents.ts";

/** Lower is better in this game, so each modifier says which way it pulls. */
function modifierStats(modifiers: readonly Part[]): Stat[] {
  return modifiers
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => ({
      label: displayText(label),
      value: signed(value),
      note: t(value < 0 ? "NADIR.entry.helps" : "NADIR.entry.hurts"),
    }));
}

function rankStats({ rank }: { rank: number }): Stat[] {
  return modifierStats([{ label: "NADIR.entry.rank", value: rank }]);
}

const skill: ItemLayout<SkillModel> = {
  read: ({ formula, training, use }, stored) => ({
    stats: [
      { label: t("NADIR.entry.threshold"), value: formula.map((id) => t(scoreLabel(id))).join(" + ") },
      ...modifierStats(training),
    ],
    qualities: [stored.stat(use === "general" ? "category" : "use")?.value],
  }),
  groups: [
    { title: "NADIR.entry.threshold", paths: ["first", "second", "third"] },
    { title: "NADIR.entry.training", paths: ["mastery", "specialisations"] },
  ],
};

const caste: ItemLayout<CasteModel> = { panel: castePanel };

const MODIFIERS: FieldGroup = {
  title: "NADIR.entry.modifiers",
  paths: ["trait", "traitBy", "skill", "skillBy", "action", "actionBy"],
};

const advantage: ItemLayout<GiftModel> = {
  read: ({ modifiers }) => ({ stats: modifierStats(modifiers) }),
  groups: [MODIFIERS],
};

const talent: ItemLayout<TalentModel> = {
  read: ({ modifiers }, stored) => ({ stats: [stored.stat("caste"), ...modifierStats(modifiers)] }),
  groups: [MODIFIERS],
};

const heritage: ItemLayout<HeritageModel> = {
  read(item, stored) {
    const modifiers = modifierStats(item.modifiers);
    if (!item.isRollable) return { stats: modifiers };
    const test = stored.stat("test", "NADIR.entry.test");
    const cost = { label: t("QUATUOR.power.cost"), value: t("NADIR.turn.cost", { count: item.actions }) };
    return { stats: [test, cost, ...rankStats(item), ...modifiers], qualities: [!test && t("NADIR.sheet.noRoll")] };
  },
  groups: [{ title: "NADIR.entry.power", paths: ["test", "actions", "rank"] }, MODIFIERS],
};

const weapon: ItemLayout<WeaponModel> = {
  read: (item, stored) => ({
    stats: [
      stored.stat("skill"),
      stored.stat("trait"),
      { label: t("NADIR.entry.wounds"), value: t("NADIR.entry.levels", { count: item.damage }) },
      ...rankStats(item),
    ],
    qualities: [stored.quality("parries")],
  }),
  groups: [
    { title: "QUATUOR.entry.group.attack", paths: ["skill", "trait", "damage", "rank", "ammunition", "parries"] },
  ],
};

const armour: ItemLayout<ArmourModel> = {
  read: (item) => ({
    stats: [
      item.protection > 0 && {
        label: t("NADIR.entry.protection"),
        value: t("NADIR.entry.levels", { count: item.protection }),
      },
      ...rankStats(item),
    ],
  }),
  groups: [{ title: "QUATUOR.entry.group.defence", paths: ["protection", "rank"] }],
};

const gear: ItemLayout<GearModel> = {
  read: (item, stored) => ({ stats: rankStats(item), qualities: [stored.quality("consumable")] }),
};

export const itemLayouts = {
  nadirSkill: skill,
  nadirCaste: caste,
  nadirTalent: talent,
  nadirHeritage: heritage,
  nadirAdvantage: advantage,
  nadirWeapon: weapon,
  nadirArmour: armour,
  nadirGear: gear,
};
