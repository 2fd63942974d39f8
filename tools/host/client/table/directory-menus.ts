import { ask, DialogV2 } from "../applications/dialog.ts";
import { h, labelled, select } from "../base/dom.ts";
import { game } from "../base/state.ts";
import type { Document } from "../documents/document.ts";
import type { CompendiumCollection } from "../documents/pack.ts";
import { command } from "./command-words.ts";
import type { MenuEntry } from "./context-menu.ts";
import { exportData, importData } from "./data-commands.ts";
import { t } from "./strings.ts";

const OWNERSHIP_LEVELS = ["none", "limited", "observer", "owner"] as const;

function showArtwork({ name, img }: Document): Promise<unknown> {
  const content = h("div", {}, h("img", { src: String(img), alt: name, width: 240 }));
  return DialogV2.prompt({ window: { title: name }, content });
}

async function configureOwnership(entry: Document): Promise<void> {
  const levels = OWNERSHIP_LEVELS.map((word, level): [string, string] => [String(level), command(word)]);
  const menus = game.users.players.map((user) =>
    labelled(user.name, select({ name: user.id }, levels, entry.getUserLevel(user))),
  );
  const answer = await ask(entry.name, ...menus);
  if (!answer) return;
  const chosen = Object.fromEntries(Object.entries(answer).map(([id, level]) => [id, Number(level)]));
  await entry.update({ ownership: { ...entry.ownership, ...chosen } }, { diff: false, recursive: false });
}

function duplicate(entry: Document): Promise<unknown> {
  const Class = entry.constructor as typeof Document;
  return Class.create({ ...entry.toObject(), name: `${entry.name} (${command("copy")})` });
}

/** The context menu of an actor or an item, in its directory or in a compendium. */
export function entryMenu(entry: Document): MenuEntry[] {
  const { isGM } = game.user;
  const pack = game.packs.get(entry.pack);
  if (pack) {
    const world = game.collections.get(entry.documentName);
    return [
      { label: t("import"), isOffered: isGM, run: () => world?.importFromCompendium(pack, entry.id) },
      { label: t("remove"), isOffered: isGM && !pack.locked, run: () => entry.deleteDialog() },
    ];
  }
  return [
    { label: command("artwork"), isOffered: typeof entry.img === "string", run: () => showArtwork(entry) },
    { label: command("ownership"), isOffered: isGM, run: () => configureOwnership(entry) },
    { label: command("exportData"), isOffered: entry.isOwner, run: () => exportData(entry) },
    { label: command("importData"), isOffered: entry.isOwner, run: () => importData(entry) },
    { label: t("remove"), isOffered: isGM, run: () => entry.deleteDialog() },
    { label: command("duplicate"), isOffered: isGM, run: () => duplicate(entry) },
  ];
}

export function packMenu(pack: CompendiumCollection): MenuEntry[] {
  const isOffered = game.user.isGM && pack.metadata.packageType === "world";
  return [{ label: command("toggleLock"), isOffered, run: () => pack.configure({ locked: !pack.locked }) }];
}
