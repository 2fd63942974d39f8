/** Outside this folder, reach these through `on-demand.ts`, or they load at start. */
export { importText } from "./import-text.ts";
export { openImport } from "./window/open.ts";
