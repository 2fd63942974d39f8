import { itemModelOf } from "../../core/data/item-model.ts";
import { actorType, type Game } from "../../core/game.ts";
import { attackCard } from "./cards/attack.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { reopenCard } from "./cards/reopen.ts";
import { testCard } from "./cards/test.ts";
import { clock } from "./clock.ts";
import { Person } from "./data/actor.ts";
import { Armour, Gear, Weapon } from "./data/equipment.ts";
import { Advantage, Caste, Heritage, Talent } from "./data/gifts.ts";
import { Skill } from "./data/skill.ts";
import { deeds } from "./deeds.ts";
import { house } from "./house.ts";
import { NadirRoll } from "./roll.ts";
import * as rules from "./rules/index.ts";
import { turns } from "./turns.ts";
import { declare } from "./ui/declare.ts";
import { characterSheet, npcSheet } from "./ui/sheet.ts";

export const nadir: Game = {
  id: "nadir",
  rules,
  house,
  actors: {
    nadirCharacter: actorType(Person, characterSheet, "icon:hood"),
    nadirNpc: actorType(Person, npcSheet, "icon:bandit"),
  },
  items: {
    nadirSkill: { model: Skill, icon: "icon:oak-leaf" },
    nadirCaste: { model: Caste, icon: "icon:eagle-emblem" },
    nadirTalent: { model: Talent, icon: "icon:holy-oak" },
    nadirHeritage: { model: Heritage, icon: "icon:triquetra" },
    nadirAdvantage: { model: Advantage, icon: "icon:quick-slash" },
    nadirWeapon: { model: Weapon, icon: "icon:broadsword" },
    nadirArmour: { model: Armour, icon: "icon:chain-mail" },
    nadirGear: { model: Gear, icon: "icon:rope-coil" },
  },
  cards: [testCard, attackCard, initiativeCard, reopenCard],
  rolls: [NadirRoll],
  statuses: [{ id: "wounded", name: "NADIR.wounds.status", icon: "icon:bleeding-wound" }],
  turns,
  clock,
  deeds,
  declare,
  test: { kind: testCard, difficulty: 0, difficultyLabel: "NADIR.field.requested" },
  isStarter: (item) => itemModelOf(item)?.slug === "dodge",
};
