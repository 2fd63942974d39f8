/** The party's sheet and dialogs. Outside this folder, reach them through `on-demand.ts`, or they load at start. */
export { makePartyIfKeeper } from "../../sync/party.ts";
export { openParty } from "./open.ts";
export { partySheet } from "./sheet.ts";
export { gatherLoot } from "./spoils.ts";
