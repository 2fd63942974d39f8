import { describe, expect, test } from "vitest";
import { read, remarksOf, rowsOf } from "./reading.ts";

describe("a list", () => {
  test.each([
    "Chasse\nForge\nChant",
    "Chasse, Forge; Chant",
    "Chasse\tForge\tChant",
    "Chasse, Forge et Chant.",
    "Chasse, Forge,\nChant",
    "• Chasse\r\n\r\n- Forge\n3. Chant",
    "\uf0b7\tChasse\n\uf0b7\tForge\n\uf0b7\tChant",
    "1)\tChasse\n2)\tForge\n3)\tChant",
    "•\nChasse\n•\nForge\n•\nChant",
    '"Chasse"\n"Forge"\n"Chant"',
    "Chasse;;\nForge;;\nChant;;",
    "Chasse,,\nForge,,\nChant,,",
    "\u00a0Chas\u00adse\u200b\n**Forge**\n\fChant ",
  ])("gives its names with no remark: %j", (text) => {
    expect(rowsOf(text)).toEqual(["Chasse", "Forge", "Chant"]);
    expect(remarksOf(text)).toEqual([]);
  });

  test("says when a comma could have gone either way, and drops repeats", () => {
    const text = "• Chasse\n- Lire, écrire\n2. Forge\tchasse\nChant, Danse";
    expect(rowsOf(text)).toEqual(["Chasse", "Lire, écrire", "Forge", "Chant", "Danse"]);
    expect(remarksOf(text)).toEqual(["2 oneName", "3 repeat", "4 severalNames"]);
  });

  test.each([
    ["Escalade (CORPS + Effort), Forge (Vigueur, Acuité)", ["Escalade (CORPS + Effort)", "Forge (Vigueur, Acuité)"]],
    ["Escalade (CORPS, Effort)\nForge (Vigueur, Acuité)", ["Escalade (CORPS, Effort)", "Forge (Vigueur, Acuité)"]],
    ["Escalade (CORPS +\nEffort)\nForge\n(Vigueur)", ["Escalade (CORPS + Effort)", "Forge (Vigueur)"]],
    ["Esquive 4, Perception 5, Forge 2", ["Esquive 4", "Perception 5", "Forge 2"]],
    ["Esquive ........ 4\nForge ..... 12", ["Esquive 4", "Forge 12"]],
    ["Esquive\n4\nForge\n2", ["Esquive 4", "Forge 2"]],
    ["Esquive : 4, Forge : 2", ["Esquive | 4", "Forge | 2"]],
    ["Natation : Vigueur\nEscalade – CORPS + Effort", ["Natation | Vigueur", "Escalade | CORPS + Effort"]],
    ["Compétence\nForge\nChant", ["Forge", "Chant"]],
    ["Compétences : Forge, Chant", ["Forge", "Chant"]],
    ["Chasse\nforge\nChant", ["Chasse", "forge", "Chant"]],
  ])("keeps each name with its values: %j", (text, rows) => {
    expect(rowsOf(text)).toEqual(rows);
  });

  test("gives each name the heading that it stands under", () => {
    expect(rowsOf("COMBAT\nEsquive\nBouclier\nMouvement :\nNatation\nThéorie : Histoire, Lois, Herboristerie")).toEqual(
      [
        "Esquive | COMBAT",
        "Bouclier | COMBAT",
        "Natation | Mouvement",
        "Histoire | Théorie",
        "Lois | Théorie",
        "Herboristerie | Théorie",
      ],
    );
  });

  test("copied over two pages loses their furniture and mends its words", () => {
    const text = [
      "Liste des compétences",
      "• Chasse (Acuité) : traquer le gibier, poser des",
      "pièges et faire demi-",
      "tour à temps.",
      "• Inﬂuence (Acuité) : convaincre un inter-",
      "",
      "42",
      "LE LIVRE DU JOUEUR",
      "locuteur. Tout est là : la voix.",
      "Chapitre 3 – Les compétences",
      "• Connaissance",
      "des dragons",
    ].join("\n");
    expect(rowsOf(text)).toEqual([
      "Chasse (Acuité) | Description=traquer le gibier, poser des pièges et faire demi-tour à temps.",
      "Influence (Acuité) | Description=convaincre un interlocuteur. Tout est là : la voix.",
      "Connaissance des dragons",
    ]);
    expect(remarksOf(text)).toEqual([
      "1 heading",
      "4 hyphen",
      "7 pageNumber",
      "8 runningHead",
      "9 hyphen",
      "10 runningHead",
      "12 joined",
    ]);
  });

  test("takes the paragraph under a name for its description", () => {
    const text =
      "Voici ce que sait faire un héros.\nFORGE\nTravailler le fer et le bronze, réparer une lame\nébréchée.\nCHANT\nÉmouvoir un public par la voix.";
    expect(rowsOf(text)).toEqual([
      "FORGE | Description=Travailler le fer et le bronze, réparer une lame ébréchée.",
      "CHANT | Description=Émouvoir un public par la voix.",
    ]);
    expect(remarksOf(text)).toEqual(["1 stray", "3 prose", "6 prose"]);
  });

  test("is empty when the text is blank", () => {
    expect(read(" \n\t\n")).toMatchObject({ rows: [], remarks: [] });
  });
});
