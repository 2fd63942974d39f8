import type { Draft } from "../../../core/cards/types.ts";
import { itemModelOf } from "../../../core/data/item-model.ts";
import type { RollOptions } from "../../../core/game.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { personOf } from "../data/actor.ts";
import { Weapon } from "../data/equipment.ts";
import { Skill } from "../data/skill.ts";
import { scoreThreshold, skillThreshold } from "../data/thresholds.ts";
import { SCORE_IDS } from "../rules/traits.ts";
import { askAttack } from "./attack-dialog.ts";
import { askTest } from "./test-dialog.ts";

export function declare(actor: Actor, what: Item | string, options: RollOptions): Promise<Draft | null> {
  const person = personOf(actor);
  const item = typeof what === "string" ? undefined : itemModelOf(what);
  if (item instanceof Weapon) return askAttack(person, item, options);
  if (item instanceof Skill) return askTest(person, skillThreshold(person, item), options);
  const id = SCORE_IDS.find((score) => score === what);
  if (!id) throw new Refusal("QUATUOR.refuse.malformed");
  return askTest(person, scoreThreshold(person, id), options);
}
