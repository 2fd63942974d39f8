import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT } from "../../../tools/build/files.ts";
import { GAME_IDS } from "../../support/games.ts";
import { TEXTS } from "../support/language.ts";

const DOCS = readdirSync(join(CHECKOUT, "docs"), { recursive: true, encoding: "utf8" }).map(
  (name) => `docs/${name.replaceAll("\\", "/")}`,
);
const PAGES = ["README.md", "README.fr.md", ...DOCS.filter((path) => path.endsWith(".md"))];

/** The pages that players and GMs read, which exist in both languages. */
const TRANSLATED = [
  "README",
  "docs/guide",
  "docs/campaign",
  "docs/import",
  "docs/upgrading",
  ...GAME_IDS.map((id) => `docs/games/${id}`),
];

interface Link {
  /** From the root of the checkout. */
  path: string;
  anchor: string | undefined;
}

function proseOf(page: string): string {
  return readFileSync(join(CHECKOUT, page), "utf8").replace(/```[^]*?```/g, "");
}

function headingsOf(page: string): string[] {
  return proseOf(page).match(/^#+ .+/gm) ?? [];
}

/** As GitHub names a heading. */
function anchorOf(heading: string): string {
  const title = heading.replace(/^#+ /, "").toLowerCase();
  return title.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
}

function localLinksOf(page: string): Link[] {
  const targets = [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, target]) => target);
  return targets.map((target) => {
    const [file, anchor] = target.split("#");
    return { path: file ? posix.join(dirname(page), file) : page, anchor };
  });
}

function resolves({ path, anchor }: Link): boolean {
  if (!existsSync(join(CHECKOUT, path))) return false;
  return anchor === undefined || headingsOf(path).map(anchorOf).includes(anchor);
}

test.each(PAGES)("every link and anchor of %s resolves", (page) => {
  expect(localLinksOf(page).filter((link) => !resolves(link))).toEqual([]);
});

test.each(TRANSLATED)("%s has the same sections in both languages, and links to its twin", (name) => {
  const english = `${name}.md`;
  const french = `${name}.fr.md`;
  const outlineOf = (page: string) => headingsOf(page).map((heading) => heading.split(" ")[0]);
  expect(outlineOf(french)).toEqual(outlineOf(english));

  // Its twin is the only page in the other language that a page links to.
  const pathsIn = (page: string) => localLinksOf(page).map(({ path }) => path);
  const isTranslated = (path: string) => TRANSLATED.some((other) => path === `${other}.md`);
  expect(pathsIn(french).filter(isTranslated)).toEqual([english]);
  expect(pathsIn(english).filter((path) => path.endsWith(".fr.md"))).toEqual([french]);
});

test.each(TRANSLATED)("what %s puts in bold is a label of the page's language", (name) => {
  for (const language of ["en", "fr"] as const) {
    const labels = new Set(TEXTS[language].values());
    const page = language === "fr" ? `${name}.fr.md` : `${name}.md`;
    const quoted = [...proseOf(page).matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);
    expect(
      quoted.filter((label) => !labels.has(label)),
      page,
    ).toEqual([]);
  }
});

test("every image is shown by a page", () => {
  const shown = PAGES.flatMap(localLinksOf).map(({ path }) => path);
  expect(DOCS.filter((path) => path.startsWith("docs/images/") && !shown.includes(path))).toEqual([]);
});
