import { onDemand } from "../../engine/on-demand.ts";

export const loadImportData = onDemand(() => import("./import-data.ts"));
