import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { CHECKOUT, writeFolder, type Files } from "./files.ts";
import { buildHostClient } from "./host.ts";
import { buildIcons } from "./icons.ts";
import { prettyJson, type JsonObject } from "./json.ts";
import { buildLang, readTexts } from "./lang.ts";
import { buildManifest } from "./manifest.ts";
import { hostNotices, thirdPartyNotices } from "./notices.ts";
import { buildPacks } from "./packs.ts";
import { buildScripts, CHUNK_GRAPH } from "./scripts.ts";
import { buildStyles } from "./styles.ts";
import { buildTemplates } from "./templates.ts";

export interface BuildOptions {
  /** Holds `src`, `templates`, `styles`, `lang`, `packs`, `system.json`, `package.json` and `LICENSE`. */
  root?: string;
  /** Receives `quatuor/`, `quatuor.zip`, `chunks.json` and `host/`. By default, `dist` in the root. */
  outDir?: string;
  /** Fields added to the manifest, such as a release's URLs. */
  manifest?: JsonObject;
  /** Leaves the packs of `outDir` as they are, for when Foundry has them open. */
  keepPacks?: boolean;
}

async function systemFiles(root: string, manifest: JsonObject): Promise<Files> {
  const styles = buildStyles(root);
  const parts = [
    styles.files,
    buildTemplates(root),
    buildLang(root),
    await buildIcons(root),
    await buildPacks(root, readTexts(root, "fr")),
    await buildScripts(root),
  ];
  return new Map([
    ["system.json", Buffer.from(prettyJson({ ...buildManifest(root), ...manifest }))],
    ["LICENSE", readFileSync(join(root, "LICENSE"))],
    ["THIRD-PARTY-NOTICES.txt", Buffer.from(thirdPartyNotices(styles.fontPackages))],
    ...parts.flatMap((files) => [...files]),
  ]);
}

/** Builds the system, its archive and the preview table's client. Nothing is written unless every step succeeds. */
export async function build(
  options: BuildOptions = {},
): Promise<{ systemDir: string; clientDir: string; zip: string }> {
  const { root = CHECKOUT, outDir = join(root, "dist"), manifest = {}, keepPacks = false } = options;
  const system = await systemFiles(root, manifest);
  const chunkGraph = system.get(CHUNK_GRAPH) ?? "{}";
  system.delete(CHUNK_GRAPH);
  const client = (await buildHostClient()).set("THIRD-PARTY-NOTICES.txt", Buffer.from(hostNotices()));
  const built = {
    systemDir: join(outDir, "quatuor"),
    clientDir: join(outDir, "host"),
    zip: join(outDir, "quatuor.zip"),
  };
  writeFolder(built.systemDir, system, (path) => keepPacks && path.startsWith("packs/"));
  writeFolder(built.clientDir, client);
  writeFileSync(built.zip, zipSync(Object.fromEntries(system)));
  writeFileSync(join(outDir, CHUNK_GRAPH), chunkGraph);
  return built;
}
