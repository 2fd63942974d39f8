import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Source } from "../shared/objects.ts";
import type { Manifest, PackIndex } from "../shared/protocol.ts";
import { fileInside } from "./files.ts";

interface Pack {
  documents: Source[];
  folders: Source[];
}

/** A built system folder, read through its manifest. */
export class SystemFolder {
  readonly directory: string;
  readonly manifest: Manifest;
  readonly #packs = new Map<string, Promise<Pack>>();

  constructor(directory: string, manifest: Manifest) {
    this.directory = directory;
    this.manifest = manifest;
  }

  static async open(directory: string): Promise<SystemFolder> {
    const manifest = JSON.parse(await readFile(path.join(directory, "system.json"), "utf8")) as Manifest;
    if (!manifest.id || !manifest.title) throw new Error("system.json needs an id and a title");
    return new SystemFolder(path.resolve(directory), manifest);
  }

  /** The file behind a path such as `systems/<id>/templates/sheet.hbs`. */
  file(route: string): string | undefined {
    const prefix = `systems/${this.manifest.id}/`;
    return route.startsWith(prefix) ? fileInside(this.directory, route.slice(prefix.length)) : undefined;
  }

  async template(route: string): Promise<string> {
    const file = this.file(route);
    if (!file || !/\.(hbs|handlebars|html)$/.test(file)) throw new Error(`"${route}" is not a template of the system`);
    return readFile(file, "utf8");
  }

  async pack(name: string): Promise<Source[]> {
    return (await this.#read(name)).documents;
  }

  async indexes(): Promise<Record<string, PackIndex>> {
    const indexes = (this.manifest.packs ?? []).map(async ({ name }): Promise<[string, PackIndex]> => {
      const { documents, folders } = await this.#read(name);
      const entries = documents.map(({ _id, name, type, img, folder }) => ({ _id, name, type, img, folder }));
      return [name, { entries, folders }];
    });
    return Object.fromEntries(await Promise.all(indexes));
  }

  #read(name: string): Promise<Pack> {
    const pack = this.#packs.get(name) ?? this.#extract(name);
    this.#packs.set(name, pack);
    return pack;
  }

  async #extract(name: string): Promise<Pack> {
    const pack = this.manifest.packs?.find((entry) => entry.name === name);
    if (!pack) throw new Error(`The manifest has no pack "${name}"`);
    const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
    // Opening a LevelDB locks and rewrites it, so read a copy.
    const scratch = await mkdtemp(path.join(tmpdir(), "preview-pack-"));
    const documents: Source[] = [];
    const folders: Source[] = [];
    try {
      await cp(path.join(this.directory, pack.path), path.join(scratch, "db"), { recursive: true });
      await extractPack(path.join(scratch, "db"), path.join(scratch, "out"), {
        transformEntry: (entry: object) => {
          const source = entry as Source;
          if (String(source._key).startsWith("!folders!")) folders.push(source);
          else documents.push(source);
          return Promise.resolve(false as const);
        },
      });
      return { documents, folders };
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
}
