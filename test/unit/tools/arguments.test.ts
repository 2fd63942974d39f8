import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parseCommand } from "../../../tools/cli/arguments.ts";
import { say } from "../../../tools/cli/messages.ts";

const folder = resolve("/some where");

test.each([
  [[], { action: "preview", port: 30001, fresh: false }],
  [["--port", "8080"], { action: "preview", port: 8080, fresh: false }],
  [["--port=0"], { action: "preview", port: 0, fresh: false }],
  [["--fresh", "--data", folder], { action: "preview", port: 30001, saveFolder: folder, fresh: true }],
  [["--data=~/Mes mondes/été"], expect.objectContaining({ saveFolder: join(homedir(), "Mes mondes/été") })],
  [["--foundry", "~"], { action: "install", dataDir: homedir() }],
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
  [["--foundry", "--port", "80"], "notWithFoundry"],
  [["--foundry", "--fresh"], "notWithFoundry"],
  [["--foundry", "--data", "worlds"], "notWithFoundry"],
  [["--data"], "badData"],
  [["--data="], "badData"],
  [["--data", "--fresh"], "badData"],
  [["--data", "my", "worlds"], "unexpected"],
  [["--fresh=no"], "unexpected"],
])("refuses %j", (args, id) => {
  expect(() => parseCommand(args)).toThrow(expect.objectContaining({ id }));
});

test("speaks French in a French locale only", () => {
  expect(say("noFolder", "$&", { LANG: "fr_BE.UTF-8" })).toBe("Le dossier $& n’existe pas.");
  expect(say("noFolder", "x", { LC_ALL: "C", LANG: "fr_FR" })).toBe("The folder x does not exist.");
});
