import { describe, expect, test } from "vitest";
import { readFileText } from "../../../src/core/data/import/file-text.ts";
import { IMPORT_LIMITS } from "../../../src/core/engine/import/limits.ts";
import { read, refusalOf } from "./reading.ts";

const TABLE = "Nom;Dégâts\nÉpée;2d6";

describe("a dropped file", () => {
  test("keeps its accents, with or without Excel's byte-order mark", async () => {
    expect(await readFileText(new File([TABLE], "armes.csv"))).toBe(TABLE);
    expect(await readFileText(new File([`\ufeff${TABLE}`], "armes.csv"))).toBe(TABLE);
  });

  test.each([
    ["armes.csv", Buffer.from(TABLE, "latin1"), "CSV UTF-8"],
    ["armes.txt", Buffer.from(`\ufeff${TABLE}`, "utf16le"), "CSV UTF-8"],
    ["armes.XLSX", Buffer.from("PK"), "Copy its cells"],
    ["armes.ods", Buffer.from("PK"), "Copy its cells"],
    ["livre.pdf", Buffer.from("%PDF-1.7"), "copy the passage"],
    ["armes.csv", Buffer.alloc(IMPORT_LIMITS.bytes + 1), "20 MB"],
  ])("is refused by name, with what to do: %s", async (name, bytes, advice) => {
    const refusal = await refusalOf(() => readFileText(new File([bytes], name)));
    expect(refusal).toContain(name);
    expect(refusal).toContain(advice);
  });

  test("in UTF-16 is refused even when its bytes pass for UTF-8", async () => {
    const text = await readFileText(new File([Buffer.from("Nom;Prix", "utf16le")], "armes.csv"));
    expect(await refusalOf(() => read(text))).toContain("CSV UTF-8");
  });
});

describe("the limits", () => {
  const { characters, lines, rows, columns, cell } = IMPORT_LIMITS;
  const many = (count: number, entry: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => entry(index)).join("\n");

  test.each([
    ["a table", (count: number) => `Nom;Prix\n${many(count, (index) => `Dague ${index};2`)}`],
    ["a list", (count: number) => many(count, (index) => `• Dague n${index}`)],
    ["stat blocks", (count: number) => many(count, () => "Garde\nFOR 6 RÉS 5")],
  ])("let the last row of %s through, and refuse the next", async (_, textOf) => {
    expect(read(textOf(rows)).rows).toHaveLength(rows);
    expect(await refusalOf(() => read(textOf(rows + 1)))).toContain(`${rows} entries`);
  });

  test.each([
    ["million characters", () => "a".repeat(characters + 1)],
    [`${lines} lines`, () => "\n".repeat(lines + 1)],
    [`Line 2 goes past ${columns} columns`, () => `Nom;Prix\nDague${";2".repeat(columns)}`],
    [`line 2 is over ${cell} characters`, () => `Nom;Description\nDague;${"a".repeat(cell + 1)}`],
  ])("say which was passed: %s", async (words, textOf) => {
    expect(await refusalOf(() => read(textOf()))).toContain(words);
  });
});
