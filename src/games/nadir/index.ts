import { onDemand, testRules } from "../../core/engine/index.ts";
import type { Game } from "../../core/ui/index.ts";
import { advancement } from "./cards/advancement.ts";
import { attackCard } from "./cards/fight/attack.ts";
import { commands } from "./cards/commands.ts";
import { effects, powers } from "./cards/effects.ts";
import { hazard, hazardCard } from "./cards/fight/hazard.ts";
import { initiativeCard } from "./cards/fight/initiative.ts";
import { powerCard } from "./cards/power.ts";
import { reopenCard } from "./cards/fight/reopen.ts";
import { strainCard } from "./cards/strain.ts";
import { testCard } from "./cards/test.ts";
import { timeCard } from "./cards/time.ts";
import { turns } from "./cards/fight/turns.ts";
import { NadirActorModel } from "./data/actor.ts";
import { CasteModel } from "./data/caste.ts";
import { ArmourModel, GearModel, WeaponModel } from "./data/equipment.ts";
import { AdvantageModel, HeritageModel, TalentModel } from "./data/gifts.ts";
import { SkillModel } from "./data/skill.ts";
import { NadirRoll } from "./roll.ts";
import { HOUSE } from "./rules/house.ts";
import { USUAL_DIFFICULTY } from "./rules/test.ts";
import * as rules from "./rules/index.ts";

export const nadir: Game = {
  id: "nadir",
  rules,
  house: HOUSE,
  actors: {
    nadirCharacter: { model: NadirActorModel, icon: "icon:hood", size: { width: 850, height: 720 } },
    nadirNpc: { model: NadirActorModel, icon: "icon:bandit", size: { width: 850, height: 720 } },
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
  cards: [testCard, attackCard, powerCard, hazardCard, strainCard, initiativeCard, reopenCard, timeCard],
  roll: NadirRoll,
  statuses: [
    { id: "wounded", name: "NADIR.wounds.status", icon: "icon:bleeding-wound" },
    { id: "shock", name: "NADIR.strain.shock", icon: "icon:knocked-out-stars" },
    { id: "fatigue", name: "NADIR.strain.fatigue", icon: "icon:weight-crush" },
    { id: "sleepless", name: "NADIR.strain.sleepless", icon: "icon:tired-eye" },
  ],
  turns,
  commands,
  advancement,
  hazard,
  effects,
  powers,
  test: testRules({
    kind: testCard,
    difficulty: USUAL_DIFFICULTY,
    difficultyLabel: "NADIR.field.requested",
    difficultyOf: ({ difficulty }) => difficulty,
  }),
  isStarter: ({ slug }) => slug === "dodge",
  loadUi: onDemand(() => import("./ui/index.ts")),
};
