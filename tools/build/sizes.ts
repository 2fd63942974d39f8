import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "vite";
import { isStartTemplate } from "../../src/core/engine/template-names.ts";
import { BuildError, listFiles } from "./files.ts";
import { CHUNK_GRAPH } from "./scripts.ts";

/** In bytes: the scripts, styles and templates that load at start, and the archive. The first is what `prophecy-2e` ships for one game. */
export const BUDGET = { code: 547_000, zip: 1_500_000 };

export interface Sizes extends Record<"scripts" | "styles" | "templates" | "code" | "zip", number> {
  /** The game whose start is weighed. */
  game: string;
}

const MAIN = "src/main.ts";
const GAME_UI = /^src\/games\/([^/]+)\/ui\/index\.ts$/;

function readGraph(outDir: string): Manifest {
  return JSON.parse(readFileSync(join(outDir, CHUNK_GRAPH), "utf8")) as Manifest;
}

/** A chunk's file, and those of all that it imports statically. */
function scriptsFrom(graph: Manifest, key: string, found = new Set<string>()): Set<string> {
  const chunk = graph[key];
  if (!chunk) throw new BuildError(`${key} is not a chunk of its own: only import() may name it.`);
  if (found.has(chunk.file)) return found;
  found.add(chunk.file);
  for (const imported of chunk.imports ?? []) scriptsFrom(graph, imported, found);
  return found;
}

/** The scripts, styles and templates that a page fetches on joining a world of this game, as paths in the system. */
export function startFiles(outDir: string, game: string): string[] {
  const graph = readGraph(outDir);
  const scripts = scriptsFrom(graph, `src/games/${game}/ui/index.ts`, scriptsFrom(graph, MAIN));
  const loadsAtStart = (path: string): boolean => {
    const template = /^templates\/(.+)\.hbs$/.exec(path)?.[1];
    return template ? isStartTemplate(template) : path === "quatuor.css" || scripts.has(path);
  };
  return listFiles(join(outDir, "quatuor")).filter(loadsAtStart);
}

function measureGame(outDir: string, game: string): Sizes {
  const files = startFiles(outDir, game);
  const weigh = (extension: string): number =>
    files
      .filter((path) => path.endsWith(extension))
      .reduce((bytes, path) => bytes + statSync(join(outDir, "quatuor", path)).size, 0);
  const [scripts, styles, templates] = [weigh(".js"), weigh(".css"), weigh(".hbs")];
  const zip = statSync(join(outDir, "quatuor.zip")).size;
  return { game, scripts, styles, templates, code: scripts + styles + templates, zip };
}

/** Those of the game with the heaviest start. */
export function measureSizes(outDir: string): Sizes {
  const games = Object.keys(readGraph(outDir)).flatMap((key) => GAME_UI.exec(key)?.[1] ?? []);
  const [heaviest] = games.map((game) => measureGame(outDir, game)).sort((a, b) => b.code - a.code);
  if (!heaviest) throw new BuildError("No game loads its ui/index.ts with import().");
  return heaviest;
}

export function describeSizes({ game, scripts, styles, templates, code, zip }: Sizes): string {
  const kb = (bytes: number): number => Math.ceil(bytes / 1000);
  return (
    `at start (${game}), scripts ${kb(scripts)} + styles ${kb(styles)} + templates ${kb(templates)} = ` +
    `${kb(code)} of ${kb(BUDGET.code)} KB; zip ${kb(zip)} of ${kb(BUDGET.zip)} KB`
  );
}
