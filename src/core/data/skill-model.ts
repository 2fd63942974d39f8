import type { SkillState } from "../engine/actors/skills.ts";
import { list, text } from "../rules/fields.ts";
import { ItemModel } from "./item-model.ts";

/** What every game's skills have, so that one rule links items to them. */
export class SkillItemModel extends ItemModel implements SkillState {
  declare formerNames: string[];

  static override storedFields = { ...ItemModel.storedFields, formerNames: list(text()) };
  /** Its numbers that go down as a character improves. */
  static lowerIsBetter: readonly string[] = [];

  override get isRollable(): boolean {
    return true;
  }
}
