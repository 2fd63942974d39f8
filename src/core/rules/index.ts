/** What a game's rules may use of the core. */
export * from "./checks.ts";
export * from "./field-values.ts";
export * from "./fields.ts";
export { shown, under } from "./house-layout.ts";
export * from "./house.ts";
export { folded } from "./input.ts";
export * from "./json.ts";
export * from "./limits.ts";
export * from "./odds.ts";
export type { PriceRule } from "./prices.ts";
export * from "./refusal.ts";
export * from "./sum.ts";
export * from "./turns.ts";
