/** The GM's windows. Outside this folder, reach them through `on-demand.ts`, or they load at start. */
export { createNpc } from "../npcs/create.ts";
export { editHouse } from "./house-page.ts";
export { dropPanel, openPanel, refreshPanel } from "./panel.ts";
export { welcome } from "./welcome.ts";
