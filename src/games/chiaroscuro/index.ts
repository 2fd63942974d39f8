import { onDemand, testRules } from "../../core/engine/index.ts";
import type { Game } from "../../core/ui/index.ts";
import { HELPLESS, seraphinsOf } from "./cards/actor.ts";
import { advancement } from "./cards/advancement.ts";
import { attackCard } from "./cards/fight/attack.ts";
import { chanceCallCard } from "./cards/chance.ts";
import { commands } from "./cards/commands.ts";
import { damageCard } from "./cards/fight/damage.ts";
import { defenceCard } from "./cards/fight/defence.ts";
import { effects, powers } from "./cards/effects.ts";
import { hazard, hazardCard } from "./cards/fight/hazard.ts";
import { horoscopeCard } from "./cards/horoscope.ts";
import { initiativeCard } from "./cards/fight/initiative.ts";
import { POTION_ICON, SKILL } from "./cards/items.ts";
import { learningCard } from "./cards/learning.ts";
import { potionCard } from "./cards/potion.ts";
import { signCard } from "./cards/sign.ts";
import { spellCard } from "./cards/spell.ts";
import { testCard } from "./cards/test.ts";
import { turns } from "./cards/fight/turns.ts";
import { ChiaroscuroActorModel, SeraphinModel } from "./data/actor.ts";
import { ArmourModel, GearModel, PotionModel, WeaponModel } from "./data/equipment.ts";
import { ArcaneModel, MystereModel, PowerModel } from "./data/lore.ts";
import { SkillModel } from "./data/skill.ts";
import { ChiaroscuroRoll } from "./roll.ts";
import { HOUSE } from "./rules/house.ts";
import * as rules from "./rules/index.ts";
import { USUAL_DIFFICULTY } from "./rules/test.ts";

export const chiaroscuro: Game = {
  id: "chiaroscuro",
  rules,
  house: HOUSE,
  actors: {
    chiaroscuroCharacter: {
      model: ChiaroscuroActorModel,
      icon: "icon:hooded-figure",
      size: { width: 780, height: 720 },
    },
    chiaroscuroNpc: { model: ChiaroscuroActorModel, icon: "icon:cowled", size: { width: 780, height: 650 } },
    chiaroscuroSeraphin: { model: SeraphinModel, icon: "icon:angel-outfit", size: { width: 780, height: 650 } },
  },
  items: {
    chiaroscuroSkill: { model: SkillModel, icon: "icon:quill-ink" },
    chiaroscuroWeapon: { model: WeaponModel, icon: "icon:broadsword" },
    chiaroscuroArmour: { model: ArmourModel, icon: "icon:breastplate" },
    chiaroscuroGear: { model: GearModel, icon: "icon:knapsack" },
    chiaroscuroPotion: { model: PotionModel, icon: POTION_ICON },
    chiaroscuroArcane: { model: ArcaneModel, icon: "icon:key" },
    chiaroscuroMystere: { model: MystereModel, icon: "icon:secret-book" },
    chiaroscuroPower: { model: PowerModel, icon: "icon:magic-swirl" },
  },
  cards: [
    testCard,
    attackCard,
    defenceCard,
    damageCard,
    hazardCard,
    initiativeCard,
    spellCard,
    learningCard,
    potionCard,
    signCard,
    horoscopeCard,
    chanceCallCard,
  ],
  roll: ChiaroscuroRoll,
  statuses: [
    { id: "wounded", name: "CHIAROSCURO.status.wounded", icon: "icon:bleeding-wound" },
    { id: "coma", name: "CHIAROSCURO.status.coma", icon: "icon:coma" },
    { id: HELPLESS, name: "CHIAROSCURO.status.helpless", icon: "icon:sleepy" },
  ],
  turns,
  commands,
  advancement,
  hazard,
  effects,
  powers,
  summonable: seraphinsOf,
  test: testRules({
    kind: testCard,
    difficulty: USUAL_DIFFICULTY,
    difficultyLabel: "CHIAROSCURO.difficulty.title",
    difficultyOf: ({ difficulty }) => difficulty,
  }),
  isStarter: (item) => SKILL.is(item),
  loadUi: onDemand(() => import("./ui/index.ts")),
};
