import { describe, expect, test } from "vitest";
import { read, remarksOf, rowsOf } from "./reading.ts";

const BRIGAND = "Brigand | FOR=6 | RÉS=5 | INT=4 | Compétences=Esquive 4, Perception 3, Armes tranchantes 5";
const SKILLS = "Esquive 4, Perception 3, Armes tranchantes 5";

describe("a stat block", () => {
  const spellings = [
    `Brigand\nFOR 6 RÉS 5 INT 4\nCompétences : ${SKILLS}`,
    `Brigand FOR 6 RÉS 5 INT 4 Compétences : ${SKILLS}`,
    `Brigand : FOR 6, RÉS 5, INT 4. Compétences : ${SKILLS}.`,
    `Brigand — FOR:6 ; RÉS:5 ; INT:4\nCompétences:${SKILLS}`,
    `Brigand\nFOR6 / RÉS5 / INT4\nCompétences ${SKILLS}`,
    `Brigand\nFOR 6 | RÉS 5 | INT 4\n${SKILLS}`,
    `Brigand\nFOR RÉS INT\n6 5 4\nCompétences\n${SKILLS}`,
    `Brigand\nFOR\tRÉS\tINT\n6\t5\t4\nCompétences :\t${SKILLS}`,
    `Brigand\nFOR\t6\tRÉS\t5\tINT\t4\nCompétences\t${SKILLS}`,
    `Brigand\nFOR\n6\nRÉS\n5\nINT\n4\nCompétences :\n• Esquive 4\n• Perception 3\n• Armes tranchantes 5`,
    `Brigand\nFOR\nRÉS\nINT\n6\n5\n4\nCompétences : ${SKILLS}`,
    `Nom : Brigand\nFOR : 6\nRÉS : 5\nINT : 4\nCompétences : ${SKILLS}`,
    `Brigand\nCaractéristiques : FOR 6, RÉS 5, INT 4\nCompétences : ${SKILLS}`,
    `Brigand\nFOR 6 RÉS 5 INT\n4\nCompétences : Esquive 4,\nPerception 3, Armes tran-\nchantes\n5`,
    `Brigand\nFOR 6 RÉS 5 INT 4\nCompétences : Esquive 4, Perception 3, Armes\n\n127\n\ntranchantes 5`,
  ];

  test.each(spellings)("is read from %j", (text) => {
    expect(read(text).layout).toBe("blocks");
    expect(rowsOf(text)).toEqual([BRIGAND]);
  });

  test.each(spellings)("is told from the next, with or without a gap: %j", (text) => {
    const second = text.replace("Brigand", "Garde royal");
    for (const gap of ["\n", "\n\n"]) {
      expect(rowsOf(text + gap + second)).toEqual([BRIGAND, BRIGAND.replace("Brigand", "Garde royal")]);
    }
  });

  test("keeps its prose, and the labels that mean nothing to us", () => {
    const text = [
      "BESTIAIRE",
      "Loup gris",
      "Il chasse en meute, et fuit le feu.",
      "FOR 6 TAI 12 Points de vie 20",
      "Habitat : forêts",
      "Morsure : dégâts 2d6",
      "Flair : il suit une piste vieille de trois jours sur un jet de",
      "Difficulté 15.",
      "Ours",
      "FOR 9. Un solitaire que rien ne fait reculer.",
    ].join("\n");
    expect(rowsOf(text)).toEqual([
      "Loup gris | FOR=6 | TAI=12 | Points de vie=20 | Habitat=forêts | Morsure=dégâts 2d6 | Description=Il chasse en meute, et fuit le feu.\nFlair : il suit une piste vieille de trois jours sur un jet de Difficulté 15.",
      "Ours | FOR=9 | Description=Un solitaire que rien ne fait reculer.",
    ]);
    expect(remarksOf(text)).toEqual(["1 title", "2 blockName"]);
  });

  test("says which label has no value", () => {
    expect(remarksOf("Brigand\nFOR 6 RÉS 5\nArmes :")).toEqual(["1 noValue"]);
  });

  test("may share its line with the next", () => {
    const text = "Brigand FOR 6 RÉS 5 Garde FOR 7 RÉS 6";
    expect(rowsOf(text)).toEqual(["Brigand | FOR=6 | RÉS=5", "Garde | FOR=7 | RÉS=6"]);
    expect(remarksOf(text)).toEqual(["1 blockName"]);
  });

  test("is left out when its labels and values do not pair up", () => {
    const text = "Brigand\nFOR RÉS INT\n6 5\nGarde\nFOR RÉS INT\n7 6 5";
    expect(rowsOf(text)).toEqual(["Garde | FOR=7 | RÉS=6 | INT=5"]);
    expect(read(text).remarks).toMatchObject([{ kind: "unreadable", line: 2, why: { words: { name: "Brigand" } } }]);
  });

  test.each([
    "Épée longue\nDégâts : FOR x 2 + 3 + 1D10\nInit : −1\nDague\nDégâts : FOR +1\nPrix : 1,5 po",
    "• Épée longue : dégâts FOR x 2 + 3 + 1D10, init −1\n• Dague : dégâts FOR +1, prix 1,5 po",
    "Épée longue (Dégâts FOR x 2 + 3 + 1D10, Init −1)\nDague (Dégâts FOR +1, Prix 1,5 po)",
    "Épée longue Dégâts FOR x 2 + 3 + 1D10 Init −1\nDague Dégâts FOR +1 Prix 1,5 po",
  ])("may be a weapon, whose formula names a score: %j", (text) => {
    expect(rowsOf(text).map((row) => row.toLowerCase())).toEqual([
      "épée longue | dégâts=for x 2 + 3 + 1d10 | init=−1",
      "dague | dégâts=for +1 | prix=1,5 po",
    ]);
  });

  test("may be a spell, whose effect runs over lines", () => {
    const text = [
      "Trait de feu",
      "Sphère : Feu Coût : 3 Difficulté : 15",
      "Effet : Une flamme jaillit de la main du mage et",
      "frappe sa cible. Elle peut l’éviter sur un jet réussi,",
      "difficulté 20, si elle la voit venir.",
      "Le feu ne prend pas sous la pluie.",
      "Armure de pierre",
      "Sphère : Pierre",
      "Coût : 5",
      "La peau du mage durcit pour une heure.",
    ].join("\n");
    expect(rowsOf(text)).toEqual([
      "Trait de feu | Sphère=Feu | Coût=3 | Difficulté=15 | Effet=Une flamme jaillit de la main du mage et frappe sa cible. Elle peut l’éviter sur un jet réussi, difficulté 20, si elle la voit venir. Le feu ne prend pas sous la pluie.",
      "Armure de pierre | Sphère=Pierre | Coût=5 | Description=La peau du mage durcit pour une heure.",
    ]);
  });
});
