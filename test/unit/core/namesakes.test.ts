import { expect, test } from "vitest";
import { type Namesake, numberedName } from "../../../src/core/engine/actors/namesakes.ts";

const seen = (given?: number) => ({ isHidden: false, given });
const hidden = (given?: number) => ({ isHidden: true, given });

function names(tokens: Omit<Namesake, "id">[], isFighting = false): string {
  const namesakes = tokens.map((token, index) => ({ ...token, id: String(index) }));
  return namesakes.map(({ id }) => numberedName("G", id, namesakes, isFighting)).join(", ");
}

test("namesakes are numbered in the order they came, and one alone is not", () => {
  expect(names([seen()])).toBe("G");
  expect(names([hidden()])).toBe("G");
  expect(names([seen(), seen(), seen()])).toBe("G (1), G (2), G (3)");
});

test("a number outlasts the others' deletion, and a newcomer fills no gap", () => {
  expect(names([seen(2)])).toBe("G (2)");
  expect(names([seen(), seen(1), seen(3)])).toBe("G (4), G (1), G (3)");
});

test("what players see is the same with and without hidden namesakes", () => {
  expect(names([hidden(), seen()])).toBe("G (A), G");
  expect(names([seen(), hidden(), seen(), hidden()], true)).toBe("G (1), G (A), G (2), G (B)");
  expect(names(Array.from({ length: 28 }, () => hidden()))).toMatch(/G \(Z\), G \(AA\), G \(AB\)$/);
});

test("hiding one closes its gap before a fight, and moves no number during one", () => {
  expect(names([seen(1), hidden(2), seen(3)])).toBe("G (1), G (A), G (2)");
  expect(names([hidden(1), seen(2)])).toBe("G (A), G");
  expect(names([seen(1), hidden(2), seen(3)], true)).toBe("G (1), G (2), G (3)");
});
