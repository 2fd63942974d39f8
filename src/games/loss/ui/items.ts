/** How each kind of item reads, and how its sheet is laid out. */
import { signed, t } from "../../../core/engine/index.ts";
import { storedHouse } from "../../../core/foundry/index.ts";
import type { ItemLayout } from "../../../core/ui/index.ts";
import { profileOf } from "../cards/items.ts";
import type { ArchetypeModel } from "../data/archetype.ts";
import type { ChantEffectModel } from "../data/chant.ts";
import type { ArmourModel, GearModel, WeaponModel } from "../data/equipment.ts";
import type { FeatureModel } from "../data/features.ts";
import type { SkillModel } from "../data/skill.ts";
import { HOUSE } from "../rules/house.ts";
import { LEGEND_LEVELS, legendKey, textsReached } from "../rules/legend.ts";
import { domainLines, domainPicker } from "./domain-picker.ts";

const skill: ItemLayout<SkillModel> = {
  read: (_skill, stored) => ({
    stats: ["score", "category", "trait", "specialisation"].map((path) => stored.stat(path)),
  }),
};

const weapon: ItemLayout<WeaponModel> = {
  read(item, stored) {
    const { damage, cost } = profileOf(item, storedHouse(HOUSE));
    return {
      stats: [
        stored.stat("talent"),
        { label: t("LOSS.field.damage"), value: signed(damage) },
        { label: t("LOSS.field.cost"), value: String(cost) },
        stored.stat("scale"),
      ],
      qualities: [stored.stat("weaponClass")?.value, stored.quality("ranged")],
    };
  },
  groups: [
    { title: "QUATUOR.entry.group.attack", paths: ["weaponClass", "talent", "cost", "ranged", "ammunition"] },
    { title: "QUATUOR.damage.title", paths: ["damage", "scale"] },
  ],
};

const armour: ItemLayout<ArmourModel> = {
  read: (_armour, stored) => ({
    stats: [stored.stat("protection")],
    qualities: [stored.quality("parriesShots")],
  }),
  groups: [{ title: "QUATUOR.entry.group.defence", paths: ["protection", "parriesShots"] }],
};

const archetype: ItemLayout<ArchetypeModel> = {
  read(item, stored) {
    const legend = textsReached(item.legend, Infinity).map(({ level, text }) => ({
      name: t(`LOSS.legend.at.${level}`),
      text,
    }));
    return {
      stats: [stored.stat("raises")],
      passages: [
        { title: t("LOSS.entry.domain"), lines: domainLines(item) },
        { title: t("LOSS.legend.title"), lines: legend },
      ],
    };
  },
  picker: domainPicker,
  groups: [{ title: "LOSS.legend.title", paths: LEGEND_LEVELS.map((level) => `legend.${legendKey(level)}`) }],
};

const chantEffect: ItemLayout<ChantEffectModel> = {
  read: (_effect, stored) => ({
    stats: ["domain", "chantSkill", "difficulty", "initiativeCost"].map((path) => stored.stat(path)),
  }),
  groups: [{ title: "QUATUOR.entry.group.roll", paths: ["domain", "chantSkill", "difficulty", "initiativeCost"] }],
};

const feature: ItemLayout<FeatureModel> = { read: ({ kind }) => ({ kind: t(`LOSS.item.${kind}`) }) };

/** Its only fact is its quantity, which the core shows. */
const gear: ItemLayout<GearModel> = { read: () => ({}) };

export const itemLayouts = {
  lossSkill: skill,
  lossWeapon: weapon,
  lossArmour: armour,
  lossArchetype: archetype,
  lossChant: chantEffect,
  lossFeature: feature,
  lossGear: gear,
};
