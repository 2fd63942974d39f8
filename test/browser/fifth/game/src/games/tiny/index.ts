import { onDemand, testRules } from "../../core/engine/index.ts";
import type { Game } from "../../core/ui/index.ts";
import { testCard } from "./cards/test.ts";
import { turns } from "./cards/turns.ts";
import { TinyActorModel } from "./data/actor.ts";
import * as rules from "./rules/index.ts";

export const tiny: Game = {
  id: "tiny",
  rules,
  house: rules.HOUSE,
  actors: { tinyCharacter: { model: TinyActorModel, icon: "icon:aura" } },
  items: {},
  cards: [testCard],
  test: testRules({
    kind: testCard,
    difficulty: rules.USUAL_DIFFICULTY,
    difficultyLabel: "TINY.difficulty",
    difficultyOf: (data) => data.difficulty,
  }),
  statuses: [],
  turns,
  isStarter: () => false,
  loadUi: onDemand(() => import("./ui/index.ts")),
};
