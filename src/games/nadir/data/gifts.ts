import { ItemModel, withFields } from "../../../core/data/index.ts";
import { type Option, t } from "../../../core/engine/index.ts";
import { choice, type Field, flag, integer, type Part, type Schema, text } from "../../../core/rules/index.ts";
import { actionLabel, traitLabel } from "../cards/labels.ts";
import { modifierTexts } from "../cards/modifiers.ts";
import { ACTIONS } from "../rules/actions.ts";
import type { Gift } from "../rules/gifts.ts";
import { type Trait, TRAIT_IDS } from "../rules/traits.ts";
import { skillName, skillOptions } from "./known-skills.ts";

export function traitOrNone(): Field<Trait | ""> {
  return choice(["", ...TRAIT_IDS], traitLabel);
}

const casteSchema: Schema<{ ward: boolean }> = { ward: flag() };

export class CasteModel extends withFields(ItemModel, casteSchema) {
  override facts(): string[] {
    return this.ward ? [t("NADIR.hint.ward")] : [];
  }
}

const giftSchema: Schema<Pick<Gift, "skill" | "skillBy" | "action" | "actionBy">> = {
  skill: text(),
  skillBy: integer(-1),
  action: choice(["", ...ACTIONS], actionLabel),
  actionBy: integer(-1),
};

/** What Talents, Héritages and Avantages share: each may change a skill and the cost of an action. */
export class GiftModel extends withFields(ItemModel, giftSchema) {
  get gift(): Gift {
    const { type, name, skill, skillBy, action, actionBy } = this;
    return { key: `${type}/${name}`, name, skill, skillBy, action, actionBy };
  }

  override get skillLinkPaths(): string[] {
    return ["skill"];
  }

  override facts(): string[] {
    const { trait, traitBy = 0, skill, skillBy, action, actionBy } = this.gift;
    const modifiers: Part[] = [];
    if (trait) modifiers.push({ label: traitLabel(trait), value: traitBy });
    if (skill) modifiers.push({ label: skillName(this, skill), value: skillBy });
    if (action) modifiers.push({ label: t("NADIR.sheet.costOf", { action: actionLabel(action) }), value: actionBy });
    return modifierTexts(modifiers);
  }

  override inputs(): Record<string, false | Option[]> {
    const inputs: Record<string, false | Option[]> = { skill: skillOptions(this, this.skill) };
    if (!this.skill) inputs.skillBy = false;
    if (!this.action) inputs.actionBy = false;
    return inputs;
  }
}

export class HeritageModel extends GiftModel {}

export class AdvantageModel extends GiftModel {}

const talentSchema: Schema<{ trait: Trait | ""; traitBy: number }> = { trait: traitOrNone(), traitBy: integer(-1) };

export class TalentModel extends withFields(GiftModel, talentSchema) {
  override get gift(): Gift {
    return { ...super.gift, trait: this.trait, traitBy: this.traitBy };
  }
}
