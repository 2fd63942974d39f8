import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parseCommand } from "../../../tools/cli/arguments.ts";
import { say } from "../../../tools/cli/messages.ts";

const folder = resolve("/some where");

test.each([
  [[], { action: "preview", port: 30001 }],
  [["--port", "8080"], { action: "preview", port: 8080 }],
  [["--port=0"], { action: "preview", port: 0 }],
  [["--foundry"], { action: "install", dataDir: undefined }],
  [["--foundry", folder], { action: "install", dataDir: folder }],
  [[`--foundry=${folder}`], { action: "install", dataDir: folder }],
  [["--foundry", "-h"], { action: "help" }],
  [["--version"], { action: "version" }],
])("reads %j", (args, command) => {
  expect(parseCommand(args)).toEqual(command);
});

test.each([
  [["--port"], "badPort"],
  [["--port", "65536"], "badPort"],
  [["--port", "80.5"], "badPort"],
  [["--port", "-1"], "badPort"],
  [["--prot", "80"], "unexpected"],
  [["folder"], "unexpected"],
  [["--foundry", "one", "two"], "unexpected"],
  [["--foundry", "--port", "80"], "portWithFoundry"],
])("refuses %j", (args, id) => {
  expect(() => parseCommand(args)).toThrow(expect.objectContaining({ id }));
});

test("speaks French in a French locale only", () => {
  expect(say("noFolder", "$&", { LANG: "fr_BE.UTF-8" })).toBe("Le dossier $& n’existe pas.");
  expect(say("noFolder", "x", { LC_ALL: "C", LANG: "fr_FR" })).toBe("The folder x does not exist.");
});
