import type { Category } from "../rules/scores.ts";

/** The slugs of the compendium's Talents, for the menus of items that nobody owns yet. */
export const TALENTS: Readonly<Record<Category, readonly string[]>> = {
  interaction: ["fastTalk", "command", "diplomacy", "oratory", "etiquette", "intimidation", "haggling", "seduction"],
  arts: ["circusArts", "plasticArts", "graphicArts", "literaryArts", "stageArts"],
  crafts: ["domesticArts", "hautArt", "herbalism", "manufacture", "metalwork", "woodwork", "farming"],
  combat: ["archery", "thrownWeapons", "heavyWeapons", "melee", "impulseurs", "brawling", "dodge", "tactics"],
  dexterity: ["athletics", "climbing", "escape", "stealth", "sleightOfHand"],
  piloting: ["driving", "riding", "navigation", "flying"],
  sciences: ["chemistry", "electricity", "geology", "engineering", "medicine", "physics", "zoology"],
  knowledge: ["bureaucracy", "folklore", "geography", "history", "linguistics", "animalCare", "survival"],
  perception: ["lockpicking", "search", "lipReading", "orientation", "tracking", "psychology", "vigilance"],
  studies: ["archaeology", "artefacts", "lossPhysics"],
  forbidden: ["chantLore", "bannedCults", "ancientLore"],
  spirituality: ["shamanism", "meditation", "ritual"],
};

/** The compendium has these too, but no sheet starts with them and no menu lists them until a sheet does. */
export const CHAMAN_TALENTS: readonly string[] = ["symbiosis", "totemBond"];
