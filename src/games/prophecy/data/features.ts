import { ItemModel, withFields } from "../../../core/data/index.ts";
import { t } from "../../../core/engine/index.ts";
import { choice, count } from "../../../core/rules/index.ts";
import type { Privilege } from "../cards/items.ts";
import { advantageLabel } from "../cards/labels.ts";

export class PrivilegeModel extends withFields(ItemModel, { cost: count() }) implements Privilege {
  override facts(): string[] {
    return this.cost > 0 ? [`${t("PROPHECY.field.cost")}\u00a0${this.cost}`] : [];
  }
}

export class InterdictModel extends ItemModel {}

export class AdvantageModel extends withFields(ItemModel, { kind: choice(["advantage", "flaw"], advantageLabel) }) {
  override facts(): string[] {
    return [t(advantageLabel(this.kind))];
  }
}
