import { FORMAT, STEPS } from "../data/migration-steps.ts";
import { SYSTEM } from "../engine/system.ts";
import { t } from "../engine/text.ts";
import { DEFAULTS_VERSION } from "../foundry/lookups.ts";
import { notify } from "../foundry/notifications.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { upgraded } from "../rules/format.ts";
import type { JsonObject } from "../rules/json.ts";

interface StoredDocument {
  name?: string | null;
  uuid: string;
  toObject(): object;
  update(changes: object, options: object): Promise<unknown>;
}

interface Source {
  system?: JsonObject;
  flags?: Record<string, JsonObject | undefined>;
  items?: { _id: string }[];
}

interface Job {
  document: StoredDocument;
  run(): Promise<unknown>;
}

/** Replaces the given keys whole, so that what a step removed goes from the database too. */
const REPLACE = { diff: false, recursive: false };

const isInCharge = (): boolean => game.user.isActiveGM;
const sourceOf = (document: StoredDocument): Source => document.toObject();

/** Data models upgrade a document as it loads; this stores the result. One still behind had a step fail on it. */
function storeJobs(document: StoredDocument): Job[] {
  const { system } = sourceOf(document);
  if (typeof system?.format !== "number") return [];
  const run = (): Promise<unknown> =>
    system.format === FORMAT
      ? document.update({ system }, REPLACE)
      : Promise.reject(new Error("A migration step failed"));
  return [{ document, run }];
}

/** Token deltas and combats have no data model of ours, so their format is a flag written with their data. */
function flagJob(document: StoredDocument, from: number, changesOf: (source: Source, from: number) => Source): Job {
  const run = async (): Promise<void> => {
    const source = sourceOf(document);
    const format = Number(source.flags?.[SYSTEM]?.format ?? from);
    if (format >= FORMAT) return;
    const { flags = source.flags, ...changes } = changesOf(source, format);
    await document.update(
      { ...changes, flags: { ...flags, [SYSTEM]: { ...flags?.[SYSTEM], format: FORMAT } } },
      REPLACE,
    );
  };
  return { document, run };
}

function tokenJobs({ actor, actorLink, delta }: TokenDocument, from: number): Job[] {
  if (actorLink || !actor || !delta) return [];
  const own = new Set(sourceOf(delta).items?.map(({ _id }) => _id));
  const job = flagJob(delta, from, ({ system = {} }, format) => ({
    system: upgraded(system, actor.type, format, STEPS),
  }));
  const items = actor.items.filter(({ id }) => own.has(id ?? ""));
  return [{ ...job, document: actor }, ...items.flatMap((item) => storeJobs(item))];
}

function jobsOf(document: object, from: number): Job[] {
  if (document instanceof Scene) return document.tokens.contents.flatMap((token) => tokenJobs(token, from));
  if (document instanceof Combat) {
    const flagsOf = ({ flags }: Source, format: number): Source => ({
      flags: { ...flags, [SYSTEM]: upgraded(flags?.[SYSTEM] ?? {}, "combat", format, STEPS) },
    });
    return [flagJob(document as StoredDocument, from, flagsOf)];
  }
  const items = document instanceof Actor ? document.items.contents : [];
  return [document, ...items].flatMap((each) => storeJobs(each as StoredDocument));
}

/** Returns the names of the documents that could not be migrated; each is left as it was. */
async function migrateAll(documents: readonly object[], from: number): Promise<string[]> {
  const failed: string[] = [];
  for (const job of documents.flatMap((document) => jobsOf(document, from))) {
    // A GM who joins may become the active one, and then migrates in this one's place.
    if (!isInCharge()) break;
    await job.run().catch((error: unknown) => {
      console.warn(job.document.uuid, error);
      failed.push(`${job.document.name ?? ""} (${job.document.uuid})`.trim());
    });
  }
  return failed;
}

async function migratePacks(from: number): Promise<string[]> {
  const failed: string[] = [];
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !["Actor", "Item", "Scene"].includes(pack.documentName)) continue;
    const { locked } = pack;
    if (locked) await pack.configure({ locked: false });
    failed.push(...(await migrateAll(await pack.getDocuments(), from)));
    if (locked) await pack.configure({ locked });
  }
  return failed;
}

/** Brings the world to this release's format, once, on the active GM. Cut short, it starts again at the next load. */
export async function migrateWorld(): Promise<void> {
  const stored = game.settings.get(SYSTEM, "format");
  if (stored >= FORMAT || !isInCharge() || !(await isLeadingTab())) return;
  // A world that has recorded no format has never been opened.
  if (stored > 0) {
    notify("info", t("QUATUOR.migration.started"));
    const documents = [...game.actors, ...game.items, ...game.scenes, ...game.messages, ...game.combats];
    const failed = [...(await migrateAll(documents, stored)), ...(await migratePacks(stored))];
    for (const name of failed) notify("error", t("QUATUOR.migration.failed", { name }), true);
    if (failed.length > 0 || !isInCharge()) return;
    notify("info", t("QUATUOR.migration.done"));
  } else {
    await game.settings.set(SYSTEM, "defaults", DEFAULTS_VERSION);
  }
  await game.settings.set(SYSTEM, "format", FORMAT);
}
