import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { effectSource } from "../../src/core/engine/active-effects/source.ts";
import { EFFECT_SCHEMA } from "../../src/core/engine/active-effects/spec.ts";
import { cleanData } from "../../src/core/rules/field-values.ts";
import { setValueAt } from "../../src/core/rules/json.ts";
import { BuildError } from "./files.ts";
import { resolveIcons } from "./icons.ts";
import { merge, type JsonObject } from "./json.ts";
import { LANGUAGES, requireText, type Texts } from "./lang.ts";
import { readEntries, type Entry } from "./pack-sources.ts";

export interface PackContext {
  root: string;
  game: string;
  /** The French texts, which the packs store. */
  texts: Texts;
}

export type PackDocument = JsonObject & { _id: string; _key: string };

const DISPOSITION = { friendly: 1, hostile: -1 };
const HTML_FORMAT = 1;
const SORT_STEP = 100_000;

/** Worlds link to compendium entries by id, so this recipe must never change. */
export function stableId(...parts: (string | number)[]): string {
  return createHash("sha256").update(parts.join("/")).digest("hex").slice(0, 16);
}

function paragraphs(text = ""): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return (escaped.match(/.+/g) ?? []).map((line) => `<p>${line}</p>`).join("");
}

/** The text at `<entry's key>.system.<path>` is stored at that path. */
function fieldTexts(texts: Texts, entryKey: string): JsonObject {
  const prefix = `${entryKey}.system.`;
  const system = {};
  for (const [key, text] of texts) {
    if (key.startsWith(prefix)) setValueAt(system, key.slice(prefix.length), text);
  }
  return system;
}

function describe({ game, texts }: PackContext, entry: Entry, htmlField: string): JsonObject & { name: string } {
  const text = `${game.toUpperCase()}.pack.${entry.slug}`;
  return {
    name: requireText(texts, `${text}.name`),
    type: entry.type,
    ...(entry.img && { img: resolveIcons(entry.img) }),
    system: {
      [htmlField]: paragraphs(texts.get(`${text}.text`)),
      ...merge(fieldTexts(texts, text), entry.system ?? {}),
    },
    effects: [],
    flags: { quatuor: { text } },
  };
}

/** `key` is the item's own in its pack. An effect with a name gives it as a key of `lang/`. */
function describeItem(context: PackContext, entry: Entry, key: string): JsonObject & { _key: string } {
  const item = describe(context, { ...entry, system: { ...entry.system, slug: entry.slug } }, "description");
  const effects = (entry.effects ?? []).map((spec, index) => {
    const _id = stableId(context.game, entry.slug, "effect", index);
    const _key = `${key.replace("items!", "items.effects!")}.${_id}`;
    return { ...effectSource(_id, cleanData(EFFECT_SCHEMA, spec), item.name), _key };
  });
  return { _key: key, ...item, effects };
}

export function itemDocuments(context: PackContext): PackDocument[] {
  return readEntries(context.root, `packs/${context.game}/items.yaml`).map((entry) => {
    const _id = stableId(context.game, "item", entry.slug);
    return { _id, ...describeItem(context, entry, `!items!${_id}`) };
  });
}

function ownedItems(context: PackContext, actor: Entry, actorId: string, catalogue: Entry[]): PackDocument[] {
  return (actor.items ?? []).map(({ slug, system = {} }, index, all) => {
    const entry = catalogue.find((item) => item.slug === slug);
    if (!entry) {
      throw new BuildError(`packs/${context.game}/actors.yaml: ${actor.slug} owns "${slug}", which items.yaml lacks.`);
    }
    const copy = all.slice(0, index).filter((other) => other.slug === slug).length;
    const _id = stableId(actorId, slug, copy);
    const owned = { ...entry, system: merge(entry.system ?? {}, system) };
    // Skills have no place of their own, so that each user sees them in the order of their language.
    const sort = entry.type.endsWith("Skill") ? 0 : (index + 1) * SORT_STEP;
    return { _id, ...describeItem(context, owned, `!actors.items!${actorId}.${_id}`), sort };
  });
}

/** As the actor stores them: by the id of its first item of each slug. */
function favouritesOf({ game }: PackContext, actor: Entry, actorId: string): JsonObject {
  const favourites: JsonObject = {};
  for (const slug of actor.favourites ?? []) {
    if (!actor.items?.some((item) => item.slug === slug)) {
      throw new BuildError(`packs/${game}/actors.yaml: ${actor.slug} stars "${slug}", which it does not own.`);
    }
    favourites[stableId(actorId, slug, 0)] = true;
  }
  return favourites;
}

export function actorDocuments(context: PackContext): PackDocument[] {
  const catalogue = readEntries(context.root, `packs/${context.game}/items.yaml`);
  return readEntries(context.root, `packs/${context.game}/actors.yaml`).map((entry) => {
    const _id = stableId(context.game, "actor", entry.slug);
    const system = { ...entry.system, ...(entry.favourites && { favourites: favouritesOf(context, entry, _id) }) };
    const actor = describe(context, { ...entry, system }, "notes");
    const isCharacter = entry.type.endsWith("Character");
    const prototypeToken = {
      name: actor.name,
      actorLink: isCharacter,
      sight: { enabled: isCharacter },
      disposition: isCharacter ? DISPOSITION.friendly : DISPOSITION.hostile,
      ...(entry.img && { texture: { src: resolveIcons(entry.img) } }),
    };
    return { _id, _key: `!actors!${_id}`, ...actor, prototypeToken, items: ownedItems(context, entry, _id, catalogue) };
  });
}

/** One journal entry a language, of one page. */
export function guideDocuments({ root, game }: PackContext): PackDocument[] {
  return LANGUAGES.map((language) => {
    const path = `packs/${game}/guide.${language}.html`;
    const [, name, body] = /^<h1>(.+?)<\/h1>([^]*)/.exec(readFileSync(join(root, path), "utf8")) ?? [];
    if (name === undefined || body === undefined) throw new BuildError(`${path} must start with <h1>Title</h1>.`);
    const _id = stableId(game, "guide", language);
    const pageId = stableId(_id, "page");
    const text = { format: HTML_FORMAT, content: resolveIcons(body.trim()) };
    const page = { _id: pageId, _key: `!journal.pages!${_id}.${pageId}`, name, type: "text", text };
    return { _id, _key: `!journal!${_id}`, name, pages: [page], flags: { quatuor: { language } } };
  });
}
