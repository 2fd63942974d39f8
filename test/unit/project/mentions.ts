import { join } from "node:path";
import ts from "typescript";
import { readFolder } from "../../../tools/build/files.ts";
import { stripTemplate } from "../../../tools/build/templates.ts";

/** What one file says, comments aside. */
export interface Mentions {
  path: string;
  /** The game that the file belongs to, or "core". */
  owner: string;
  /** Texts that could be keys. Each part worked out at run time is written `*`. */
  texts: string[];
  words: Set<string>;
}

const KEY_LIKE = /^[\w.*-]+$/;

function readScript(path: string, code: string) {
  const texts: string[] = [];
  const names: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isImportDeclaration(node)) return;
    if (ts.isStringLiteralLike(node)) texts.push(node.text);
    if (ts.isIdentifier(node)) names.push(node.text);
    if (ts.isTemplateExpression(node)) {
      texts.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("*"));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, code, ts.ScriptTarget.Latest));
  return { texts, prose: [...texts, ...names].join(" ") };
}

function readTemplate(source: string) {
  const prose = stripTemplate(source);
  const texts: string[] = [];
  const argument = /"[^"]*"|'[^']*'|\([^()]*\)|[^\s()}]+/g;
  const isQuoted = (text: string) => /^["']/.test(text);
  const rest = prose.replace(/[({]concat\s((?:\([^()]*\)|[^()}])*)/g, (_, list: string) => {
    texts.push((list.match(argument) ?? []).map((each) => (isQuoted(each) ? each.slice(1, -1) : "*")).join(""));
    return list.replace(argument, (each) => (isQuoted(each) ? "" : each));
  });
  texts.push(...(rest.match(/(?<=["'])[\w.-]+(?=["'])/g) ?? []));
  return { texts, prose };
}

export function readMentions(root: string): Mentions[] {
  return ["src", "templates", "packs"].flatMap((folder) =>
    [...readFolder(join(root, folder))].flatMap(([file, content]) => {
      const path = `${folder}/${file}`;
      const owner = /^(?:src\/games|templates|packs)\/([^/]+)\//.exec(path)?.[1] ?? "core";
      const source = content.toString();
      if (path.endsWith(".html")) return [];
      const { texts, prose } = path.endsWith(".ts")
        ? readScript(path, source)
        : path.endsWith(".hbs")
          ? readTemplate(source)
          : { texts: [], prose: source };
      return { path, owner, texts: texts.filter((text) => KEY_LIKE.test(text)), words: new Set(prose.match(/\w+/g)) };
    }),
  );
}
