/** A file that is to replace one document, whose sub-type cards, tokens and open sheets count on. */
import { isObject, type JsonObject, setValueAt, valueAt } from "../../../rules/json.ts";
import { phrase, Refusal } from "../../../rules/refusal.ts";
import { asTyped } from "../../forms/values.ts";
import { documentsIn } from "./json-text.ts";
import { type FileReader, readDocument, type ReadDocument } from "./read-file.ts";

/** The stored data of the document that is replaced. */
interface Target {
  type: string;
  img?: string | null | undefined;
  prototypeToken?: object;
}

function typeWords(found: string, wanted: string, { types }: FileReader): { found: string; wanted: string } {
  const labelOf = (type: string): string => `TYPES.${types.get(type)?.documentName ?? "Actor"}.${type}`;
  return { found: labelOf(found), wanted: labelOf(wanted) };
}

/** The actor keeps its token's settings, and the images that the file has none for. */
function withLookOf(target: Target, { source }: ReadDocument, reader: FileReader): JsonObject {
  const { name, type, img = null } = source;
  const stockImage = reader.types.get(type)?.img;
  const prototypeToken = { ...structuredClone(target.prototypeToken), name };
  const tokenImage = valueAt(source, "prototypeToken.texture.src");
  if (tokenImage !== stockImage) setValueAt(prototypeToken, "texture.src", tokenImage);
  return { img: img === stockImage ? (target.img ?? img) : img, prototypeToken };
}

export function readOnto(text: string, target: Target, reader: FileReader): ReadDocument {
  const [data, ...others] = documentsIn(text);
  if (others.length > 0) throw new Refusal("QUATUOR.importFile.several", { total: others.length + 1 });
  const ownType = isObject(data) ? asTyped(data.type) : "";
  if (reader.types.has(ownType) && ownType !== target.type) {
    throw new Refusal("QUATUOR.import.otherType", typeWords(ownType, target.type, reader));
  }
  const read = readDocument(data, reader);
  if (read.tool === undefined) return read;

  const { type } = read.source;
  const words = typeWords(type, target.type, reader);
  // A character and an NPC may store the same, and another tool may not tell them apart.
  if (reader.types.get(type)?.fields !== reader.types.get(target.type)?.fields) {
    throw new Refusal("QUATUOR.import.otherType", words);
  }
  if (type !== target.type)
    read.remarks.unshift({ kind: "guessed", why: phrase("QUATUOR.importFile.keptType", words) });
  return { ...read, source: { ...read.source, ...withLookOf(target, read, reader), type: target.type } };
}
