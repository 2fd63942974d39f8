export * as chiaroscuro from "./games/chiaroscuro/rules/index.ts";
export * as loss from "./games/loss/rules/index.ts";
export * as nadir from "./games/nadir/rules/index.ts";
export * as prophecy from "./games/prophecy/rules/index.ts";
