import type { Draft } from "../../core/cards/types.ts";
import { itemModelOf } from "../../core/data/item-model.ts";
import { actorType, type Game, type RollOptions } from "../../core/game.ts";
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
import { Being, requireBeing, Seraphin } from "./data/actors.ts";
import { Armour, Gear, Potion, Weapon } from "./data/gear.ts";
import { Arcane, Mystere, Power } from "./data/lore.ts";
import { Skill } from "./data/skill.ts";
import { house } from "./house.ts";
import { buy } from "./purchases.ts";
import { ChiaroscuroRoll } from "./roll.ts";
import * as rules from "./rules/index.ts";
import { turns } from "./turns.ts";
import { askChance } from "./ui/chance-dialog.ts";
import { askAttack } from "./ui/combat-dialogs.ts";
import { sheet } from "./ui/sheet.ts";
import { askSpell } from "./ui/spell-dialog.ts";
import { askTest } from "./ui/test-dialog.ts";

function declare(actor: Actor, what: Item | string, options: RollOptions): Promise<Draft | null> {
  const being = requireBeing(actor.uuid);
  const rolled = typeof what === "string" ? rules.CHARACTERISTICS.find((id) => id === what) : itemModelOf(what);
  if (rolled instanceof Weapon) return askAttack(being, rolled, options);
  if (rolled instanceof Power) return askSpell(being, rolled, options);
  return rolled instanceof Skill || typeof rolled === "string"
    ? askTest(being, rolled, options)
    : askChance(being, options);
}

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
  deeds: { buy },
  declare,
  test: { kind: testCard, difficulty: rules.DIFFICULTIES.moyenne, difficultyLabel: "CHIAROSCURO.difficulty.title" },
  isStarter: (item) => itemModelOf(item) instanceof Skill,
};
