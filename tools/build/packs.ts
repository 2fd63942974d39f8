import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cached } from "./cache.ts";
import { prefixed, readFolder, writeFolder, type Files } from "./files.ts";
import type { Texts } from "./lang.ts";
import { listPacks, type Pack, PACK_KINDS } from "./pack-list.ts";

/** LevelDB's lock and diary, which it makes again on opening. */
const SCRATCH_FILE = /^(LOCK|LOG|LOG\.old)$/;

async function compile(root: string, { game, kind }: Pack, texts: Texts): Promise<Files> {
  const { compilePack } = await import("@foundryvtt/foundryvtt-cli");
  const { actorDocuments, guideDocuments, itemDocuments } = await import("./pack-documents.ts");
  const { withFolders } = await import("./pack-folders.ts");
  const context = { root, game, texts };
  const entries = { items: itemDocuments, actors: actorDocuments, guide: guideDocuments }[kind](context);
  const documents = withFolders(context, PACK_KINDS[kind].type, entries);
  const scratch = mkdtempSync(join(tmpdir(), "quatuor-pack-"));
  try {
    writeFolder(scratch, new Map(documents.map((each) => [`${each._id}.json`, Buffer.from(JSON.stringify(each))])));
    await compilePack(scratch, join(scratch, "db"));
    return new Map([...readFolder(join(scratch, "db"))].filter(([path]) => !SCRATCH_FILE.test(path)));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Every compendium, as a LevelDB folder under `packs/`. */
export async function buildPacks(root: string, texts: Texts): Promise<Files> {
  const packs: Files[] = [];
  for (const pack of listPacks(root)) {
    const prefixes = ["pack", "folder"].map((stem) => `${pack.game.toUpperCase()}.${stem}.`);
    const ownTexts = [...texts].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix)));
    const inputs = [readFolder(join(root, "packs", pack.game)), JSON.stringify(ownTexts)];
    const files = await cached(root, `pack-${pack.name}`, inputs, () => compile(root, pack, texts));
    packs.push(prefixed(`packs/${pack.name}`, files));
  }
  return new Map(packs.flatMap((files) => [...files]));
}
