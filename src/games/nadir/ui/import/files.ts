import type { FirstFields } from "../../../../core/engine/index.ts";

/** An export that lacks one of these was damaged: release 1.0 already wrote them. */
export const firstFields: FirstFields = {
  nadirCharacter: ["traits", "overrides", "implication", "literate", "reacts", "wounds", "destiny"],
  nadirNpc: ["traits", "overrides", "implication", "literate", "reacts", "wounds", "destiny"],
  nadirAdvantage: ["skill", "skillBy", "action", "actionBy"],
  nadirArmour: ["equipped", "rank", "protection"],
  nadirCaste: ["ward"],
  nadirGear: ["equipped", "rank", "quantity"],
  nadirHeritage: ["skill", "skillBy", "action", "actionBy"],
  nadirSkill: ["use", "category", "first", "second", "third", "mastery", "specialisations"],
  nadirTalent: ["skill", "skillBy", "action", "actionBy", "trait", "traitBy"],
  nadirWeapon: ["equipped", "rank", "skill", "trait", "damage", "parries"],
};
