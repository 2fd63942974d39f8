/** What books and players call the columns that several games have, by column id. A game adds its own. */
const DESCRIPTION = ["description", "desc", "notes", "effet", "effect", "texte", "text", "commentaire", "remarque"];
const DAMAGE = ["dégâts", "dgts", "dég", "dommages", "dom", "damage", "dmg"];
const SKILL = ["compétence", "comp", "skill"];
const WORN = ["équipé", "équipée", "equipped", "worn"];

export const COMMON_NAMES: Readonly<Record<string, string[]>> = {
  name: ["nom", "name", "intitulé", "libellé", "désignation", "titre", "title", "objet", "item"],
  img: ["image", "img", "icône", "icon", "portrait"],
  description: DESCRIPTION,
  notes: DESCRIPTION,
  quantity: ["qté", "qty", "nb", "nombre"],
  price: ["prix", "price", "coût", "cost", "tarif"],
  purse: ["bourse", "argent", "monnaie", "money", "coins"],
  natural: ["naturelle", "natural"],
  damage: DAMAGE,
  dice: DAMAGE,
  skill: SKILL,
  talent: SKILL,
  protection: ["protection", "prot", "indice de protection", "IP", "armure", "armour", "armor"],
  difficulty: ["difficulté", "diff", "difficulty"],
  ranged: ["distance", "à distance", "ranged"],
  category: ["cat", "famille", "groupe"],
  kind: ["type"],
  equipped: WORN,
  worn: WORN,
};

export const ACTOR_NAMES = ["PNJ", "NPC", "personnage", "créature", "adversaire"];

/** By the end of a sub-type's id: what a list of those is called, and so the name of one. */
export const KIND_NAMES: Readonly<Record<string, string[]>> = {
  Skill: SKILL,
  Weapon: ["attaque", "attack", "armement"],
  Armour: ["armor"],
  Gear: ["matériel", "possession", "inventaire", "equipment", "gear"],
  Spell: ["sortilège"],
};

/** On an actor, these give the values of its last weapon or armour. */
export const LIST_VALUE_NAMES: Readonly<Record<string, string[]>> = { Weapon: DAMAGE, Armour: ["protection", "prot"] };
