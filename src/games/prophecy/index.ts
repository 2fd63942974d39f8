import { testRules } from "../../core/engine/index.ts";
import { actorType, type Game } from "../../core/ui/index.ts";
import { attackCard } from "./cards/attack.ts";
import { commands } from "./cards/commands.ts";
import { damageCard, hazard } from "./cards/damage.ts";
import { dodgeCard } from "./cards/dodge.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { nightCard } from "./cards/night.ts";
import { oppositionCard } from "./cards/opposition.ts";
import { resistanceCard } from "./cards/resistance.ts";
import { sideCard } from "./cards/side.ts";
import { testCard } from "./cards/test.ts";
import { turns } from "./cards/turns.ts";
import { ProphecyActorModel } from "./data/actor.ts";
import { AdvantageModel, ArmourModel, GearModel, SkillModel, SpellModel, WeaponModel } from "./data/items.ts";
import { ProphecyRoll } from "./roll.ts";
import { HOUSE } from "./rules/house.ts";
import * as rules from "./rules/index.ts";
import { USUAL_DIFFICULTY } from "./rules/test.ts";
import { clock } from "./ui/clock.ts";
import { answerDialogs, declareInitiative, declareRoll, declareUntrained } from "./ui/declare.ts";
import { guide } from "./ui/guide.ts";
import { npcSheet, sheet } from "./ui/sheet.ts";

export const prophecy: Game = {
  id: "prophecy",
  rules,
  house: HOUSE,
  actors: {
    prophecyCharacter: actorType(ProphecyActorModel, { ...sheet, guide }, "icon:cowled"),
    prophecyNpc: actorType(ProphecyActorModel, npcSheet, "icon:barbute"),
  },
  items: {
    prophecySkill: { model: SkillModel, icon: "icon:open-book" },
    prophecyWeapon: { model: WeaponModel, icon: "icon:broadsword" },
    prophecyArmour: { model: ArmourModel, icon: "icon:chain-mail" },
    prophecyAdvantage: { model: AdvantageModel, icon: "icon:eye-target" },
    prophecySpell: { model: SpellModel, icon: "icon:fire-spell-cast" },
    prophecyGear: { model: GearModel, icon: "icon:knapsack" },
  },
  cards: [
    testCard,
    attackCard,
    dodgeCard,
    damageCard,
    oppositionCard,
    sideCard,
    resistanceCard,
    initiativeCard,
    nightCard,
  ],
  roll: ProphecyRoll,
  statuses: [
    { id: "lightWound", name: "PROPHECY.wound.light", icon: "icon:ragged-wound" },
    { id: "seriousWound", name: "PROPHECY.wound.serious", icon: "icon:bleeding-wound" },
    { id: "fatalWound", name: "PROPHECY.wound.fatal", icon: "icon:bleeding-heart" },
  ],
  turns,
  clock,
  commands,
  declareRoll,
  declareUntrained,
  declareInitiative,
  answerDialogs,
  test: testRules({
    kind: testCard,
    difficulty: USUAL_DIFFICULTY,
    difficultyLabel: "PROPHECY.field.difficulty",
    difficultyOf: ({ difficulty }) => difficulty,
  }),
  hazard,
  isStarter: (item) => item instanceof SkillModel,
};
