import { actorType, type Game } from "../../core/game.ts";
import { attackCard } from "./cards/attack.ts";
import { damageCard } from "./cards/damage.ts";
import { dodgeCard } from "./cards/dodge.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { nightCard } from "./cards/night.ts";
import { oppositionCard } from "./cards/opposition.ts";
import { resistanceCard } from "./cards/resistance.ts";
import { sideCard } from "./cards/side.ts";
import { testCard } from "./cards/test.ts";
import { clock } from "./clock.ts";
import { Hero } from "./data/actor.ts";
import { Advantage, Armour, Gear, Skill, Spell, Weapon } from "./data/items.ts";
import { deeds } from "./deeds.ts";
import { house } from "./house.ts";
import { ProphecyRoll } from "./roll.ts";
import * as rules from "./rules/index.ts";
import { turns } from "./turns.ts";
import { declare } from "./ui/declare.ts";
import { guide } from "./ui/guide.ts";
import { sheet } from "./ui/sheet.ts";
import { USUAL_DIFFICULTY } from "./ui/test-dialog.ts";

export const prophecy: Game = {
  id: "prophecy",
  rules,
  house,
  actors: {
    prophecyCharacter: actorType(Hero, { ...sheet, guide }, "icon:cowled"),
    prophecyNpc: actorType(Hero, { ...sheet, height: 560 }, "icon:barbute"),
  },
  items: {
    prophecySkill: { model: Skill, icon: "icon:open-book" },
    prophecyWeapon: { model: Weapon, icon: "icon:broadsword" },
    prophecyArmour: { model: Armour, icon: "icon:chain-mail" },
    prophecyAdvantage: { model: Advantage, icon: "icon:eye-target" },
    prophecySpell: { model: Spell, icon: "icon:fire-spell-cast" },
    prophecyGear: { model: Gear, icon: "icon:knapsack" },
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
  rolls: [ProphecyRoll],
  statuses: [
    { id: "lightWound", name: "PROPHECY.wound.light", icon: "icon:ragged-wound" },
    { id: "seriousWound", name: "PROPHECY.wound.serious", icon: "icon:bleeding-wound" },
    { id: "fatalWound", name: "PROPHECY.wound.fatal", icon: "icon:bleeding-heart" },
  ],
  turns,
  clock,
  deeds,
  declare,
  test: { kind: testCard, difficulty: USUAL_DIFFICULTY, difficultyLabel: "PROPHECY.field.difficulty" },
  isStarter: ({ system }) => system instanceof Skill,
};
