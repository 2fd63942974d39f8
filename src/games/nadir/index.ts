import { itemModelOf } from "../../core/data/item-model.ts";
import { actorType, type Game } from "../../core/game.ts";
import { Refusal } from "../../core/rules/refusal.ts";
import { attackCard } from "./cards/attack.ts";
import { initiativeCard } from "./cards/initiative.ts";
import { reopenCard } from "./cards/reopen.ts";
import { testCard } from "./cards/test.ts";
import { clock, deeds } from "./clock.ts";
import { Person, personOf } from "./data/actor.ts";
import { Armour, Gear, Weapon } from "./data/equipment.ts";
import { Advantage, Caste, Heritage, Talent } from "./data/gifts.ts";
import { Skill } from "./data/skill.ts";
import { scoreThreshold, skillThreshold } from "./data/thresholds.ts";
import { house } from "./house.ts";
import { NadirRoll } from "./roll.ts";
import * as rules from "./rules/index.ts";
import { SCORE_IDS } from "./rules/traits.ts";
import { turns } from "./turns.ts";
import { askAttack } from "./ui/attack-dialog.ts";
import { characterSheet, npcSheet } from "./ui/sheet.ts";
import { askTest } from "./ui/test-dialog.ts";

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
  test: { kind: testCard, difficulty: 0, difficultyLabel: "NADIR.field.requested" },
  isStarter: (item) => itemModelOf(item)?.slug === "dodge",

  declare(actor, what, options) {
    const person = personOf(actor);
    const item = typeof what === "string" ? undefined : itemModelOf(what);
    if (item instanceof Weapon) return askAttack(person, item, options);
    if (item instanceof Skill) return askTest(person, skillThreshold(person, item), options);
    const id = SCORE_IDS.find((score) => score === what);
    if (!id) throw new Refusal("QUATUOR.refuse.malformed");
    return askTest(person, scoreThreshold(person, id), options);
  },
};
