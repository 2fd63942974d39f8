import { bonusesFor, displayText, entryText, signed, sumInWords, t } from "../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../core/rules/index.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/ui/index.ts";
import type { BankEntry } from "../cards/actor.ts";
import { bankUseLabel, categoryLabel, lapseLabel } from "../cards/labels.ts";
import { testSubject } from "../cards/subjects.ts";
import { talentScores, testScoresOf, usualTraitOf } from "../cards/test-scores.ts";
import type { LossActorModel } from "../data/actor.ts";
import { ChantEffectModel } from "../data/chant.ts";
import { ArmourModel, GearModel, WeaponModel } from "../data/equipment.ts";
import { FeatureModel } from "../data/features.ts";
import { type SkillModel } from "../data/skill.ts";
import { type Category, chantRef, type Trait, VIRTUE_OF } from "../rules/scores.ts";

/** The effects on this Talent alone. */
export function effectsOnTalent(actor: LossActorModel, { id }: SkillModel): Part[] {
  const onAllTests = bonusesFor(actor, { kind: "test" }).parts;
  const isGeneral = ({ label, value }: Part): boolean =>
    onAllTests.some((part) => part.label === label && part.value === value);
  return bonusesFor(actor, { kind: "test", skill: id }).parts.filter((part) => !isGeneral(part));
}

function skillRow(actor: LossActorModel, tools: SheetTools, skill: SkillModel): RowSpec {
  const { score, specialisation } = skill;
  const effects = effectsOnTalent(actor, skill).map(
    ({ label, value }) => `${displayText(label)}\u00a0${signed(value)}`,
  );
  const note = [specialisation, ...effects].filter(Boolean).join(" · ");
  const row = { note, muted: score === 0, inputs: ["score"] };
  if (tools.editing || score === 0) return row;
  const scores = talentScores(tools.client.world, actor, skill, "");
  const parts = [...scores.parts, ...bonusesFor(actor, testSubject({ role: "test" }, scores, scores.isPhysical)).parts];
  return { ...row, value: String(score), sum: `${sumInWords(parts)} = ${sumOf(parts)}` };
}

/** A Talent written by hand starts on a Trait of its own Vertu, or a sword would be wielded with Pouvoir. */
function newTalentIn(category: Category): { category: Category; trait: Trait } {
  return { category, trait: usualTraitOf(VIRTUE_OF[category]) };
}

/** The Talents of one category, or all of them in one list. */
export function skillList(
  actor: LossActorModel,
  tools: SheetTools,
  skills: SkillModel[],
  category?: Category,
): ListView {
  return tools.list({
    title: category ? categoryLabel(category) : "LOSS.sheet.talents",
    type: "lossSkill",
    preset: newTalentIn(category ?? "combat"),
    items: skills.filter((skill) => !category || skill.category === category),
    row: (skill) => skillRow(actor, tools, skill),
  });
}

export function armsLists(actor: LossActorModel, tools: SheetTools): ListView[] {
  return [
    tools.list({ title: "LOSS.sheet.weapons", type: "lossWeapon", items: actor.itemsOf(WeaponModel) }),
    tools.list({
      title: "LOSS.sheet.armours",
      type: "lossArmour",
      items: actor.itemsOf(ArmourModel),
      row: ({ worn }) => ({ muted: !worn, toggles: ["worn"] }),
    }),
  ];
}

export function archetypeList(actor: LossActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "TYPES.Item.lossArchetype",
    type: "lossArchetype",
    items: actor.archetypes,
    row: ({ gist }) => ({ gist }),
  });
}

function chantRow(
  actor: LossActorModel,
  { client }: SheetTools,
  { id, domain, chantSkill }: ChantEffectModel,
): RowSpec {
  const scores = testScoresOf(client.world, actor, chantRef(domain, chantSkill), "");
  const parts = [
    ...scores.parts,
    ...bonusesFor(actor, testSubject({ role: "casting", item: id }, scores, false)).parts,
  ];
  return { value: signed(sumOf(parts)), sum: sumInWords(parts) };
}

export function chantList(actor: LossActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "LOSS.chant.effects",
    type: "lossChant",
    items: actor.itemsOf(ChantEffectModel),
    row: (item) => ({ ...chantRow(actor, tools, item), gist: actor.isCharacter ? item.gist : "" }),
  });
}

export function featureList(actor: LossActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "LOSS.sheet.features",
    type: "lossFeature",
    items: actor.itemsOf(FeatureModel),
    row: ({ gist }) => ({ gist }),
  });
}

export function gearList(actor: LossActorModel, tools: SheetTools): ListView {
  return tools.list({
    title: "LOSS.sheet.gear",
    type: "lossGear",
    items: actor.itemsOf(GearModel),
    row: () => ({ inputs: ["quantity"] }),
  });
}

function bankNote({ use, againstName, lapses }: BankEntry): string {
  const against = againstName ? [t("LOSS.bank.against", { name: againstName })] : [];
  return [t(bankUseLabel(use)), ...against, t(lapseLabel(lapses))].join(" · ");
}

export function bankRows({ bank, type }: LossActorModel, { editable }: SheetTools): object[] {
  return bank.map((entry) => ({
    id: entry.id,
    count: entry.count,
    source: displayText(entryText(type, entry.source)),
    note: bankNote(entry),
    removable: editable && entry.use !== "complication",
  }));
}
