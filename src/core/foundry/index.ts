/** What a game's models, Roll subclass and sheets may use of the core's Foundry adapter. */
export { withBonus } from "../engine/cards/dice.ts";
export { iconPath } from "../engine/system.ts";
export { actorDocument, editItem, idOf, openSheet, storedHouse } from "./lookups.ts";
export { GameRoll } from "./roll.ts";
