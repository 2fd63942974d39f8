/** The party's sheet and dialogs. What loads at start reaches them through `on-demand.ts`. */
export { makePartyIfKeeper } from "../../sync/party.ts";
export { openParty } from "./open.ts";
export { partySheet } from "./sheet.ts";
export { gatherLoot } from "./spoils.ts";
