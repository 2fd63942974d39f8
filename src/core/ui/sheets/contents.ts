/** What an actor's sheet shows and does. Its frame fetches it on opening. */
export { dropItem } from "./drop-item.ts";
export { CORE_ACTIONS } from "./actions.ts";
export { sheetContext } from "./context.ts";
export { printSheet } from "./print.ts";
