/** How each kind of item reads, and how its sheet is laid out. */
import { signed, t } from "../../../core/engine/index.ts";
import type { ItemLayout, Stat, StoredFacts } from "../../../core/ui/index.ts";
import { advantageLabel, timeText } from "../cards/labels.ts";
import {
  type ArmourModel,
  formulaText,
  type GearModel,
  type ShieldModel,
  type WeaponModel,
} from "../data/equipment.ts";
import { type AdvantageModel, type PrivilegeModel } from "../data/features.ts";
import { type SkillModel } from "../data/skill.ts";
import { type SpellModel } from "../data/spell.ts";
import { HANDS, protectionLeft } from "../rules/arms.ts";

const skill: ItemLayout<SkillModel> = {
  read: (_skill, stored) => ({
    stats: ["value", "specialises", "attribute", "family"].map((path) => stored.stat(path)),
    qualities: ["trainedOnly", "casteSkill", "otherCaste"].map((path) => stored.quality(path)),
  }),
  groups: [
    { title: "QUATUOR.entry.group.roll", paths: ["value", "specialises", "attribute", "family", "trainedOnly"] },
    { title: "PROPHECY.field.caste", paths: ["casteSkill", "otherCaste"] },
  ],
};

function rangeStat({ range }: WeaponModel): Stat | undefined {
  const metres = [range.effective, range.max].filter(Boolean).join("\u00a0/\u00a0");
  return metres ? { label: t("PROPHECY.entry.range"), value: `${metres}\u00a0m` } : undefined;
}

const weapon: ItemLayout<WeaponModel> = {
  read: (item, stored) => ({
    stats: [
      stored.stat("skill"),
      stored.stat("specialisation"),
      { label: t("QUATUOR.damage.title"), value: formulaText(item.damage) },
      item.initiative !== 0 && { label: t("PROPHECY.initiative.title"), value: signed(item.initiative) },
      rangeStat(item),
    ],
    qualities: [
      item.hands === HANDS && t("PROPHECY.arms.twoHands"),
      item.armourEffect !== "normal" && stored.stat("armourEffect")?.value,
    ],
  }),
  groups: [
    { title: "QUATUOR.entry.group.attack", paths: ["skill", "specialisation", "initiative", "hands"] },
    { title: "QUATUOR.damage.title", paths: ["damage.strength", "damage.dice", "damage.bonus", "armourEffect"] },
    { title: "PROPHECY.entry.range", paths: ["range.effective", "range.max", "ammunition"] },
  ],
};

function protectionStats(item: ArmourModel | ShieldModel, stored: StoredFacts): (Stat | undefined)[] {
  const { wear, protection } = item;
  const note = wear > 0 ? t("PROPHECY.wear.fact", { wear, protection }) : "";
  const left = { label: t("PROPHECY.field.protection"), value: String(protectionLeft(item)), note };
  return [protection > 0 ? left : undefined, stored.stat("encumbrance"), stored.stat("specialisation")];
}

const armour: ItemLayout<ArmourModel | ShieldModel> = {
  read: (item, stored) => ({ stats: protectionStats(item, stored), qualities: [stored.quality("parries")] }),
  groups: [
    { title: "QUATUOR.entry.group.defence", paths: ["protection", "wear", "encumbrance", "specialisation", "parries"] },
  ],
};

const privilege: ItemLayout<PrivilegeModel> = { read: (_privilege, stored) => ({ stats: [stored.stat("cost")] }) };

const ROLL_OF_SPELL = ["sphere", "discipline", "attribute", "skill", "difficulty"];

const spell: ItemLayout<SpellModel> = {
  read: ({ sphere, time }, stored) => ({
    stats: [
      ...[...ROLL_OF_SPELL, "cost"].map((path) => stored.stat(path)),
      sphere && { label: t("PROPHECY.entry.casting"), value: timeText(time) },
      stored.stat("complexity"),
      stored.stat("keys"),
    ],
  }),
  groups: [
    { title: "QUATUOR.entry.group.roll", paths: ROLL_OF_SPELL },
    { title: "PROPHECY.entry.casting", paths: ["cost", "complexity", "time.value", "time.unit", "keys"] },
  ],
};

const advantage: ItemLayout<AdvantageModel> = { read: ({ kind }) => ({ kind: t(advantageLabel(kind)) }) };

/** Its only fact is its quantity, which the core shows. */
const gear: ItemLayout<GearModel> = { read: () => ({}) };

export const itemLayouts = {
  prophecySkill: skill,
  prophecyWeapon: weapon,
  prophecyArmour: armour,
  prophecyShield: armour,
  prophecyPrivilege: privilege,
  prophecySpell: spell,
  prophecyAdvantage: advantage,
  prophecyGear: gear,
};
