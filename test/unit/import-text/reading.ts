import { readGrid } from "../../../src/core/data/import/read-grid.ts";
import type { Grid, Labels } from "../../../src/core/engine/import/shapes.ts";
import { phraseText } from "../../../src/core/engine/text.ts";
import { folded } from "../../../src/core/rules/input.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { speak } from "../support/language.ts";

function among(words: string) {
  const known = new Set(words.split(",").map(folded));
  return (text: string) => known.has(folded(text));
}

const LABELS: Labels = {
  isLabel: among(
    `Nom, Compétence, Compétences, Caractéristique, Rang, Description, Vigueur, Acuité, CORPS, Effort, Physique, FOR, RÉS,
    INT, Perception, Points de vie, Armes, Arme, Armure, Dégâts, Init, Prix, Portée, Coût, Sphère, Difficulté, Effet`,
  ),
  isSkill: among("Esquive, Natation, Chasse, Escalade, Armes tranchantes, Perception"),
  fieldNamed: () => undefined,
  fieldsHolding: () => [],
};

export function read(text: string): Grid {
  speak("fr");
  return readGrid(text, LABELS);
}

/** Each row as one line: "Brigand | FOR=6 | RÉS=5". */
export function rowsOf(text: string): string[] {
  const { header, rows } = read(text);
  return rows.map(({ cells }) => {
    const shown = cells.map((cell, column) => (header[column] && cell ? `${header[column]}=${cell}` : cell));
    return shown.filter(Boolean).join(" | ");
  });
}

/** Each remark as its line and the end of its key: "3 pageNumber". */
export function remarksOf(text: string): string[] {
  return read(text).remarks.map(({ line, why }) => `${line} ${why.key.split(".").at(-1)}`);
}

export async function refusalOf(attempt: () => unknown): Promise<string> {
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    speak("en");
    return phraseText(error);
  }
  throw new Error("Nothing was refused.");
}
