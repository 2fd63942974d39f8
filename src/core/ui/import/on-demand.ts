import { onDemand } from "../../engine/on-demand.ts";

export const loadImporter = onDemand(() => import("./importer.ts"));
export const loadImportData = onDemand(() => import("./import-data.ts"));

export async function openImport(): Promise<void> {
  await (await loadImporter()).openImport();
}
