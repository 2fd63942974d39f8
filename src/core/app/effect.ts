import { sourceOf } from "../data/effects.ts";
import { itemModelOf } from "../data/item-model.ts";
import { specIn } from "../engine/active-effects/source.ts";
import { holdsOn } from "../engine/active-effects/state.ts";

export class QuatuorEffect extends ActiveEffect {
  /** An item's conditions, and Foundry's own changes on it, hold only when the rest of its effect does. */
  override get isSuppressed(): boolean {
    const carrier = this.parent instanceof Item ? itemModelOf(this.parent) : undefined;
    return super.isSuppressed || !holdsOn(carrier, specIn(sourceOf(this)).occasion);
  }

  /** Foundry shows such an effect's icon on the token. */
  override get isTemporary(): boolean {
    return super.isTemporary || (this.parent instanceof Actor && specIn(sourceOf(this)).ends !== "never");
  }
}
