import { join } from "node:path";
import Handlebars from "handlebars";
import { readFolder, type Files } from "./files.ts";

const COMMENT = /\{\{~?!--[^]*?--~?\}\}|\{\{~?![^]*?\}\}|<!--[^]*?-->/g;

/** Drops comments and indentation. Line breaks stay, as they separate words and attributes. */
export function stripTemplate(source: string): string {
  return source
    .replace(COMMENT, "")
    .replace(/[ \t\r]*\n[ \t\r\n]*/g, "\n")
    .trim();
}

/** Finds the tags such as `{{sum}}`, which Handlebars reads as a call if any package has a helper of that name. */
class AmbiguousNames extends Handlebars.Visitor {
  readonly found: hbs.AST.PathExpression[] = [];
  /** The names given by `as |name|`, which win over helpers. */
  #locals: string[] = [];

  override Program(program: hbs.AST.Program): void {
    const outer = this.#locals;
    if (Array.isArray(program.blockParams)) this.#locals = [...outer, ...program.blockParams];
    super.Program(program);
    this.#locals = outer;
  }

  override MustacheStatement(tag: hbs.AST.MustacheStatement): void {
    if (this.#isAmbiguous(tag)) this.found.push(tag.path as hbs.AST.PathExpression);
  }

  override BlockStatement(block: hbs.AST.BlockStatement): void {
    if (this.#isAmbiguous(block)) throw new Error(`{{#${block.path.original}}} needs #if, #with or #each`);
    super.BlockStatement(block);
  }

  #isAmbiguous({ path, params, hash }: hbs.AST.MustacheStatement | hbs.AST.BlockStatement): boolean {
    const hasArguments = params.length > 0 || (hash as hbs.AST.Hash | undefined) !== undefined;
    if (hasArguments || path.type !== "PathExpression") return false;
    const { original } = path as hbs.AST.PathExpression;
    return /^@?[\w$-]+$/.test(original) && original !== "this" && !this.#locals.includes(original);
  }
}

/** Writes `{{sum}}` as `{{./sum}}`, and `{{@index}}` as `{{@this.index}}`: no module's helper can stand in for those. */
export function scopeNames(source: string): string {
  const names = new AmbiguousNames();
  names.accept(Handlebars.parse(source));
  const lines = source.split("\n");
  // From the end, so that the places still to edit do not move.
  const places = names.found.map(({ loc, data }) => ({ ...loc.start, data }));
  for (const { line, column, data } of places.toSorted((a, b) => b.column - a.column)) {
    const text = lines[line - 1] ?? "";
    const rest = text.slice(column);
    lines[line - 1] = text.slice(0, column) + (data ? rest.replace("@", "@this.") : `./${rest}`);
  }
  return lines.join("\n");
}

function buildTemplate(path: string, source: string): Buffer {
  try {
    return Buffer.from(scopeNames(stripTemplate(source)));
  } catch (error) {
    throw new Error(`templates/${path}: ${(error as Error).message}`, { cause: error });
  }
}

export function buildTemplates(root: string): Files {
  return new Map(
    [...readFolder(join(root, "templates"))]
      .filter(([path]) => path.endsWith(".hbs"))
      .map(([path, source]) => [`templates/${path}`, buildTemplate(path, source.toString())]),
  );
}
