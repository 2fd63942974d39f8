import { dirname, relative, resolve, sep } from "node:path";

/** @type {(path: string) => string | undefined} */
const gameOf = (path) => /^src\/games\/([^/]+)\//.exec(path)?.[1];
/** @type {(path: string) => boolean} */
const isCore = (path) => path.startsWith("src/core/");
/** @type {(path: string) => boolean} */
const isPure = (path) => /^src\/(.+\/)?rules(\/|\.ts$)/.test(path);

/**
 * The arrow that an import breaks, if any.
 * @param {string} from The importing file, from the project's root.
 * @param {string | undefined} to The imported file, or nothing for a package.
 * @returns {string | undefined}
 */
function brokenArrow(from, to) {
  if (to === undefined) return isPure(from) ? "pure" : undefined;
  if (!to.startsWith("src/")) return "outside";
  if (isCore(from) && !isCore(to)) return "core";
  if (gameOf(from) && !isCore(to) && gameOf(to) !== gameOf(from)) return "game";
  return isPure(from) && !isPure(to) ? "pure" : undefined;
}

/** @type {import("eslint").Rule.RuleModule} */
export const importArrows = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      outside: "src/ imports nothing from the rest of the project.",
      core: "The core knows no game: it imports only src/core.",
      game: "A game imports only itself and src/core.",
      pure: "Rules are pure: they import only from rules/ folders.",
      handlebars: "Handlebars is Foundry's at run time: use the global.",
    },
  },
  create(context) {
    /** @type {(file: string) => string} */
    const fromRoot = (file) => relative(resolve(import.meta.dirname, "../.."), file).replaceAll(sep, "/");
    return {
      /** @param {import("estree").Literal} node */
      ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType) > Literal.source"(
        node,
      ) {
        const source = String(node.value);
        const to = source.startsWith(".") ? fromRoot(resolve(dirname(context.filename), source)) : undefined;
        const messageId = /^handlebars(\/|$)/.test(source) ? "handlebars" : brokenArrow(fromRoot(context.filename), to);
        if (messageId) context.report({ node, messageId });
      },
    };
  },
};
