import { join } from "node:path";
import { readFolder, type Files } from "./files.ts";

const COMMENT = /\{\{~?!--[^]*?--~?\}\}|\{\{~?![^]*?\}\}|<!--[^]*?-->/g;

/** Drops comments and indentation. Line breaks stay, as they separate words and attributes. */
export function stripTemplate(source: string): string {
  return source
    .replace(COMMENT, "")
    .replace(/[ \t\r]*\n[ \t\r\n]*/g, "\n")
    .trim();
}

export function buildTemplates(root: string): Files {
  return new Map(
    [...readFolder(join(root, "templates"))]
      .filter(([path]) => path.endsWith(".hbs"))
      .map(([path, source]) => [`templates/${path}`, Buffer.from(stripTemplate(source.toString()))]),
  );
}
