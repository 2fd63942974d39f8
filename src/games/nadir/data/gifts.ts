import { ItemModel } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import type { Option } from "../../../core/forms/controls.ts";
import { choice, type Field, flag, integer, type Schema, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { ACTIONS } from "../rules/actions.ts";
import type { Gift } from "../rules/gifts.ts";
import { scoreLabel, type Trait, TRAIT_IDS } from "../rules/traits.ts";
import { actionLabel, modifierTexts } from "../words.ts";
import { skillName, skillOptions } from "./skill.ts";

export function traitOrNone(): Field<Trait | ""> {
  return choice<Trait | "">(["", ...TRAIT_IDS], (id) => (id ? scoreLabel(id) : "NADIR.none"));
}

export class Caste extends withFields<ItemModel, { ward: boolean }>(ItemModel, () => ({ ward: flag() })) {
  override facts(): string[] {
    return this.ward ? [t("NADIR.hint.ward")] : [];
  }
}

const boonSchema = (): Schema<Pick<Gift, "skill" | "skillBy" | "action" | "actionBy">> => ({
  skill: text(),
  skillBy: integer(-1),
  action: choice(["", ...ACTIONS], actionLabel),
  actionBy: integer(-1),
});

/** What Talents, Héritages and Avantages share: each may change a skill and the cost of an action. */
export class Boon extends withFields(ItemModel, boonSchema) {
  get gift(): Gift {
    const { name, skill, skillBy, action, actionBy } = this;
    return { key: `${this.parent.type}/${name}`, name, skill, skillBy, action, actionBy };
  }

  override facts(): string[] {
    const { trait, traitBy = 0, skill, skillBy, action, actionBy } = this.gift;
    return modifierTexts([
      ...(trait ? [{ label: scoreLabel(trait), value: traitBy }] : []),
      ...(skill ? [{ label: skillName(this, skill), value: skillBy }] : []),
      ...(action ? [{ label: t("NADIR.sheet.costOf", { action: actionLabel(action) }), value: actionBy }] : []),
    ]);
  }

  override inputs(): Record<string, false | Option[]> {
    return {
      skill: skillOptions(this, this.skill),
      ...(!this.skill && { skillBy: false }),
      ...(!this.action && { actionBy: false }),
    };
  }
}

export class Heritage extends Boon {}

export class Advantage extends Boon {}

const talentSchema = (): Schema<{ trait: Trait | ""; traitBy: number }> => ({
  trait: traitOrNone(),
  traitBy: integer(-1),
});

export class Talent extends withFields(Boon, talentSchema) {
  override get gift(): Gift {
    return { ...super.gift, trait: this.trait, traitBy: this.traitBy };
  }
}
