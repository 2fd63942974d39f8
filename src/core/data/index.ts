/** What a game's data models and sheets may use of the core's. */
export { ActorModel, actorModelOf, type NamedValue } from "./actor-model.ts";
export { withAmmunition } from "./ammunition.ts";
export { inOwnLanguage, packContents } from "./compendia.ts";
export { ItemModel, itemModelOf, withQuantity } from "./item-model.ts";
export { itemsBeside } from "./items-beside.ts";
export { type ModelClass, withFields } from "./model.ts";
export { SkillItemModel } from "./skill-model.ts";
export { sourceOf } from "./effects.ts";
