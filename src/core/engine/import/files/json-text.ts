/** The text of a JSON file becomes its documents, or is refused. */
import { valueAt } from "../../../rules/json.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { checkTextSize } from "../limits.ts";

/** Far above real use. `list` holds for any list in a file, and `items` and `effects` for those of one document. */
export const FILE_LIMITS = { depth: 50, documents: 500, items: 2000, effects: 500, list: 20_000 } as const;

/** A string, with the colon that makes it a key, or a bracket. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;

/** A table may start with a bracket too: "[Armes]". JSON under a comment or a code fence is refused as JSON. */
export function looksLikeJson(text: string): boolean {
  return /^\s*(?:(?:```|\/\/).*[\r\n]\s*)?(?:\{|\[\s*[{[\]])/.test(text);
}

export function requireAtMost(name: string, count: number, max: number): void {
  if (count > max) throw new Refusal("QUATUOR.importFile.tooMany", { name, max });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw error instanceof SyntaxError ? new Refusal("QUATUOR.refuse.importJson", { reason: error.message }) : error;
  }
}

/** `JSON.parse` takes any depth, and of a key written twice it keeps the last without a word. */
function checkStructure(json: string): void {
  const open: Set<unknown>[] = [];
  for (const { 0: token, 1: quoted, 2: colon, index } of json.matchAll(TOKEN)) {
    if (token === "{" || token === "[") open.push(new Set());
    else if (quoted === undefined) open.pop();
    if (open.length > FILE_LIMITS.depth) throw new Refusal("QUATUOR.importFile.tooDeep", { max: FILE_LIMITS.depth });
    if (quoted === undefined || colon === undefined) continue;
    const key = parse(quoted);
    if (open.at(-1)?.has(key)) {
      const line = json.slice(0, index).split("\n").length;
      throw new Refusal("QUATUOR.importFile.repeatedKey", { name: quoted.slice(0, 60), line });
    }
    open.at(-1)?.add(key);
  }
}

function checkLists(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) requireAtMost(name, value.length, FILE_LIMITS.list);
  for (const [key, part] of Object.entries(value)) checkLists(part, Array.isArray(value) ? name : key);
}

/** One document, a list of them, or the `characters` of a Roll20 campaign. */
export function documentsIn(text: string): unknown[] {
  checkTextSize(text);
  const data = parse(text.trim());
  checkStructure(text);
  const listed = valueAt(data, "characters") ?? data;
  const documents: unknown[] = Array.isArray(listed) ? listed : [data];
  if (documents.length === 0) throw new Refusal("QUATUOR.importFile.empty");
  requireAtMost("QUATUOR.importFile.file", documents.length, FILE_LIMITS.documents);
  checkLists(documents, "QUATUOR.importFile.file");
  return documents;
}
