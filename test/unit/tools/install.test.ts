import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { listFiles } from "../../../tools/build/files.ts";
import { findSystemsFolder } from "../../../tools/cli/data-folder.ts";
import { install } from "../../../tools/cli/install.ts";
import { scratch } from "./scratch.ts";

// Lets a test make one call fail, as a locked or read-only folder would, even when it runs as root.
vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync), mkdtempSync: vi.fn(real.mkdtempSync) };
});

const refusal = (id: string) => expect.objectContaining({ id });
const failWith = (code: string) => () => {
  throw Object.assign(new Error(code), { code });
};
const built = () => scratch({ "system.json": { id: "quatuor" }, "quatuor.js": "new" });
const earlier = { "quatuor/system.json": { id: "quatuor" }, "quatuor/old.js": "old" };

describe("finding the data folder", () => {
  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["win32", "AppData/Local/FoundryVTT"],
  ] as const)("on %s, in %s", (platform, folder) => {
    const home = scratch({ [`${folder}/Data/`]: "" });
    expect(findSystemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, folder, "Data/systems"));
  });

  test.each([
    ["linux", "XDG_DATA_HOME"],
    ["win32", "LOCALAPPDATA"],
  ] as const)("on %s, under %s", (platform, variable) => {
    const parent = scratch({ "FoundryVTT/Data/": "" });
    const computer = { platform, home: scratch(), env: { [variable]: parent } };
    expect(findSystemsFolder(undefined, computer)).toBe(join(parent, "FoundryVTT/Data/systems"));
  });

  const withOptions = (options: string | object) => {
    const parent = scratch({ "FoundryVTT/Config/options.json": options, "FoundryVTT/Data/": "" });
    return findSystemsFolder(undefined, { platform: "win32", home: parent, env: { LOCALAPPDATA: parent } });
  };

  test("follows dataPath rather than the Data left behind", () => {
    const moved = scratch({ "Data/": "" });
    expect(withOptions({ dataPath: moved })).toBe(join(moved, "Data/systems"));
    expect(withOptions({ dataPath: null })).toMatch(/FoundryVTT.Data.systems$/);
  });

  test("does not guess when dataPath is gone or the options are broken", () => {
    expect(() => withOptions({ dataPath: join(scratch(), "unplugged") })).toThrow(refusal("noFolder"));
    expect(() => withOptions("{")).toThrow(refusal("badOptions"));
  });

  test("says where it looked", () => {
    const home = scratch();
    expect(() => findSystemsFolder(undefined, { platform: "darwin", home, env: {} })).toThrow(join(home, "Library"));
  });

  test("accepts the user data folder, its Data or its systems, and nothing else", () => {
    const root = scratch({ "Data/systems/": "", "Data/worlds/": "" });
    for (const path of ["", "Data", "Data/systems"]) {
      expect(findSystemsFolder(join(root, path))).toBe(join(root, "Data/systems"));
    }
    expect(() => findSystemsFolder(join(root, "Data/worlds"))).toThrow(refusal("notData"));
    expect(() => findSystemsFolder(join(root, "typo"))).toThrow(refusal("noFolder"));
  });
});

describe("installing", () => {
  test("creates the systems folder and touches no world", () => {
    const data = scratch({ "worlds/mine/world.json": "{}" });
    install(built(), join(data, "systems"));
    expect(listFiles(data)).toEqual([
      "systems/quatuor/quatuor.js",
      "systems/quatuor/system.json",
      "worlds/mine/world.json",
    ]);
  });

  test("replaces the whole of an earlier Quatuor, and no other system", () => {
    const systems = scratch({ ...earlier, "other/system.json": "{}" });
    install(built(), systems);
    expect(listFiles(systems)).toEqual(["other/system.json", "quatuor/quatuor.js", "quatuor/system.json"]);
    expect(fs.readdirSync(systems).sort()).toEqual(["other", "quatuor"]);
  });

  test.each([
    ["another system", { "quatuor/system.json": { id: "other" } }],
    ["someone's files", { "quatuor/notes.txt": "mine" }],
    ["a checkout", { ...earlier, "quatuor/.git/HEAD": "ref" }],
    ["a file", { quatuor: "mine" }],
  ])("leaves %s alone", (_, files) => {
    const systems = scratch(files);
    expect(() => install(built(), systems)).toThrow(refusal("notOurs"));
    expect(listFiles(systems)).toEqual(Object.keys(files).sort());
  });

  test("replaces a link without emptying what it points to", () => {
    const [linked, systems] = [built(), scratch()];
    const target = install(linked, systems, "link");
    expect(fs.realpathSync(target)).toBe(fs.realpathSync(linked));
    install(linked, systems);
    expect(fs.lstatSync(target).isDirectory()).toBe(true);
    expect(listFiles(linked)).toEqual(["quatuor.js", "system.json"]);
  });

  test("explains a read-only folder", () => {
    const [source, systems] = [built(), scratch(earlier)];
    vi.mocked(fs.mkdtempSync).mockImplementationOnce(failWith("EROFS"));
    expect(() => install(source, systems)).toThrow(`${systems} (EROFS)`);
  });

  test("puts the earlier Quatuor back when the swap fails half way", () => {
    const systems = scratch(earlier);
    const rename = vi.mocked(fs.renameSync);
    rename.mockImplementationOnce(rename.getMockImplementation()!).mockImplementationOnce(failWith("EBUSY"));
    expect(() => install(built(), systems)).toThrow(refusal("cannotWrite"));
    expect(listFiles(systems)).toEqual(["quatuor/old.js", "quatuor/system.json"]);
  });
});
