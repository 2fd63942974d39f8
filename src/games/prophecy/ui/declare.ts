import type { Draft } from "../../../core/cards/types.ts";
import { fightOf } from "../../../core/combat/fight.ts";
import type { RollOptions } from "../../../core/game.ts";
import { requireHero } from "../data/actor.ts";
import { Skill, Spell, Weapon } from "../data/items.ts";
import { ATTRIBUTES } from "../rules/scores.ts";
import { declareAttack } from "./combat-dialogs.ts";
import { declareTest } from "./test-dialog.ts";

export function declare(actor: Actor, what: Item | string, options: RollOptions): Promise<Draft | null> {
  const hero = requireHero(actor.uuid);
  if (typeof what === "string") {
    const attribute = ATTRIBUTES.find((id) => id === what);
    return declareTest(hero, attribute ? { skill: "", attribute } : { skill: what }, options);
  }
  const item: unknown = what.system;
  if (item instanceof Weapon) return declareAttack(hero, item.id, options);
  if (item instanceof Spell) {
    const { name, skill, attribute, difficulty } = item;
    return declareTest(hero, { name, skill, attribute, difficulty, action: fightOf(hero.uuid) !== undefined }, options);
  }
  return declareTest(hero, { skill: item instanceof Skill ? item.ref : "" }, options);
}
