import { testRules } from "../../core/engine/index.ts";
import { actorType, type Game } from "../../core/ui/index.ts";
import { USUAL_DIFFICULTY } from "./cards/assemble-test.ts";
import { attackCard } from "./cards/attack.ts";
import { commands } from "./cards/commands.ts";
import { hazard, hazardCard } from "./cards/hazard.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { reopenCard } from "./cards/reopen.ts";
import { testCard } from "./cards/test.ts";
import { turns } from "./cards/turns.ts";
import { NadirActorModel } from "./data/actor.ts";
import { ArmourModel, GearModel, WeaponModel } from "./data/equipment.ts";
import { AdvantageModel, CasteModel, HeritageModel, TalentModel } from "./data/gifts.ts";
import { SkillModel } from "./data/skill.ts";
import { NadirRoll } from "./roll.ts";
import { HOUSE } from "./rules/house.ts";
import * as rules from "./rules/index.ts";
import { clock } from "./ui/clock.ts";
import { answerDialogs, declareInitiative, declareRoll, declareUntrained } from "./ui/declare.ts";
import { characterSheet, npcSheet } from "./ui/sheet.ts";

export const nadir: Game = {
  id: "nadir",
  rules,
  house: HOUSE,
  actors: {
    nadirCharacter: actorType(NadirActorModel, characterSheet, "icon:hood"),
    nadirNpc: actorType(NadirActorModel, npcSheet, "icon:bandit"),
  },
  items: {
    nadirSkill: { model: SkillModel, icon: "icon:oak-leaf" },
    nadirCaste: { model: CasteModel, icon: "icon:eagle-emblem" },
    nadirTalent: { model: TalentModel, icon: "icon:holy-oak" },
    nadirHeritage: { model: HeritageModel, icon: "icon:triquetra" },
    nadirAdvantage: { model: AdvantageModel, icon: "icon:quick-slash" },
    nadirWeapon: { model: WeaponModel, icon: "icon:broadsword" },
    nadirArmour: { model: ArmourModel, icon: "icon:chain-mail" },
    nadirGear: { model: GearModel, icon: "icon:rope-coil" },
  },
  cards: [testCard, attackCard, hazardCard, initiativeCard, reopenCard],
  roll: NadirRoll,
  statuses: [{ id: "wounded", name: "NADIR.wounds.status", icon: "icon:bleeding-wound" }],
  turns,
  clock,
  commands,
  hazard,
  declareRoll,
  declareUntrained,
  declareInitiative,
  answerDialogs,
  test: testRules({
    kind: testCard,
    difficulty: USUAL_DIFFICULTY,
    difficultyLabel: "NADIR.field.requested",
    difficultyOf: ({ difficulty }) => difficulty,
  }),
  isStarter: ({ slug }) => slug === "dodge",
};
