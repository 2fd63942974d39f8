/** How each kind of item reads, and how its sheet is laid out. */
import { displayText, signed, t } from "../../../core/engine/index.ts";
import { storedHouse } from "../../../core/foundry/index.ts";
import type { FieldGroup, ItemLayout, Line, Passage, Reading, Stat, StoredFacts } from "../../../core/ui/index.ts";
import type { EquipmentData } from "../cards/items.ts";
import { degreeLabel, rankLabel } from "../cards/labels.ts";
import type { ArmourModel, GearModel, PotionModel, WeaponModel } from "../data/equipment.ts";
import type { ArcaneModel, LoreModel, MystereModel, PowerModel } from "../data/lore.ts";
import type { SkillModel } from "../data/skill.ts";
import { HOUSE } from "../rules/house.ts";
import { castingDifficulty, DEGREES, PATHS } from "../rules/magic.ts";
import { diceCount } from "../rules/test.ts";

/** Nothing for a bonus of 0. */
function bonusStat(label: string, value: number): Stat | undefined {
  return value === 0 ? undefined : { label: t(label), value: signed(value) };
}

const skill: ItemLayout<SkillModel> = {
  read: ({ rank }, stored) => ({
    stats: [
      stored.stat("characteristic"),
      { label: t("CHIAROSCURO.field.rank"), value: t(rankLabel(rank)), note: `${diceCount(rank)}d6` },
    ],
    qualities: [stored.quality("defends")],
  }),
  groups: [{ title: "QUATUOR.entry.group.roll", paths: ["characteristic", "rank", "defends"] }],
};

const GLYPH: FieldGroup = { title: "CHIAROSCURO.entry.glyphs", paths: ["glyph"] };

function glyphPassage({ glyph, glyphs }: EquipmentData): Passage {
  const traced = glyphs.map(({ name, words }) => ({ name: displayText(name), text: displayText(words) }));
  return { title: t(GLYPH.title), lines: glyph ? [{ text: glyph }, ...traced] : traced };
}

const weapon: ItemLayout<WeaponModel> = {
  read(item, stored) {
    const damage = t(item.ranged ? "CHIAROSCURO.fact.ranged" : "CHIAROSCURO.fact.melee", { dice: item.dice });
    return {
      stats: [stored.stat("skill"), { label: t("QUATUOR.damage.title"), value: damage }],
      qualities: [stored.quality("ranged")],
      passages: [glyphPassage(item)],
    };
  },
  groups: [{ title: "QUATUOR.entry.group.attack", paths: ["skill", "dice", "ranged", "ammunition"] }, GLYPH],
};

const armour: ItemLayout<ArmourModel> = {
  read: (item, stored) => ({
    stats: [stored.stat("protection")],
    passages: [glyphPassage(item)],
  }),
  groups: [{ title: "QUATUOR.entry.group.defence", paths: ["protection"] }, GLYPH],
};

const gear: ItemLayout<GearModel> = { read: (item) => ({ passages: [glyphPassage(item)] }), groups: [GLYPH] };

const potion: ItemLayout<PotionModel> = { read: (_potion, stored) => ({ stats: [stored.stat("value")] }) };

const LEARNING: FieldGroup = { title: "CHIAROSCURO.entry.learning", paths: ["teacher", "learnt"] };

/** Only what someone holds can be learnt or not. */
function loreReading(lore: LoreModel, stored: StoredFacts, stats: Reading["stats"] = []): Reading {
  const isUnlearnt = lore.parent.actor !== null && !lore.learnt;
  return {
    stats: [stored.stat("skill"), ...stats, stored.stat("teacher")],
    qualities: [isUnlearnt && t("CHIAROSCURO.learning.notYet")],
  };
}

const arcane: ItemLayout<ArcaneModel> = {
  read: (item, stored) => loreReading(item, stored, [bonusStat("CHIAROSCURO.field.bonus", item.bonus)]),
  groups: [LEARNING],
};

const mystere: ItemLayout<MystereModel> = {
  read: (item, stored) =>
    loreReading(item, stored, [
      bonusStat("CHIAROSCURO.entry.vitality", item.vitality),
      bonusStat("CHIAROSCURO.field.protection", item.protection),
    ]),
  groups: [LEARNING],
};

function degreeLines(item: PowerModel): Line[] {
  return DEGREES.map((degree) => {
    const value = castingDifficulty(degree, item.degrees[degree].difficulty, storedHouse(HOUSE));
    return {
      name: t(degreeLabel(degree)),
      text: displayText(item.effectAt(degree)),
      note: t("CHIAROSCURO.entry.difficulty", { value }),
    };
  });
}

const power: ItemLayout<PowerModel> = {
  read(item, stored) {
    // A path may be left over from another form.
    const paths: readonly string[] = PATHS[item.form];
    const path = paths.includes(item.path) && stored.stat("path");
    return {
      ...loreReading(item, stored, [stored.stat("form"), path]),
      passages: [{ title: t("CHIAROSCURO.entry.degrees"), lines: degreeLines(item) }],
    };
  },
  groups: [
    { title: "QUATUOR.entry.group.roll", paths: ["skill", "path", "form"] },
    {
      title: "CHIAROSCURO.entry.degrees",
      paths: DEGREES.flatMap((degree) => [`degrees.${degree}.effect`, `degrees.${degree}.difficulty`]),
    },
    LEARNING,
  ],
};

export const itemLayouts = {
  chiaroscuroSkill: skill,
  chiaroscuroWeapon: weapon,
  chiaroscuroArmour: armour,
  chiaroscuroGear: gear,
  chiaroscuroPotion: potion,
  chiaroscuroArcane: arcane,
  chiaroscuroMystere: mystere,
  chiaroscuroPower: power,
};
