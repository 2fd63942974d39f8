import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { CHECKOUT, listFiles, readFolder } from "../../../tools/build/files.ts";
import { buildManifest } from "../../../tools/build/manifest.ts";
import { build } from "../../../tools/build/system.ts";
import { archiveFaults, releaseUrls } from "../../../tools/release/checks.ts";
import { scratch } from "./scratch.ts";

const lang = {
  TYPES: { Actor: { toyCharacter: "PJ", toyNpc: "PNJ" }, Item: { toyGear: "Objet" }, ChatMessage: { toyTest: "Test" } },
  TOY: {
    name: "Jouet",
    folder: { toyGear: "Objets", toyCharacter: "Héros", toyNpc: "Figurants" },
    pack: { rope: { name: "Corde", text: "1 < 2\nFin" }, ada: { name: "Ada" }, rat: { name: "Rat" } },
  },
};

const project = (changes = {}) =>
  scratch({
    "package.json": { version: "2.3.4", type: "module" },
    "system.json": readFileSync(join(CHECKOUT, "system.json"), "utf8"),
    LICENSE: "MIT",
    "src/rules.ts": `export const table = ["only once"];`,
    "src/main.ts": `import { table } from "./rules.ts"; class ToyRoll {} console.log(ToyRoll.name, table[0]);`,
    "styles/aaa/theme.css": ".game { color: red; }",
    "styles/aaa/sheet.css": ".sheet { color: red; }",
    "styles/core/base.css": `.core { .in { color: red; } }
      @font-face { src: url("@fontsource/cinzel/files/cinzel-latin-400-normal.woff2"); }`,
    "templates/toy/a.hbs": "{{!-- a {{note}} --}}\n<p\n    class='a'>\n    {{! b }}one\n    two<!-- c -->\n</p>\n",
    "lang/toy/en.json": lang,
    "lang/toy/fr.json": lang,
    "packs/toy/items.yaml": `- { slug: rope, type: toyGear, img: "icon:rope-coil", system: { size: { a: 1, b: 2 } } }`,
    "packs/toy/actors.yaml": [
      { slug: "ada", type: "toyCharacter", items: [{ slug: "rope", system: { size: { b: 3 } } }, { slug: "rope" }] },
      { slug: "rat", type: "toyNpc" },
    ],
    "packs/toy/guide.en.html": "<h1>How to play</h1>\n<p>Roll.</p>",
    "packs/toy/guide.fr.html": "<h1>Jouer</h1>\n<p>Lancez.</p>",
    ...changes,
  });

async function readPack(systemDir: string, name: string, kind: "entries" | "folders" = "entries") {
  const out = scratch();
  await extractPack(join(systemDir, "packs", name), out);
  const documents = [...readFolder(out).values()].map((content) => JSON.parse(content.toString()));
  return documents.filter(({ _key }) => _key.startsWith("!folders!") === (kind === "folders"));
}

describe("the manifest", () => {
  test("takes its version, sub-types and packs from the sources", () => {
    const manifest: any = buildManifest(project());
    expect(manifest.version).toBe("2.3.4");
    expect(manifest.documentTypes).toEqual({
      Actor: { toyCharacter: { htmlFields: ["notes"] }, toyNpc: { htmlFields: ["notes"] } },
      Item: { toyGear: { htmlFields: ["description"] } },
      ChatMessage: { toyTest: {} },
    });
    expect(manifest.packs.map((pack: any) => [pack.path, pack.type, pack.ownership.PLAYER])).toEqual([
      ["packs/toy-items", "Item", "OBSERVER"],
      ["packs/toy-actors", "Actor", "NONE"],
      ["packs/toy-guide", "JournalEntry", "OBSERVER"],
    ]);
    expect(manifest.packFolders).toMatchObject([{ name: "Jouet", packs: ["toy-items", "toy-actors", "toy-guide"] }]);
  });

  test("has URLs only in a release, whose tag must match the version", () => {
    expect(JSON.stringify(buildManifest(project()))).not.toContain("http");
    const env = { GITHUB_SERVER_URL: "https://example.test", GITHUB_REPOSITORY: "a/b", GITHUB_REF_NAME: "v2.3.4" };
    expect(releaseUrls("2.3.4", env)).toEqual({
      url: "https://example.test/a/b",
      manifest: "https://example.test/a/b/releases/latest/download/system.json",
      download: "https://example.test/a/b/releases/download/v2.3.4/quatuor.zip",
    });
    expect(() => releaseUrls("2.3.5", env)).toThrow("does not match");
    expect(() => releaseUrls("2.3.4", {})).toThrow("GITHUB_REPOSITORY");
  });
});

describe("the build", () => {
  test("minifies, keeping class names, CSS nesting and one copy of the rules", async () => {
    const { systemDir } = await build({ root: project() });
    const files = readFolder(systemDir);
    expect(execFileSync(process.execPath, [join(systemDir, "quatuor.js")]).toString()).toBe("ToyRoll only once\n");
    expect([...files.values()].filter((content) => content.includes("only once"))).toHaveLength(1);
    expect(String(files.get("quatuor.css"))).toBe(
      ".core{& .in{color:red}}@font-face{src:url(fonts/cinzel-latin-400-normal.woff2)}.game{color:red}",
    );
    expect(String(files.get("windows.css"))).toBe("@layer system{.sheet{color:red}}");
    expect(files.has("fonts/cinzel-latin-400-normal.woff2")).toBe(true);
    expect(String(files.get("THIRD-PARTY-NOTICES.txt"))).toContain("The Cinzel Project Authors");
    expect(String(files.get("templates/toy/a.hbs"))).toBe("<p\nclass='a'>\none\ntwo\n</p>");
  });

  test("compiles packs that read back whole, under ids that never change", async () => {
    const { systemDir } = await build({ root: project() });
    const [rope] = await readPack(systemDir, "toy-items");
    expect(rope).toMatchObject({
      _id: "badaed210965dbbc",
      name: "Corde",
      img: "systems/quatuor/icons/rope-coil.svg",
      system: { slug: "rope", description: "<p>1 &lt; 2</p><p>Fin</p>" },
    });
    expect(listFiles(join(systemDir, "icons"))).toEqual(["rope-coil.svg"]);
    const [ada, rat] = await readPack(systemDir, "toy-actors");
    expect([ada.prototypeToken.actorLink, rat.prototypeToken.actorLink]).toEqual([true, false]);
    expect(ada.items).toMatchObject([
      { system: { size: { a: 1, b: 3 } }, flags: { quatuor: { text: "TOY.pack.rope" } } },
      { system: { size: { a: 1, b: 2 } } },
    ]);
    expect(await readPack(systemDir, "toy-items", "folders")).toMatchObject([{ _id: rope.folder, type: "Item" }]);
    expect(await readPack(systemDir, "toy-actors", "folders")).toMatchObject([
      { _id: rat.folder, name: "Figurants", type: "Actor" },
      { _id: ada.folder, name: "Héros", type: "Actor" },
    ]);
    const guides = await readPack(systemDir, "toy-guide");
    expect(guides.map(({ pages }) => pages[0].text.content)).toEqual(["<p>Roll.</p>", "<p>Lancez.</p>"]);
  });

  test("sees through its cache, and removes what no source makes any more", async () => {
    const root = project();
    await build({ root });
    writeFileSync(join(root, "lang/toy/fr.json"), JSON.stringify(lang).replace("Corde", "Filin"));
    writeFileSync(join(root, "src/rules.ts"), `export const table = ["changed"];`);
    rmSync(join(root, "templates"), { recursive: true });
    const { systemDir } = await build({ root });
    expect(await readPack(systemDir, "toy-items")).toMatchObject([{ name: "Filin" }]);
    expect(execFileSync(process.execPath, [join(systemDir, "quatuor.js")]).toString()).toContain("changed");
    expect(listFiles(join(systemDir, "templates"))).toEqual([]);
  });

  test.each([
    [{ "src/more.ts": `"icon:no-such-thing"` }, 'src/more.ts: @iconify-json/game-icons has no icon "no-such-thing"'],
    [{ "lang/zzz/fr.json": { TOY: { name: "Bis" } } }, "lang/zzz/fr.json defines TOY.name"],
    [{ "packs/toy/actors.yaml": [{ slug: "ada", type: "a", items: [{ slug: "hat" }] }] }, 'ada owns "hat"'],
    [{ "packs/toy/actors.yaml": [{ slug: "ada", type: "a", favourites: ["rope"] }] }, 'ada stars "rope"'],
    [{ "packs/toy/actors.yaml": [{ slug: "bob", type: "a" }] }, "TOY.pack.bob.name"],
    [{ "packs/toy/actors.yaml": [{ slug: "ada", type: "a", sytem: {} }] }, 'unknown key "sytem"'],
    [{ "packs/toy/actors.yaml": Array(2).fill({ slug: "ada", type: "a" }) }, "used twice"],
    [{ "styles/aaa/a.css": "a {}\n..b {}" }, "styles/aaa/a.css:2"],
  ])("stops on %j", async (changes, message) => {
    const root = project(changes);
    await expect(build({ root })).rejects.toThrow(message);
    expect(listFiles(join(root, "dist"))).toEqual([]);
  });

  test("makes an archive that passes the release's check, which a damaged one fails", async () => {
    const { systemDir, zip } = await build({ root: project(), outDir: scratch() });
    const manifest = readFileSync(join(systemDir, "system.json"), "utf8");
    expect(archiveFaults(readFileSync(zip), manifest)).toEqual([]);
    const { "quatuor.js": script, ...rest } = unzipSync(readFileSync(zip));
    expect(archiveFaults(zipSync({ ...rest, "template.json": script! }), `${manifest} `)).toEqual([
      "system.json is not the published one",
      "quatuor.js is missing or empty",
      "template.json must not be shipped",
    ]);
  });
});
