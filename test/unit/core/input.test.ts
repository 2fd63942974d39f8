import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folded, withoutSides, parseInteger, parseText } from "../../../src/core/rules/input.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";

function refusalOf(read) {
  try {
    return `accepted ${JSON.stringify(read())}`;
  } catch (error) {
    if (error instanceof Refusal) return error.key.replace("QUATUOR.refuse.", "");
    throw error;
  }
}

describe("whole numbers", () => {
  const read = (typed) => parseInteger("n", typed, -9999, 9999);

  test.each([
    ["2", 2],
    ["+2", 2],
    [" 2 ", 2],
    ["2,0", 2],
    ["2.00", 2],
    ["2,", 2],
    ["007", 7],
    ["-0", 0],
    ["−3", -3],
    ["– 3", -3],
    ["- 3", -3],
    ["１２", 12],
    ["1\u202f200", 1200],
    ["\ufeff4", 4],
    ["", null],
    [" \u00a0", null],
  ])("%j reads as %j", (typed, value) => expect(read(typed)).toBe(value));

  test.each(["2,5", "1,000", "deux", "2d6", "1e3", "0x10", "--2", "1 2", "+", "NaN", "Infinity", "<b>2</b>"])(
    "%j is refused by name",
    (typed) => expect(refusalOf(() => read(typed))).toBe("typedInteger"),
  );

  test("a number past its bounds is refused, not clamped", () => {
    expect(refusalOf(() => read("10000"))).toBe("range");
    expect(refusalOf(() => read("9".repeat(400)))).toBe("range");
  });

  test("any text gives a whole number in bounds, blank or a refusal", () => {
    const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[-+−\d ,.e]{0,6}$/));
    fc.assert(
      fc.property(text, (typed) => {
        expect(refusalOf(() => read(typed))).toMatch(/^(typedInteger|range|accepted -?\d{1,4})$|^accepted null$/);
        if (refusalOf(() => read(typed)) === "accepted null") expect(typed).not.toMatch(/\d/);
      }),
    );
  });
});

describe("numbers of dice", () => {
  test.each([
    ["2D6", "2"],
    [" 2 d 6", "2"],
    ["d6", "1"],
    ["3", "3"],
    ["2d6+1", "2d6+1"],
  ])("%j gives %j", (typed, count) => expect(withoutSides("n", typed, 6)).toBe(count));

  test("dice of another size are refused", () => expect(refusalOf(() => withoutSides("n", "2d10", 6))).toBe("sides"));
});

describe("text", () => {
  test("markup, accents and apostrophes are kept", () => {
    expect(parseText("n", "  <b>E\u0301pe\u0301e d’Aël</b> ", 50)).toBe("<b>Épée d’Aël</b>");
    expect(refusalOf(() => parseText("n", "abc", 2))).toBe("long");
  });

  test("names match whatever their case, accents and apostrophes", () => {
    expect(folded("Armes d’hast")).toBe(folded("ARMES D'HAST"));
    expect(folded("Cœur élevé")).toBe(folded("coeur eleve"));
    expect(folded("Nage")).not.toBe(folded("Rage"));
  });
});
