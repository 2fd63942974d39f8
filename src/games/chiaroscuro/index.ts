import { itemModelOf } from "../../core/data/item-model.ts";
import { actorType, type Game } from "../../core/game.ts";
import { attackCard } from "./cards/attack.ts";
import { damageCard } from "./cards/damage.ts";
import { defenceCard } from "./cards/defence.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { learningCard } from "./cards/learning.ts";
import { POTION, potionCard } from "./cards/potion.ts";
import { spellCard } from "./cards/spell.ts";
import { chanceCard, horoscopeCard, signCard } from "./cards/stars.ts";
import { testCard } from "./cards/test.ts";
import { clock } from "./clock.ts";
import { Being, Seraphin } from "./data/actor.ts";
import { Armour, Gear, Potion, Weapon } from "./data/gear.ts";
import { Arcane, Mystere, Power } from "./data/lore.ts";
import { Skill } from "./data/skill.ts";
import { deeds } from "./deeds.ts";
import { house } from "./house.ts";
import { ChiaroscuroRoll } from "./roll.ts";
import * as rules from "./rules/index.ts";
import { turns } from "./turns.ts";
import { declare } from "./ui/declare.ts";
import { sheet } from "./ui/sheet.ts";

export const chiaroscuro: Game = {
  id: "chiaroscuro",
  rules,
  house,
  actors: {
    chiaroscuroCharacter: actorType(Being, sheet, "icon:hooded-figure"),
    chiaroscuroNpc: actorType(Being, sheet, "icon:cowled"),
    chiaroscuroSeraphin: actorType<Being>(Seraphin, sheet, "icon:angel-outfit"),
  },
  items: {
    chiaroscuroSkill: { model: Skill, icon: "icon:quill-ink" },
    chiaroscuroWeapon: { model: Weapon, icon: "icon:broadsword" },
    chiaroscuroArmour: { model: Armour, icon: "icon:breastplate" },
    chiaroscuroGear: { model: Gear, icon: "icon:knapsack" },
    chiaroscuroPotion: { model: Potion, icon: POTION.icon },
    chiaroscuroArcane: { model: Arcane, icon: "icon:key" },
    chiaroscuroMystere: { model: Mystere, icon: "icon:secret-book" },
    chiaroscuroPower: { model: Power, icon: "icon:magic-swirl" },
  },
  cards: [
    testCard,
    attackCard,
    defenceCard,
    damageCard,
    initiativeCard,
    spellCard,
    learningCard,
    potionCard,
    signCard,
    horoscopeCard,
    chanceCard,
  ],
  rolls: [ChiaroscuroRoll],
  statuses: [
    { id: "wounded", name: "CHIAROSCURO.status.wounded", icon: "icon:bleeding-wound" },
    { id: "coma", name: "CHIAROSCURO.status.coma", icon: "icon:coma" },
  ],
  turns,
  clock,
  deeds,
  declare,
  test: { kind: testCard, difficulty: rules.DIFFICULTIES.moyenne, difficultyLabel: "CHIAROSCURO.difficulty.title" },
  isStarter: (item) => itemModelOf(item) instanceof Skill,
};
