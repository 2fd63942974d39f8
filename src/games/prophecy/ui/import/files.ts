import type { FirstFields } from "../../../../core/engine/index.ts";

export { converter } from "./convert/converter.ts";

/** An export that lacks one of these was damaged: release 1.0 already wrote them. */
export const firstFields: FirstFields = {
  prophecyCharacter: [
    "caste",
    "age",
    "attributes",
    "characteristics",
    "mastery",
    "luck",
    "tendencies",
    "wounds",
    "help",
  ],
  prophecyNpc: ["caste", "age", "attributes", "characteristics", "mastery", "luck", "tendencies", "wounds", "help"],
  prophecyAdvantage: ["kind"],
  prophecyArmour: ["protection", "equipped"],
  prophecyGear: ["quantity"],
  prophecySkill: ["value", "attribute", "family", "trainedOnly"],
  prophecySpell: ["attribute", "skill", "difficulty"],
  prophecyWeapon: ["skill", "damage", "initiative", "equipped"],
};
