import { dirname, relative, resolve, sep } from "node:path";

/** Selects the path of every kind of import, those of types included. */
export const IMPORT_PATH =
  ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType) > Literal.source";

/**
 * The absolute path of the file that an import names; nothing for a package.
 * @param {string} importer
 * @param {string} source
 */
export function importedFile(importer, source) {
  return source.startsWith(".") ? resolve(dirname(importer), source) : undefined;
}

/** @param {string} file */
export function fromRoot(file) {
  return relative(resolve(import.meta.dirname, "../.."), file).replaceAll(sep, "/");
}
