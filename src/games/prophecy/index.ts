import { onDemand, testRules } from "../../core/engine/index.ts";
import type { Game } from "../../core/ui/index.ts";
import { advancement } from "./cards/advancement.ts";
import { attackCard } from "./cards/fight/attack.ts";
import { castCard } from "./cards/cast.ts";
import { commands } from "./cards/commands.ts";
import { damageCard } from "./cards/fight/damage.ts";
import { hazard } from "./cards/fight/hazard.ts";
import { dodgeCard } from "./cards/fight/defence.ts";
import { effects, powers } from "./cards/effects.ts";
import { initiativeCard } from "./cards/fight/initiative.ts";
import { nightCard } from "./cards/night.ts";
import { oppositionCard } from "./cards/opposition.ts";
import { renownCard } from "./cards/renown.ts";
import { resistanceCard } from "./cards/resistance.ts";
import { sideCard } from "./cards/side.ts";
import { testCard } from "./cards/test.ts";
import { turns } from "./cards/fight/turns.ts";
import { ProphecyActorModel } from "./data/actor.ts";
import { SpellModel } from "./data/spell.ts";
import { AdvantageModel, InterdictModel, PrivilegeModel } from "./data/features.ts";
import { ArmourModel, GearModel, ShieldModel, WeaponModel } from "./data/equipment.ts";
import { SkillModel } from "./data/skill.ts";
import { ProphecyRoll } from "./roll.ts";
import { HOUSE } from "./rules/house.ts";
import * as rules from "./rules/index.ts";
import { USUAL_DIFFICULTY } from "./rules/test.ts";

export const prophecy: Game = {
  id: "prophecy",
  rules,
  house: HOUSE,
  coins: ["iron", "bronze", "silver", "gold", "dragon"].map((id) => `PROPHECY.coin.${id}`),
  actors: {
    prophecyCharacter: { model: ProphecyActorModel, icon: "icon:cowled", size: { width: 880, height: 720 } },
    prophecyNpc: { model: ProphecyActorModel, icon: "icon:barbute", size: { width: 880, height: 720 } },
  },
  items: {
    prophecySkill: { model: SkillModel, icon: "icon:open-book" },
    prophecyWeapon: { model: WeaponModel, icon: "icon:broadsword" },
    prophecyArmour: { model: ArmourModel, icon: "icon:chain-mail" },
    prophecyShield: { model: ShieldModel, icon: "icon:round-shield" },
    prophecyPrivilege: { model: PrivilegeModel, icon: "icon:wax-seal" },
    prophecyInterdict: { model: InterdictModel, icon: "icon:interdiction" },
    prophecyAdvantage: { model: AdvantageModel, icon: "icon:eye-target" },
    prophecySpell: { model: SpellModel, icon: "icon:fire-spell-cast" },
    prophecyGear: { model: GearModel, icon: "icon:knapsack" },
  },
  cards: [
    testCard,
    attackCard,
    castCard,
    dodgeCard,
    damageCard,
    oppositionCard,
    sideCard,
    resistanceCard,
    initiativeCard,
    nightCard,
    renownCard,
  ],
  roll: ProphecyRoll,
  statuses: [
    { id: "lightWound", name: "PROPHECY.wound.light", icon: "icon:ragged-wound" },
    { id: "seriousWound", name: "PROPHECY.wound.serious", icon: "icon:bleeding-wound" },
    { id: "fatalWound", name: "PROPHECY.wound.fatal", icon: "icon:bleeding-heart" },
    { id: "stunned", name: "PROPHECY.condition.stunned", icon: "icon:knocked-out-stars" },
    { id: "bound", name: "PROPHECY.condition.bound", icon: "icon:manacles" },
    { id: "asleep", name: "PROPHECY.condition.asleep", icon: "icon:sleepy" },
  ],
  turns,
  commands,
  advancement,
  test: testRules({
    kind: testCard,
    difficulty: USUAL_DIFFICULTY,
    difficultyLabel: "PROPHECY.field.difficulty",
    difficultyOf: ({ difficulty }) => difficulty,
  }),
  hazard,
  effects,
  powers,
  isStarter: (item) => item instanceof SkillModel && item.specialises === "",
  loadUi: onDemand(() => import("./ui/index.ts")),
};
