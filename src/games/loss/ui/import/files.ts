import type { FirstFields } from "../../../../core/engine/index.ts";

export { converter } from "./convert/converter.ts";

const ACTOR_FIELDS = ["virtues", "traits", "scale", "damageModifier", "wounds", "bank"];
const MAJOR_ACTOR_FIELDS = [...ACTOR_FIELDS, "inspirations", "distress", "destiny", "levels", "chant", "story"];

/** An export that lacks one of these was damaged: release 1.0 already wrote them. */
export const firstFields: FirstFields = {
  lossCharacter: MAJOR_ACTOR_FIELDS,
  lossMinion: ACTOR_FIELDS,
  lossNpc: MAJOR_ACTOR_FIELDS,
  lossArchetype: ["raises", "categories", "talents"],
  lossArmour: ["protection", "worn", "parriesShots"],
  lossFeature: ["kind"],
  lossGear: ["quantity"],
  lossSkill: ["score", "category", "trait", "specialisation"],
  lossWeapon: ["weaponClass", "talent", "ranged", "damage", "cost"],
};
