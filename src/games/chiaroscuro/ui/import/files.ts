import type { FirstFields } from "../../../../core/engine/index.ts";

/** An export that lacks one of these was damaged: release 1.0 already wrote them. */
export const firstFields: FirstFields = {
  chiaroscuroCharacter: ["characteristics", "aspect", "spent", "vitality", "health", "sign", "horoscope"],
  chiaroscuroNpc: ["characteristics", "aspect", "spent", "vitality", "health", "sign", "horoscope"],
  chiaroscuroSeraphin: ["characteristics", "aspect", "spent", "vitality", "health", "sign", "horoscope", "summoner"],
  chiaroscuroArcane: ["skill", "teacher", "bought", "learnt", "bonus"],
  chiaroscuroArmour: ["glyph", "protection", "worn"],
  chiaroscuroGear: ["glyph", "quantity"],
  chiaroscuroMystere: ["skill", "teacher", "bought", "learnt", "vitality", "protection"],
  chiaroscuroPotion: ["value", "quantity"],
  chiaroscuroPower: ["skill", "teacher", "bought", "learnt", "form", "path", "degrees"],
  chiaroscuroSkill: ["rank", "characteristic", "defends"],
  chiaroscuroWeapon: ["glyph", "dice", "ranged", "skill"],
};
