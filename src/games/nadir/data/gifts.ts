import { actorModelOf, ItemModel, withFields } from "../../../core/data/index.ts";
import { hasWorkings, type Option, optionsOf, t, powersWithGauges, workingFacts } from "../../../core/engine/index.ts";
import {
  choice,
  count,
  type Field,
  integer,
  labelled,
  type Part,
  type Schema,
  text,
} from "../../../core/rules/index.ts";
import { isOfAnotherCaste, type Talent } from "../cards/castes.ts";
import { powers } from "../cards/effects.ts";
import type { Heritage, HeritageData } from "../cards/items.ts";
import { actionLabel, traitLabel } from "../cards/labels.ts";
import { modifierTexts } from "../cards/modifiers.ts";
import { ACTIONS } from "../rules/actions.ts";
import type { Gift } from "../rules/gifts.ts";
import { MOST_ACTIONS } from "../rules/round.ts";
import { scoreLabel, TESTED_SCORES, type Trait, TRAIT_IDS } from "../rules/traits.ts";
import { CasteModel, casteName, casteOptions, worldItemsOf } from "./caste.ts";
import { skillName, skillOptions } from "./skill-options.ts";

export function traitOrNone(): Field<Trait | ""> {
  return choice(["", ...TRAIT_IDS], traitLabel);
}

const GIFT_SCHEMA: Schema<Pick<Gift, "skill" | "skillBy" | "action" | "actionBy">> = {
  skill: text(),
  skillBy: integer(-1),
  action: choice(["", ...ACTIONS], actionLabel),
  actionBy: integer(-1),
};

/** What Talents, Héritages and Avantages share: each may change a skill and the cost of an action. */
export class GiftModel extends withFields(ItemModel, GIFT_SCHEMA) {
  get gift(): Gift {
    const { type, name, skill, skillBy, action, actionBy } = this;
    return { key: `${type}/${name}`, name, skill, skillBy, action, actionBy };
  }

  /** A gift that is held twice counts once, and so do its effects. */
  override get isAvailable(): boolean {
    const first = actorModelOf(this.parent.actor)?.items.find(
      ({ type, name }) => type === this.type && name === this.name,
    );
    return first === undefined || first.id === this.id;
  }

  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  get modifiers(): Part[] {
    const { trait, traitBy = 0, skill, skillBy, action, actionBy } = this.gift;
    const modifiers: Part[] = [];
    if (trait) modifiers.push({ label: traitLabel(trait), value: traitBy });
    if (skill) modifiers.push({ label: skillName(this, skill), value: skillBy });
    if (action) modifiers.push({ label: t("NADIR.sheet.costOf", { action: actionLabel(action) }), value: actionBy });
    return modifiers;
  }

  override facts(): string[] {
    return modifierTexts(this.modifiers);
  }

  override inputs(): Record<string, false | Option[]> {
    const inputs: Record<string, false | Option[]> = { skill: skillOptions(this, this.skill) };
    if (!this.skill) inputs.skillBy = false;
    if (!this.action) inputs.actionBy = false;
    return inputs;
  }
}

const HERITAGE_SCHEMA: Schema<HeritageData> = {
  test: text(),
  actions: count(1, MOST_ACTIONS),
  rank: labelled("NADIR.field.powerRank", integer()),
};

/** It is a power once it has a test, a working or an effect to give. */
export class HeritageModel extends withFields(GiftModel, HERITAGE_SCHEMA) implements Heritage {
  override get isRollable(): boolean {
    return this.test !== "" || hasWorkings(this);
  }

  override get mayWork(): boolean {
    return true;
  }

  override get skillLinkPaths(): string[] {
    return ["skill", "test"];
  }

  override facts(): string[] {
    if (!this.isRollable) return super.facts();
    const score = TESTED_SCORES.find((id) => id === this.test);
    const test = this.test && (score ? t(scoreLabel(score)) : skillName(this, this.test));
    return [
      test || t("NADIR.sheet.noRoll"),
      t("NADIR.turn.cost", { count: this.actions }),
      ...modifierTexts([{ label: "NADIR.sheet.rank", value: this.rank }]),
      ...this.workings.flatMap((working) => workingFacts(powersWithGauges(powers, this.namedGauges), working)),
      ...super.facts(),
    ];
  }

  override inputs(): Record<string, false | Option[]> {
    const isScore = TESTED_SCORES.some((id) => id === this.test);
    const skills = skillOptions(this, isScore ? "" : this.test).filter(({ value }) => value !== "");
    const test = [{ value: "", label: "NADIR.sheet.noRoll" }, ...skills, ...optionsOf(TESTED_SCORES, scoreLabel)];
    return { ...super.inputs(), test, ...(!this.isRollable && { actions: false, rank: false }) };
  }
}

export class AdvantageModel extends GiftModel {}

const TALENT_SCHEMA: Schema<{ trait: Trait | ""; traitBy: number; caste: string }> = {
  trait: traitOrNone(),
  traitBy: integer(-1),
  caste: text(),
};

export class TalentModel extends withFields(GiftModel, TALENT_SCHEMA) implements Talent {
  override get gift(): Gift {
    return { ...super.gift, trait: this.trait, traitBy: this.traitBy };
  }

  get ownersCastes(): CasteModel[] {
    return actorModelOf(this.parent.actor)?.itemsOf(CasteModel) ?? [];
  }

  get isOfAnotherCaste(): boolean {
    return isOfAnotherCaste(this, this.ownersCastes, worldItemsOf(CasteModel));
  }

  modifierFacts(): string[] {
    return super.facts();
  }

  /** Its Caste goes without saying when it is its owner's. */
  override facts(): string[] {
    const facts = this.modifierFacts();
    if (this.caste === "") return facts;
    const name = casteName(this.caste);
    if (this.ownersCastes.length === 0) return [...facts, t("NADIR.caste.of", { name })];
    return this.isOfAnotherCaste ? [...facts, t("NADIR.caste.other", { name })] : facts;
  }

  override inputs(): Record<string, false | Option[]> {
    return { ...super.inputs(), caste: casteOptions(this, this.caste) };
  }
}
