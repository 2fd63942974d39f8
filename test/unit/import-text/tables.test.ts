import { describe, expect, test } from "vitest";
import { read, refusalOf, remarksOf, rowsOf } from "./reading.ts";

const SKILLS = [
  "Compétence=Natation | Caractéristique=Vigueur | Rang=2",
  "Compétence=Forge | Caractéristique=Acuité | Rang=3",
];

describe("a table", () => {
  test.each([
    ["tabs", "Compétence\tCaractéristique\tRang\nNatation\tVigueur\t2\nForge\tAcuité\t3"],
    [
      "a French Excel",
      "\ufeffCompétence;Caractéristique;Rang;;\r\nNatation;Vigueur;2;;\r\n;;;;\r\nForge;Acuité;3;;\r\n",
    ],
    ["a forum", "```csv\nCompétence,Caractéristique,Rang\nNatation,Vigueur,2\nForge,Acuité,3\n```"],
    ["a sep= line", "sep=:\nCompétence:Caractéristique:Rang\nNatation:Vigueur:2\nForge:Acuité:3"],
    ["spaces before quotes", '"Compétence", "Caractéristique", "Rang"\n"Natation", "Vigueur", 2\n"Forge", "Acuité", 3'],
    [
      "Markdown",
      "| Compétence | Caractéristique | Rang |\n|---|:-:|--|\n| Natation | Vigueur | 2 |\n| Forge | Acuité | 3 |",
    ],
    [
      "wide gaps",
      "Compétence   Caractéristique  Rang\nNatation     Vigueur          2\nForge        Acuité           3",
    ],
  ])("is read from %s with no remark", (_, text) => {
    expect(rowsOf(text)).toEqual(SKILLS);
    expect(remarksOf(text)).toEqual([]);
  });

  test("says what it drops, and on which line", () => {
    const text =
      "Mes compétences, tome 1\n\nCompétence;Caractéristique;Rang\nNatation;Vigueur;2\n42\nCompétence;Caractéristique;Rang\nForge;Acuité;3\nTotal;;5";
    expect(rowsOf(text)).toEqual(SKILLS);
    expect(remarksOf(text)).toEqual(["1 title", "5 pageNumber", "6 headerAgain", "8 total"]);
  });

  test("keeps separators, quotes and line breaks inside a cell, and counts their lines", () => {
    expect(read('Nom,Description\n"Lire, écrire","Un ""art""\r\nrare"\nForge,Du fer').rows).toEqual([
      { line: 2, cells: ["Lire, écrire", 'Un "art"\nrare'] },
      { line: 4, cells: ["Forge", "Du fer"] },
    ]);
  });

  test("follows a second header whose columns differ", () => {
    expect(rowsOf("Nom;Dégâts;Prix\nDague;1d6;2\n\nNom;Prix;Portée\nArc;5;30")).toEqual([
      "Nom=Dague | Dégâts=1d6 | Prix=2",
      "Nom=Arc | Prix=5 | Portée=30",
    ]);
  });

  test.each([
    ["Natation\tVigueur\t2", ["Natation | Vigueur | 2"]],
    ["Forge\tCORPS\tEffort", ["Forge | CORPS | Effort"]],
    ["Perception;Acuité\nForge;Vigueur\nChant;Acuité", ["Perception | Acuité", "Forge | Vigueur", "Chant | Acuité"]],
    ["Dague, 1d6, 2\nHache, 2d6, 5", ["Dague | 1d6 | 2", "Hache | 2d6 | 5"]],
    ["Dague\tArmes tranchantes\nHache\tArmes de choc", ["Dague | Armes tranchantes", "Hache | Armes de choc"]],
  ])("with no header loses no row: %j", (text, rows) => {
    expect(read(text).layout).toBe("table");
    expect(rowsOf(text)).toEqual(rows);
  });

  test("takes unknown words above numbers for a header, and says so", () => {
    const text = "Truc;Machin\nDague;1\nHache;2";
    expect(rowsOf(text)).toEqual(["Truc=Dague | Machin=1", "Truc=Hache | Machin=2"]);
    expect(remarksOf(text)).toEqual(["1 unknownHeader"]);
  });

  test("with only a header has no rows", () => {
    expect(read("Nom;Dégâts;Prix\n")).toMatchObject({ header: ["Nom", "Dégâts", "Prix"], rows: [] });
  });

  test("keeps its ragged rows, each with a remark", () => {
    const text = "Nom,Dégâts,Prix\nDague,1d6,2\nHache,2d6\nArc,1d6,1,5\nLance,2d6,4\nArmes de jet,,";
    expect(read(text).rows.map(({ cells }) => cells.length)).toEqual([4, 4, 4, 4, 4]);
    expect(remarksOf(text)).toEqual(["3 shortRow", "4 longRow", "6 loneCell"]);
  });

  test("is refused at the line of a quote that would swallow the rest", async () => {
    expect(await refusalOf(() => read('Nom;Prix\nDague;2\n"Hache;3\nArc;5'))).toContain("line 3");
  });

  test("copied from a spreadsheet keeps the quotes that are text", () => {
    expect(rowsOf('Nom\tFOR\n"Le Borgne" Jack\t6\nGarde\t5')).toEqual([
      'Nom="Le Borgne" Jack | FOR=6',
      "Nom=Garde | FOR=5",
    ]);
  });

  test("with an entry in each column is turned", () => {
    expect(rowsOf("\tBrigand\tGarde\nFOR\t6\t7\nRÉS\t5\t6\nArmes\tDague\tLance")).toEqual([
      "Brigand | FOR=6 | RÉS=5 | Armes=Dague",
      "Garde | FOR=7 | RÉS=6 | Armes=Lance",
    ]);
  });

  test("copied from a PDF is cut at its spaces, with a warning", () => {
    const text =
      "Les armes\nArme Dégâts Init Prix\nÉpée longue FOR x 2 + 3 −1 12 po\nArmes de jet\nDague FOR +1 +2 -\nArc court 2d6 0 5 po";
    expect(rowsOf(text)).toEqual([
      "Arme=Épée longue | Dégâts=FOR x 2 + 3 | Init=−1 | Prix=12 po",
      "Arme=Dague | Dégâts=FOR +1 | Init=+2 | Prix=-",
      "Arme=Arc court | Dégâts=2d6 | Init=0 | Prix=5 po",
    ]);
    expect(remarksOf(text)).toEqual(["1 title", "2 spaces", "4 misfit"]);
  });
});
