import { ESLint } from "eslint";
import { expect, test, vi } from "vitest";

vi.stubEnv("LINT", "quick");
const eslint = new ESLint();

async function complaints(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ messageId, message }) => messageId ?? message);
}

test.each([
  ["src/core/a.ts", 'import "../games/loss/index.ts";', "core"],
  ["src/core/a.ts", 'export type { A } from "../games/index.ts";', "core"],
  ["src/core/a.ts", 'export type A = import("../rules.ts").A;', "core"],
  ["src/games/loss/ui/a.ts", 'export * from "../../nadir/roll.ts";', "game"],
  ["src/games/loss/a.ts", 'await import("../fifth/index.ts");', "game"],
  ["src/games/loss/rules/a.ts", 'import "../roll.ts";', "pure"],
  ["src/games/loss/rules/a.ts", 'import "../../../core/cards/card.ts";', "pure"],
  ["src/core/rules/a.ts", 'import "morphdom";', "pure"],
  ["src/rules.ts", 'import "./games/loss/index.ts";', "pure"],
  ["src/games/loss/rules/a.ts", "export const user = game.user;", "undef"],
  ["src/core/rules/a.ts", "export const page = document.body;", "undef"],
  ["src/core/rules/a.ts", "export type A = HTMLElement;", "undef"],
  ["src/core/rules/a.ts", "export const all = globalThis;", "defaultMessage"],
  ["src/main.ts", 'import "../tools/host/client/main.ts";', "outside"],
  ["src/core/a.ts", 'import "handlebars";', "handlebars"],
  ["src/core/a.ts", "export function one() { return 1; }", "missingReturnType"],
  ["tools/a.ts", "export type A = any;", "unexpectedAny"],
  ["src/core/a.ts", "/* eslint-disable */", "bare"],
  ["test/a.ts", "// eslint-disable-next-line no-debugger\ndebugger;", "bare"],
])("%s may not hold %s", async (file, code, complaint) => {
  expect(await complaints(file, code)).toEqual([complaint]);
});

test.each([
  ["src/main.ts", 'import "./games/loss/index.ts";'],
  ["src/rules.ts", 'export * as loss from "./games/loss/rules/index.ts";'],
  ["src/games/loss/ui/a.ts", 'import "../../../core/ui/sheet.ts"; import "../rules/test.ts"; game.user?.can();'],
  ["src/games/loss/rules/a.ts", 'import "../../../core/rules/odds.ts"; export const a = new Map<1, Partial<Date>>();'],
  ["test/a.ts", "// eslint-disable-next-line no-debugger -- a reason\ndebugger;"],
])("%s may hold %s", async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});
