import { numeral, signed, sumInWords, t } from "../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../core/rules/index.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/ui/index.ts";
import { spellBasis } from "../cards/assemble/cast.ts";
import type { Basis } from "../cards/assemble/effort.ts";
import { rollBonuses } from "../cards/equipment.ts";
import { hasSphere } from "../cards/items.ts";
import { attributeLabel, familyLabel } from "../cards/labels.ts";
import { baseSkillOf } from "../cards/skills.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { GearModel } from "../data/equipment.ts";
import { AdvantageModel } from "../data/features.ts";
import { type SkillModel } from "../data/skill.ts";
import { SpellModel } from "../data/spell.ts";
import { HOUSE } from "../rules/house.ts";
import { DISCIPLINES, SPHERES } from "../rules/magic.ts";
import { passiveValue } from "../rules/passive.ts";
import { type Attribute, FAMILIES, FAMILY_ATTRIBUTES } from "../rules/scores.ts";

/** The two scores of a roll, and the effects on them and on it. */
function partsOf(actor: ProphecyActorModel, { attribute, skill, subject }: Basis): Part[] {
  return [...attribute, ...skill, ...rollBonuses(actor, subject, actor.house(HOUSE)).parts];
}

/** The skill's sum in words, the passive value that it gives, and what effects add to the skill. */
function skillSum(actor: ProphecyActorModel, skill: SkillModel, base: SkillModel): RowSpec {
  const subject = { kind: "test", skill: skill.id, baseSkill: skill.specialises, families: [base.family] } as const;
  const effects = rollBonuses(actor, subject, actor.house(HOUSE)).parts;
  if (skill.value <= 0 && effects.length === 0) return {};
  const attribute = actor.partsOf(`attributes.${base.attribute}`, attributeLabel(base.attribute));
  const effort = { attribute: sumOf(attribute), skill: skill.value, effects: sumOf(effects) };
  const sum = sumInWords([...attribute, { label: skill.name, value: skill.value }, ...effects]);
  return {
    value: String(skill.value),
    aside: effort.effects === 0 ? undefined : signed(effort.effects),
    sum: t("PROPHECY.sheet.passive", { sum, passive: passiveValue(effort, actor.house(HOUSE)) }),
  };
}

/** A specialisation's skill, and any other skill itself. */
function rolledAs(skills: readonly SkillModel[], skill: SkillModel): SkillModel {
  return baseSkillOf(skills, skill) ?? skill;
}

/** A specialisation names its skill only when it is not listed under it. */
function skillNote(skill: SkillModel, base: SkillModel, column: Attribute): string {
  if (base !== skill) return t("PROPHECY.specialisation.under");
  if (skill.specialises) return skill.facts().join(" · ");
  return skill.attribute === column ? "" : t(attributeLabel(skill.attribute));
}

function skillRow(actor: ProphecyActorModel, tools: SheetTools, skill: SkillModel, column = skill.attribute): RowSpec {
  // Listing the skills for every row would slow a long sheet.
  const base = skill.specialises ? rolledAs(actor.skills, skill) : skill;
  const row = { note: skillNote(skill, base, column), muted: skill.value === 0, inputs: ["value"] };
  if (!tools.editing) return { ...row, ...skillSum(actor, skill, base) };
  if (skill.specialises) return row;
  const buttons = [{ do: "specialise", label: "PROPHECY.specialisation.add" }];
  return { ...row, buttons, muted: row.muted && !skill.casteSkill };
}

/** Each is followed by its specialisations. In play, trained skills come first. */
function shownSkills({ skills }: ProphecyActorModel, tools: SheetTools): SkillModel[] {
  const specialisations = skills.filter((skill) => baseSkillOf(skills, skill));
  const groups = skills
    .filter((skill) => !specialisations.includes(skill))
    .map((base) => [base, ...specialisations.filter((skill) => baseSkillOf(skills, skill) === base)]);
  const isTrained = (group: SkillModel[]): number => Number(group.some(({ value }) => value > 0));
  return (tools.editing ? groups : groups.toSorted((a, b) => isTrained(b) - isTrained(a))).flat();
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

/** The two families of skills under an Attribut. `toggles` are the boxes that a trained skill gets. */
export function skillLists(
  actor: ProphecyActorModel,
  tools: SheetTools,
  attribute: Attribute,
  toggles: string[] = [],
): ListView[] {
  const skills = shownSkills(actor, tools);
  const families = FAMILIES.filter((family) => FAMILY_ATTRIBUTES[family] === attribute);
  return families.map((family) =>
    tools.list({
      title: familyLabel(family),
      type: "prophecySkill",
      preset: { family, attribute },
      items: skills.filter((skill) => rolledAs(skills, skill).family === family),
      row: (skill) => ({
        ...skillRow(actor, tools, skill, attribute),
        toggles: skill.specialises ? [] : toggles,
      }),
    }),
  );
}

function spellRow(actor: ProphecyActorModel, spell: SpellModel): RowSpec {
  if (!hasSphere(spell)) return {};
  const parts = partsOf(actor, spellBasis(actor, spell));
  return { value: numeral(sumOf(parts)), sum: sumInWords(parts) };
}

/** A new spell starts in its caster's best discipline and sphere. */
export function spellList(actor: ProphecyActorModel, tools: SheetTools): ListView {
  const { disciplines, spheres } = actor;
  const [discipline] = DISCIPLINES.toSorted((a, b) => disciplines[b] - disciplines[a]);
  const [sphere] = SPHERES.toSorted((a, b) => spheres[b] - spheres[a]);
  return tools.list({
    title: "PROPHECY.sheet.spells",
    type: "prophecySpell",
    preset: { discipline, sphere },
    items: actor.itemsOf(SpellModel),
    row: (spell) => ({ ...spellRow(actor, spell), gist: actor.isCharacter ? spell.gist : "" }),
  });
}

export function advantageList(actor: ProphecyActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "PROPHECY.sheet.advantages",
    type: "prophecyAdvantage",
    items: actor.itemsOf(AdvantageModel),
    row: ({ gist }) => ({ gist }),
  });
}

export function gearList(actor: ProphecyActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "TYPES.Item.prophecyGear",
    type: "prophecyGear",
    items: actor.itemsOf(GearModel),
    row: () => ({ inputs: ["quantity"] }),
  });
}

export function belongingLists(actor: ProphecyActorModel, tools: SheetTools): ListView[] {
  return [advantageList(actor, tools), gearList(actor, tools)];
}
