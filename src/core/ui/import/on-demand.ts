import { onDemand } from "../../engine/on-demand.ts";

export const loadImporter = onDemand(() => import("./index.ts"));

export async function openImport(): Promise<void> {
  await (await loadImporter()).openImport();
}
