import { ItemModel, withFields } from "../../../core/data/index.ts";
import { t } from "../../../core/engine/index.ts";
import { choice } from "../../../core/rules/index.ts";

const FEATURE_SCHEMA = { kind: choice(["advantage", "flaw"], (id) => `LOSS.item.${id}`) };

/** An Avantage or a Défaut. */
export class FeatureModel extends withFields(ItemModel, FEATURE_SCHEMA) {
  override facts(): string[] {
    return [t(`LOSS.item.${this.kind}`)];
  }
}
