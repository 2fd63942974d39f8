// The usual plugin for this skips imports of types, whose cycles mislead a reader just as much.
import { readFileSync, statSync } from "node:fs";
import ts from "typescript";
import { fromRoot, IMPORT_PATH, importedFile } from "./imports.js";

/** @type {Map<string, { modified: number, imports: string[] }>} */
const known = new Map();

/** @param {string} file */
function importsOf(file) {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  const cached = known.get(file);
  if (cached?.modified === modified) return cached.imports;
  const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
  const imports = importedFiles.flatMap(({ fileName }) => importedFile(file, fileName) ?? []);
  known.set(file, { modified, imports });
  return imports;
}

/**
 * The files that lead from one file to another through their imports, if any do.
 * @param {string} start
 * @param {string} goal
 * @param {Set<string>} visited
 * @returns {string[] | undefined}
 */
function routeOf(start, goal, visited) {
  if (start === goal) return [goal];
  if (visited.has(start)) return undefined;
  visited.add(start);
  for (const next of importsOf(start)) {
    const rest = routeOf(next, goal, visited);
    if (rest) return [start, ...rest];
  }
  return undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export const noCycle = {
  meta: { type: "problem", schema: [], messages: { cycle: "This import leads back here: {{route}}." } },
  create(context) {
    /** @type {Set<string>} */
    const visited = new Set();
    return {
      /** @param {import("estree").Literal} node */
      [IMPORT_PATH](node) {
        const file = importedFile(context.filename, String(node.value));
        const route = file && routeOf(file, context.filename, visited);
        if (route) context.report({ node, messageId: "cycle", data: { route: route.map(fromRoot).join(" → ") } });
      },
    };
  },
};
