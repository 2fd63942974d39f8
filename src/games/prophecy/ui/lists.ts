import { sumInWords, t } from "../../../core/engine/index.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/ui/index.ts";
import { attributeLabel, familyLabel } from "../cards/labels.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { AdvantageModel, ArmourModel, GearModel, type SkillModel, SpellModel } from "../data/items.ts";
import { HOUSE } from "../rules/house.ts";
import { passiveValue } from "../rules/passive.ts";
import { type Attribute, FAMILIES, FAMILY_ATTRIBUTES } from "../rules/scores.ts";

/** Attribut + skill in words, and the passive value that they give. */
function passiveText(actor: ProphecyActorModel, skill: SkillModel): string {
  const attribute = actor.attributes[skill.attribute];
  const sum = sumInWords([
    { label: attributeLabel(skill.attribute), value: attribute },
    { label: skill.name, value: skill.value },
  ]);
  const passive = passiveValue({ attribute, skill: skill.value }, actor.house(HOUSE));
  return t("PROPHECY.sheet.passive", { sum, passive });
}

function skillRow(actor: ProphecyActorModel, tools: SheetTools, skill: SkillModel, column = skill.attribute): RowSpec {
  const row = {
    note: skill.attribute === column ? "" : t(attributeLabel(skill.attribute)),
    muted: skill.value === 0,
    inputs: ["value"],
  };
  if (tools.editing || skill.value <= 0) return row;
  return { ...row, value: String(skill.value), sum: passiveText(actor, skill) };
}

/** In play, trained skills come first. */
function shownSkills(actor: ProphecyActorModel, tools: SheetTools): SkillModel[] {
  return tools.editing ? actor.skills : actor.skills.toSorted((a, b) => Math.sign(b.value) - Math.sign(a.value));
}

/** An NPC has few skills, so they share one list. */
export function npcSkillList(actor: ProphecyActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "PROPHECY.sheet.skills",
    type: "prophecySkill",
    items: shownSkills(actor, tools),
    row: (skill) => skillRow(actor, tools, skill),
  });
}

/** The two families of skills under an Attribut. */
export function skillLists(actor: ProphecyActorModel, tools: SheetTools, attribute: Attribute): ListView[] {
  const skills = shownSkills(actor, tools);
  const families = FAMILIES.filter((family) => FAMILY_ATTRIBUTES[family] === attribute);
  return families.map((family) =>
    tools.list({
      title: familyLabel(family),
      type: "prophecySkill",
      preset: { family, attribute },
      items: skills.filter((skill) => skill.family === family),
      row: (skill) => skillRow(actor, tools, skill, attribute),
    }),
  );
}

export function armsLists(actor: ProphecyActorModel, tools: SheetTools): ListView[] {
  const row = (): RowSpec => ({ toggles: ["equipped"] });
  return [
    tools.list({ title: "PROPHECY.sheet.weapons", type: "prophecyWeapon", items: actor.weapons, row }),
    tools.list({ title: "PROPHECY.sheet.armours", type: "prophecyArmour", items: actor.itemsOf(ArmourModel), row }),
  ];
}

export function spellList(actor: ProphecyActorModel, tools: SheetTools): ListView {
  return tools.list({ title: "PROPHECY.sheet.spells", type: "prophecySpell", items: actor.itemsOf(SpellModel) });
}

/** An NPC's spells are beside its weapons. */
export function belongingLists(actor: ProphecyActorModel, tools: SheetTools): ListView[] {
  return [
    tools.list({ title: "PROPHECY.sheet.advantages", type: "prophecyAdvantage", items: actor.itemsOf(AdvantageModel) }),
    ...(actor.isCharacter ? [spellList(actor, tools)] : []),
    tools.list({
      title: "TYPES.Item.prophecyGear",
      type: "prophecyGear",
      items: actor.itemsOf(GearModel),
      row: () => ({ inputs: ["quantity"] }),
    }),
  ];
}
