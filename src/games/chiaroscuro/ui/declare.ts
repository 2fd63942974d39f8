import type { Draft } from "../../../core/cards/types.ts";
import { itemModelOf } from "../../../core/data/item-model.ts";
import type { RollOptions } from "../../../core/game.ts";
import { requireBeing } from "../data/actor.ts";
import { Weapon } from "../data/gear.ts";
import { Power } from "../data/lore.ts";
import { Skill } from "../data/skill.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { askChance } from "./chance-dialog.ts";
import { askAttack } from "./combat-dialogs.ts";
import { askSpell } from "./spell-dialog.ts";
import { askTest } from "./test-dialog.ts";

export function declare(actor: Actor, what: Item | string, options: RollOptions): Promise<Draft | null> {
  const being = requireBeing(actor.uuid);
  const rolled = typeof what === "string" ? CHARACTERISTICS.find((id) => id === what) : itemModelOf(what);
  if (rolled instanceof Weapon) return askAttack(being, rolled, options);
  if (rolled instanceof Power) return askSpell(being, rolled, options);
  return rolled instanceof Skill || typeof rolled === "string"
    ? askTest(being, rolled, options)
    : askChance(being, options);
}
