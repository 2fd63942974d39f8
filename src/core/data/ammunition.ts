import { nameOfRef, refTo } from "../engine/actors/item-refs.ts";
import { ammunitionNotes } from "../engine/ammunition/shots.ts";
import { findStacks, type Shooter } from "../engine/ammunition/stacks.ts";
import type { Option } from "../engine/forms/controls.ts";
import { labelled, text } from "../rules/fields.ts";
import { actorModelOf } from "./actor-model.ts";
import type { ItemModel } from "./item-model.ts";
import { itemsBeside } from "./items-beside.ts";
import { type ModelClass, withFields } from "./model.ts";

const SCHEMA = { ammunition: labelled("QUATUOR.ammunition.title", text()) };

/** The stacks that a weapon can name, each once. A thrown weapon is its own ammunition. */
function stackOptions(weapon: ItemModel & Shooter, stackType: string): Option[] {
  const { ammunition: link } = weapon;
  const items = itemsBeside(weapon);
  const linked = findStacks(items, link);
  const valueOf = (stack: ItemModel): string => (linked.includes(stack) ? link : refTo(stack));
  const labels = new Map([["", "QUATUOR.ammunition.none"]]);
  for (const stack of items.filter(({ type }) => type === stackType)) labels.set(valueOf(stack), stack.name);
  labels.set(valueOf(weapon), "QUATUOR.ammunition.itself");
  if (!labels.has(link)) labels.set(link, linked[0]?.name ?? nameOfRef(weapon.type, link));
  return [...labels].map(([value, label]) => ({ value, label }));
}

/**
 * A weapon that may name one of its owner's stacks, of this sub-type, as its ammunition. A subclass keeps
 * `super.facts()` and `super.inputs()` among its own. In a game with no `ranged` flag, any weapon may.
 */
export function withAmmunition<Model extends ItemModel>(
  Base: ModelClass<Model>,
  stackType: string,
): ModelClass<Model & Shooter> {
  class RangedWeapon extends withFields<ItemModel, { ammunition: string }>(Base, SCHEMA) implements Shooter {
    get shoots(): boolean {
      return this.storedAt("ranged") !== false;
    }

    get isThrown(): boolean {
      return this.shoots && findStacks([this], this.ammunition).length > 0;
    }

    /** A thrown weapon's quantity already says how many are left. */
    override facts(): string[] {
      const owner = actorModelOf(this.parent.actor);
      return owner && !this.isThrown ? [...ammunitionNotes(owner, this), ...super.facts()] : super.facts();
    }

    override inputs(): Record<string, false | Option[]> {
      return { ...super.inputs(), ammunition: this.shoots && stackOptions(this, stackType) };
    }
  }
  return RangedWeapon as ModelClass<Model & RangedWeapon>;
}
