import { readTexts } from "../../../tools/build/lang.ts";
import { readEntries } from "../../../tools/build/pack-sources.ts";
import { readMentions, type Mentions } from "./mentions.ts";

const placeholders = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
const rootOf = (key: string) => key.replace(/\..*/, "");
const toRegExp = (text: string) => new RegExp(`^${text.replaceAll(".", "\\.").replaceAll("*", "(.+)")}$`);

/** "A.b.c.d" has the stems "A.b" and "A.b.c". */
function stemsOf(key: string) {
  const segments = key.split(".");
  return segments.slice(2).map((_, index) => segments.slice(0, index + 2).join("."));
}

/** Tells whether these files can ask for a key. */
function usageIn(files: Mentions[]) {
  const words = new Set(files.flatMap((file) => [...file.words]));
  const texts = new Set(files.flatMap((file) => file.texts).map((text) => text.replace(/\.$/, "")));
  const patterns = [...texts]
    .filter((text) => text.includes("*") && text.includes(".") && /[a-z]/i.test(text))
    .map((text) => ({ text, regExp: toRegExp(text) }));
  const isSpelt = (part: string) => part.split(/[.-]/).every((word) => words.has(word) || /^\d+$/.test(word));

  function isNamed(key: string, candidates = patterns): boolean {
    if (texts.has(key)) return true;
    return candidates.some(({ text, regExp }) => {
      const parts = regExp.exec(key)?.slice(1);
      // A part that opens the key is its root, as in `${prefix}.field.x`, or another key, as in `${key}.hint`.
      const isHead = (part: string) => !part.includes(".") || (part !== key && isNamed(part));
      return parts?.every((part, index) => (index === 0 && text.startsWith("*") ? isHead(part) : isSpelt(part)));
    });
  }

  // A stem such as "LOSS.trait" is handed to a helper, which adds an id.
  const wholeStems = patterns.filter(({ text }) => !text.endsWith("*"));
  return (key: string) =>
    isNamed(key) ||
    isNamed(key.replace(/\.(one|other)$/, "")) ||
    stemsOf(key).some((stem) => isNamed(stem, wholeStems) && isSpelt(key.slice(stem.length + 1)));
}

function unusedKeys(root: string, keys: string[], files: Mentions[]) {
  const inSource = new Set(files.filter(({ path }) => path.startsWith("src/")).flatMap(({ words }) => [...words]));
  return [...new Set(keys.map(rootOf))].flatMap((prefix) => {
    const own = keys.filter((key) => rootOf(key) === prefix);
    if (prefix === "TYPES") return own.filter((key) => !inSource.has(key.replace(/.*\./, "")));
    const game = prefix.toLowerCase();
    const isUsed = usageIn(files.filter(({ owner }) => prefix === "QUATUOR" || owner === "core" || owner === game));
    const packed = ["items", "actors"]
      .flatMap((kind) => readEntries(root, `packs/${game}/${kind}.yaml`))
      .flatMap(({ slug }) => [`${prefix}.pack.${slug}.name`, `${prefix}.pack.${slug}.text`]);
    const isEntryText = (key: string) => /^\w+\.pack\.\w+\.(name|text)$/.test(key);
    // The text of one of an entry's fields is used as its name is.
    const asName = (key: string) => key.replace(/^(\w+\.pack\.\w+)\.system\..+/, "$1.name");
    const isNeeded = (key: string) =>
      isEntryText(key) ? packed.includes(key) : key === `${prefix}.name` || isUsed(key);
    return own.filter((key) => !isNeeded(asName(key)));
  });
}

function undefinedKeys(keys: string[], files: Mentions[]) {
  const roots = new Set(keys.map(rootOf));
  const known = new Set(keys.flatMap((key) => [key, ...stemsOf(key)]));
  const isKnown = (text: string) => {
    const regExp = toRegExp(text);
    return text.includes("*") ? [...known].some((key) => regExp.test(key)) : known.has(text.replace(/\.$/, ""));
  };
  return files.flatMap(({ path, texts }) =>
    [...new Set(texts)]
      .filter((text) => roots.has(rootOf(text)) && /\../.test(text) && !isKnown(text))
      .map((text) => `${text} (${path})`),
  );
}

/** Everything that is amiss between a project's two languages and its code. */
export function auditLang(root: string) {
  const [en, fr] = [readTexts(root, "en"), readTexts(root, "fr")];
  const keys = [...new Set([...en.keys(), ...fr.keys()])];
  const files = readMentions(root);
  const translated = keys.filter((key) => en.get(key)?.trim() && fr.get(key)?.trim());
  return {
    untranslated: keys.filter((key) => !translated.includes(key)),
    differingPlaceholders: translated.filter((key) => placeholders(en.get(key)!) !== placeholders(fr.get(key)!)),
    undefinedKeys: undefinedKeys(keys, files),
    unusedKeys: unusedKeys(root, keys, files),
  };
}
