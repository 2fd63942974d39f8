import { cardType, moveType } from "../../../core/engine/index.ts";
import { count } from "../../../core/rules/index.ts";

export const TEST = cardType("tinyTest", { grit: count(), difficulty: count() });
export const PUSH = moveType("push", {});
