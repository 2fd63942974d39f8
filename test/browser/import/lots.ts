/** What a GM enters first, for each game, as a spreadsheet or a PDF gives it. All of it is made up. */
export interface Lot {
  skills: string;
  weapons: string;
  powers: string;
  npcs: string;
  powerType: string;
  /** What the card of an NPC's attack shows of its level in the weapon's skill. */
  training: string;
  /** What the first row of each comes to, by path under `system`. */
  expected: Record<"skill" | "weapon" | "power" | "npc", Record<string, unknown>>;
}

const CRAFTS = ["Fauconnerie", "Héraldique", "Verrerie", "Tannerie", "Vannerie", "Brasserie"];
const ARMS = ["Fauchard", "Vouge", "Guisarme"];
const POWERS = ["Braise", "Givre", "Brume", "Écho"];
const FOES = ["Reître", "Pillard"];
const ORIGINS = ["du Nord", "du Sud", "des îles", "des monts", "des marais"];

const namesOf = (stems: string[]) => ORIGINS.flatMap((origin) => stems.map((stem) => `${stem} ${origin}`));
export const NAMES = { skills: namesOf(CRAFTS), weapons: namesOf(ARMS), powers: namesOf(POWERS), npcs: namesOf(FOES) };
const [SKILL] = NAMES.skills;
const [WEAPON] = NAMES.weapons;

const table = (names: string[], header: string, cells: string, between = "\t") =>
  [header, ...names.map((name) => `${name}|${cells}`)].join("\n").replaceAll("|", between);
const blocks = (body: string) => NAMES.npcs.map((name) => `${name}\n${body}`).join("\n\n");

export const LOTS: Record<string, Lot> = {
  chiaroscuro: {
    skills: table(NAMES.skills, "Compétence|Caractéristique|Rang", "Vigueur|2"),
    weapons: table(NAMES.weapons, "Nom|Dégâts|Compétence", `2d6|${SKILL}`, ";"),
    powers: table(NAMES.powers, "Pouvoir|Compétence|Voie|Appris", `${SKILL}|Hiver|oui`),
    npcs: table(NAMES.npcs, "Nom|Vigueur|Agilité|Compétences|Armes", `5|4|${SKILL} 3|${WEAPON}`),
    powerType: "chiaroscuroPower",
    training: "Vigueur · Maître",
    expected: {
      skill: { characteristic: "vigueur", rank: 2 },
      weapon: { dice: 2 },
      power: { path: "hiver" },
      npc: { "characteristics.vigueur": 5 },
    },
  },
  nadir: {
    skills: NAMES.skills.map((name) => `• ${name} (CORPS + Effort)`).join("\n"),
    weapons: table(NAMES.weapons, "Arme|Dégâts|Compétence", `2|${SKILL}`),
    powers: table(NAMES.powers, "Héritage|Test|Actions", "Manifestation|2"),
    npcs: table(NAMES.npcs, "Nom|Vigueur|Effort|Compétences|Armes", `7|8|${SKILL} −2|${WEAPON}`),
    powerType: "nadirHeritage",
    training: "− Maîtrise 2",
    expected: {
      skill: { first: "corps", second: "effort" },
      weapon: { damage: 2 },
      power: { actions: 2 },
      npc: { "traits.vigueur": 7 },
    },
  },
  prophecy: {
    skills: table(NAMES.skills, "Compétence|Attribut|Valeur", "Manuel|2"),
    weapons: table(NAMES.weapons, "Arme|Dégâts|Compétence", `FOR x 2 + 3 + 1D10|${SKILL}`),
    powers: table(NAMES.powers, "Sort|Sphère|Difficulté|Coût", "Feu|20|0", ";"),
    npcs: blocks(`FOR 6 RÉS 5 INT 4 VOL 4 COO 5 PER 5 PRÉ 3 EMP 2\nCompétences : ${SKILL} 4\nArmes : ${WEAPON}`),
    powerType: "prophecySpell",
    training: `${SKILL} 4`,
    expected: {
      skill: { attribute: "manual", value: 2 },
      weapon: { damage: { strength: 2, bonus: 3, dice: 1 } },
      power: { sphere: "fire", difficulty: 20 },
      npc: { "characteristics.strength": 6 },
    },
  },
  loss: {
    skills: table(NAMES.skills, "Talent|Trait|Score", "Agilité|2"),
    weapons: table(NAMES.weapons, "Arme|Dégâts|Talent", `3|${SKILL}`, ","),
    powers: table(NAMES.powers, "Nom|Domaine|Difficulté|Coût en initiative", "Vie|20|3"),
    npcs: table(NAMES.npcs, "Nom|Puissance|Agilité|Talents|Armes", `6|4|${SKILL} 5|${WEAPON}`),
    powerType: "lossChant",
    training: `${SKILL} 5`,
    expected: {
      skill: { trait: "agility", score: 2 },
      weapon: { damage: 3 },
      power: { domain: "life", difficulty: 20 },
      npc: { "traits.strength": 6 },
    },
  },
};
