import fc from "fast-check";
import { expect, test } from "vitest";
import type { Grid } from "../../../src/core/engine/import/shapes.ts";
import { phraseText } from "../../../src/core/engine/text.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { read } from "./reading.ts";

const PIECES = [
  ...["Nom", "FOR", "RÉS", "Compétences", "Dégâts", "Esquive", "Brigand", "GARDE", "de", "loup", "Total", "sep="],
  ...["4", "12", "2d6", "−1", "+", "-", "•", "1.", "(", ")", ":", " : ", ".", '"', "|", "\u00ad", "__proto__"],
  ...[" ", " ", " ", "  ", "\t", ";", ",", ", ", "\n", "\n", "\n", "\n\n", "\r\n"],
];

const anyText = fc
  .array(fc.oneof({ weight: 20, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "binary" })), {
    maxLength: 80,
    size: "max",
  })
  .map((pieces) => pieces.join(""));

function gridOrRefusal(text: string): Grid | Refusal {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

test("any text gives an even grid or a refusal, in words", () => {
  const property = fc.property(anyText, (text) => {
    const grid = gridOrRefusal(text);
    const phrases = grid instanceof Refusal ? [grid] : grid.remarks.map(({ why }) => why);
    for (const why of phrases) expect(phraseText(why)).not.toBe("");
    if (grid instanceof Refusal) return;
    for (const { cells } of grid.rows) expect(cells).toHaveLength(grid.header.length);
  });
  fc.assert(property, { numRuns: 1500 });
});

test("no line vanishes without a remark", () => {
  const shapes = [
    "@",
    "• @",
    "@ :",
    "@ 4",
    "@ (Vigueur)",
    "@ : un long texte qui",
    "le @ finit.",
    "@ FOR 6 RÉS 5",
    "@ : FOR 6",
    "Armes : @,",
    "@;2",
    "@\t2",
  ];
  const others = ["", "12", "FOR 6", "FOR RÉS", "6 5", "Compétences", "Nom;Prix", "Nom : Ours"];
  const property = fc.property(fc.array(fc.constantFrom(...shapes, ...others), { maxLength: 12 }), (chosen) => {
    const wordOf = (index: number) => `Mot${String.fromCharCode(97 + index)}`;
    const grid = read(chosen.map((shape, index) => shape.replace("@", wordOf(index))).join("\n"));
    // A block that is left out has one remark for all its lines.
    if (grid.remarks.some(({ kind }) => kind === "unreadable")) return;
    const shown = JSON.stringify(grid);
    for (const [index, shape] of chosen.entries()) if (shape.includes("@")) expect(shown).toContain(wordOf(index));
  });
  fc.assert(property, { numRuns: 1500 });
});

const HEADER = ["Nom", "Dégâts", "Prix", "Description"];

const row = fc.tuple(
  fc.constantFrom("Épée", "Lire, écrire", 'Le "Borgne"', "Arc (court)", "Fléau ; lourd", "Perception", "Armure"),
  fc.constantFrom("2d6", "FOR x 2 + 3", "", "−2"),
  fc.constantFrom("1,5", "12 po", "3"),
  fc.constantFrom("", "Deux\nlignes", "Portée : 3, ou 4 ; au choix", 'Il dit, "non"', "a\tb", "=1+1"),
);

const spelling = fc.record({
  separator: fc.constantFrom("\t", ";", ","),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  mark: fc.constantFrom("", "\ufeff"),
  title: fc.constantFrom("", "Mes armes", "Armes, tome 1 ; brouillon"),
  namesSeparator: fc.boolean(),
  quotesAll: fc.boolean(),
  pads: fc.boolean(),
  spareColumns: fc.nat(3),
  hasMargin: fc.boolean(),
  blankRowAt: fc.nat(8),
  headerAgainAt: fc.integer({ min: 2, max: 8 }),
});

test("untidy spellings of a table give the same cells", () => {
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), spelling, (rows, style) => {
    const written = (cell: string) => {
      const padded = style.pads ? ` ${cell}\u00a0` : cell;
      const needsQuotes = style.quotesAll || cell.includes(style.separator) || /["\n]/.test(cell);
      return needsQuotes ? `"${padded.replaceAll('"', '""')}"` : padded;
    };
    const lines = [HEADER, ...rows]
      .toSpliced(style.headerAgainAt, 0, HEADER)
      .toSpliced(style.blankRowAt, 0, ["", "", "", ""])
      .toSpliced(0, 0, [style.title])
      .map((cells) => [...(style.hasMargin ? [""] : []), ...cells, ...Array<string>(style.spareColumns).fill("")])
      .map((cells) => cells.map(written).join(style.separator));
    const text = [...(style.namesSeparator ? [`sep=${style.separator}`] : []), ...lines].join("\n");
    const grid = read(style.mark + text.replaceAll("\n", style.lineEnd));
    expect(grid.header).toEqual(HEADER);
    expect(grid.rows.map(({ cells }) => cells)).toEqual(rows);
  });
  fc.assert(property);
});
