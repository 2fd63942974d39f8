import { testRules } from "../../core/engine/index.ts";
import { actorType, type Game } from "../../core/ui/index.ts";
import { testCard } from "./cards/test.ts";
import { turns } from "./cards/turns.ts";
import { TinyActorModel } from "./data/actor.ts";
import * as rules from "./rules/index.ts";
import { declareRoll } from "./ui/declare.ts";
import { sheet } from "./ui/sheet.ts";

export const tiny: Game = {
  id: "tiny",
  rules,
  house: rules.HOUSE,
  actors: { tinyCharacter: actorType(TinyActorModel, sheet, "icon:aura") },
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
  clock: [],
  declareRoll,
  declareInitiative: () => null,
  answerDialogs: [],
  isStarter: () => false,
};
