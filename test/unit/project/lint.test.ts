import { ESLint } from "eslint";
import { expect, test, vi } from "vitest";

vi.stubEnv("LINT", "quick");
const eslint = new ESLint();

async function complaints(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ messageId, message }) => messageId ?? message);
}

test.each([
  ["src/core/app/a.ts", 'import "../../games/loss/index.ts";', "core"],
  ["src/core/app/a.ts", 'export type { A } from "../../games/index.ts";', "core"],
  ["src/core/app/a.ts", 'export type A = import("../../rules.ts").A;', "core"],
  ["src/games/loss/ui/a.ts", 'export * from "../../nadir/roll.ts";', "game"],
  ["src/games/loss/ui/a.ts", 'await import("../../fifth/index.ts");', "game"],
  ["src/games/loss/rules/a.ts", 'import "../roll.ts";', "upward"],
  ["src/games/loss/rules/a.ts", 'import "../../../core/engine/index.ts";', "upward"],
  ["src/games/loss/cards/a.ts", 'import "../data/actor.ts";', "upward"],
  ["src/games/loss/cards/a.ts", 'import "../../../core/foundry/index.ts";', "upward"],
  ["src/games/loss/data/a.ts", 'import "../ui/sheet.ts";', "upward"],
  ["src/games/loss/ui/a.ts", 'import "../../../core/sync/relay.ts";', "upward"],
  ["src/games/loss/cards/a.ts", 'import "../../../core/engine/world.ts";', "entry"],
  ["src/games/loss/a.ts", "export {};", "unplaced"],
  ["src/core/cards/a.ts", "export {};", "unplaced"],
  ["src/core/rules/a.ts", 'import "../engine/world.ts";', "upward"],
  ["src/core/engine/a.ts", 'import "../foundry/socket.ts";', "upward"],
  ["src/core/data/a.ts", 'import "../sync/relay.ts";', "upward"],
  ["src/core/sync/a.ts", 'import "../ui/client.ts";', "upward"],
  ["src/core/engine/world.ts", 'import "./cards/chain.ts";', "cycle"],
  ["src/core/engine/cards/card.ts", 'export type { CardKind } from "./kind.ts";', "cycle"],
  ["src/core/engine/a.ts", "export const user = game.user;", "undef"],
  ["src/games/loss/cards/a.ts", "export type A = Actor;", "undef"],
  ["src/games/loss/cards/a.ts", 'import "morphdom";', "pure"],
  ["src/core/rules/a.ts", 'import "morphdom";', "pure"],
  ["src/rules.ts", 'import "./games/loss/index.ts";', "pure"],
  ["src/games/loss/rules/a.ts", "export const user = game.user;", "undef"],
  ["src/core/rules/a.ts", "export const page = document.body;", "undef"],
  ["src/core/rules/a.ts", "export type A = HTMLElement;", "undef"],
  ["src/core/rules/a.ts", "export const all = globalThis;", "defaultMessage"],
  ["src/main.ts", 'import "../tools/host/client/main.ts";', "outside"],
  ["src/core/app/a.ts", 'import "handlebars";', "handlebars"],
  ["src/core/app/a.ts", "export function one() { return 1; }", "missingReturnType"],
  ["tools/a.ts", "export type A = any;", "unexpectedAny"],
  ["src/core/app/a.ts", "/* eslint-disable */", "bare"],
  ["test/a.ts", "// eslint-disable-next-line no-debugger\ndebugger;", "bare"],
])("%s may not hold %s", async (file, code, complaint) => {
  expect(await complaints(file, code)).toEqual([complaint]);
});

test.each([
  ["src/main.ts", 'import "./games/loss/index.ts";'],
  ["src/rules.ts", 'export * as loss from "./games/loss/rules/index.ts";'],
  ["src/games/loss/ui/a.ts", 'import "../../../core/ui/index.ts"; import "../rules/test.ts"; game.user?.can();'],
  ["src/games/loss/rules/a.ts", 'import "../../../core/rules/index.ts"; export const a = new Map<1, Partial<Date>>();'],
  ["test/a.ts", "// eslint-disable-next-line no-debugger -- a reason\ndebugger;"],
])("%s may hold %s", async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});
