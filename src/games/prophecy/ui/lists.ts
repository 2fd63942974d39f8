import { sumInWords, t } from "../../../core/foundry/i18n.ts";
import type { ListView, SheetTools } from "../../../core/sheets/tools.ts";
import type { Hero } from "../data/actor.ts";
import { Advantage, Armour, attributeLabel, familyLabel, Gear, Skill, Spell, Weapon } from "../data/items.ts";
import { house } from "../house.ts";
import { passiveValue } from "../rules/passive.ts";
import { type Attribute, FAMILIES } from "../rules/scores.ts";

/** The two families of skills under an Attribut. In play, trained skills come first. */
export function skillLists(hero: Hero, tools: SheetTools, attribute: Attribute): ListView[] {
  const rules = house.current();
  const all = hero.itemsOf(Skill);
  const skills = tools.editing ? all : all.toSorted((a, b) => Math.sign(b.value) - Math.sign(a.value));
  const sumOf = ({ name, value, attribute: paired }: Skill): string => {
    const score = hero.attributes[paired];
    const sum = sumInWords([
      { label: attributeLabel(paired), value: score },
      { label: name, value },
    ]);
    return t("PROPHECY.sheet.passive", { sum, passive: passiveValue({ attribute: score, skill: value }, rules) });
  };
  return Object.entries(FAMILIES)
    .filter(([, usual]) => usual === attribute)
    .map(([family]) =>
      tools.list({
        title: familyLabel(family),
        type: "prophecySkill",
        preset: { family, attribute },
        items: skills.filter((skill) => skill.family === family),
        row: (skill) => ({
          note: skill.attribute === attribute ? "" : t(attributeLabel(skill.attribute)),
          muted: skill.value === 0,
          inputs: ["value"],
          ...(!tools.editing && skill.value > 0 && { value: String(skill.value), sum: sumOf(skill) }),
        }),
      }),
    );
}

export function armsLists(hero: Hero, tools: SheetTools): ListView[] {
  const row = (): { toggles: string[] } => ({ toggles: ["equipped"] });
  return [
    tools.list({ title: "PROPHECY.sheet.weapons", type: "prophecyWeapon", items: hero.itemsOf(Weapon), row }),
    tools.list({ title: "PROPHECY.sheet.armours", type: "prophecyArmour", items: hero.itemsOf(Armour), row }),
  ];
}

export function belongingLists(hero: Hero, tools: SheetTools): ListView[] {
  return [
    tools.list({ title: "PROPHECY.sheet.advantages", type: "prophecyAdvantage", items: hero.itemsOf(Advantage) }),
    tools.list({ title: "PROPHECY.sheet.spells", type: "prophecySpell", items: hero.itemsOf(Spell) }),
    tools.list({
      title: "TYPES.Item.prophecyGear",
      type: "prophecyGear",
      items: hero.itemsOf(Gear),
      row: () => ({ inputs: ["quantity"] }),
    }),
  ];
}
