import { actorType, type Game } from "../../core/game.ts";
import { attackCard } from "./cards/attack.ts";
import { complicationsCard } from "./cards/complications.ts";
import { damageCard } from "./cards/damage.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { oppositionCard } from "./cards/opposition.ts";
import { responseCard } from "./cards/response.ts";
import { testCard } from "./cards/test.ts";
import { timeCard } from "./cards/time.ts";
import { clock } from "./clock.ts";
import { Being } from "./data/actor.ts";
import { Hero } from "./data/hero.ts";
import { Archetype, Armour, Feature, Gear, Skill, Weapon } from "./data/items.ts";
import { deeds } from "./deeds.ts";
import { house } from "./house.ts";
import { LossRoll } from "./roll.ts";
import * as rules from "./rules/index.ts";
import { BASE_DIFFICULTY } from "./rules/test.ts";
import { turns } from "./turns.ts";
import { declare } from "./ui/declare.ts";
import { characterSheet, minionSheet, npcSheet } from "./ui/sheet.ts";

const STATUS_ICONS = {
  serious: "icon:bleeding-wound",
  grave: "icon:broken-bone",
  fatal: "icon:heart-beats",
  unconscious: "icon:sleepy",
  stunned: "icon:knocked-out-stars",
  neutralised: "icon:knockout",
  prone: "icon:falling",
  grabbed: "icon:grab",
  disarmed: "icon:drop-weapon",
  blinded: "icon:blindfold",
  surprised: "icon:surprised",
};

export const loss: Game = {
  id: "loss",
  rules,
  house,
  actors: {
    lossCharacter: actorType(Hero, characterSheet, "icon:swordwoman"),
    lossNpc: actorType(Hero, npcSheet, "icon:pirate-captain"),
    lossMinion: actorType(Being, minionSheet, "icon:bandit"),
  },
  items: {
    lossSkill: { model: Skill, icon: "icon:open-book" },
    lossArchetype: { model: Archetype, icon: "icon:compass" },
    lossWeapon: { model: Weapon, icon: "icon:crescent-blade" },
    lossArmour: { model: Armour, icon: "icon:breastplate" },
    lossFeature: { model: Feature, icon: "icon:laurel-crown" },
    lossGear: { model: Gear, icon: "icon:rope-coil" },
  },
  cards: [testCard, attackCard, damageCard, oppositionCard, responseCard, initiativeCard, timeCard, complicationsCard],
  rolls: [LossRoll],
  statuses: Object.entries(STATUS_ICONS).map(([id, icon]) => ({ id, icon, name: `LOSS.status.${id}` })),
  turns,
  clock,
  deeds,
  declare,
  test: { kind: testCard, difficulty: BASE_DIFFICULTY, difficultyLabel: "LOSS.dialog.difficulty" },
  isStarter: ({ system }) => system instanceof Skill || (system instanceof Weapon && system.weaponClass === "unarmed"),
};
