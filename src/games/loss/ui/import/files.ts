import type { FirstFields } from "../../../../core/engine/index.ts";

export { converter } from "./convert/converter.ts";

/** An export that lacks one of these was damaged: release 1.0 already wrote them. */
export const firstFields: FirstFields = {
  lossCharacter: [
    "virtues",
    "traits",
    "scale",
    "damageModifier",
    "wounds",
    "bank",
    "inspirations",
    "distress",
    "destiny",
    "levels",
    "chant",
    "story",
  ],
  lossMinion: ["virtues", "traits", "scale", "damageModifier", "wounds", "bank"],
  lossNpc: [
    "virtues",
    "traits",
    "scale",
    "damageModifier",
    "wounds",
    "bank",
    "inspirations",
    "distress",
    "destiny",
    "levels",
    "chant",
    "story",
  ],
  lossArchetype: ["raises", "categories", "talents"],
  lossArmour: ["protection", "worn", "parriesShots"],
  lossFeature: ["kind"],
  lossGear: ["quantity"],
  lossSkill: ["score", "category", "trait", "specialisation"],
  lossWeapon: ["weaponClass", "talent", "ranged", "damage", "cost"],
};
