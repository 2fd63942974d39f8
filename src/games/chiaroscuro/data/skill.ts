import { ItemModel, itemModelOf } from "../../../core/data/item-model.ts";
import { withFields } from "../../../core/data/model.ts";
import { type Option, optionsOf } from "../../../core/forms/controls.ts";
import { choice, count, flag, type Schema } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { folded } from "../../../core/rules/input.ts";
import { type Characteristic, CHARACTERISTICS } from "../rules/characteristics.ts";
import { RANKS, TOP_RANK } from "../rules/test.ts";
import { characteristicKey, rankKey } from "../words.ts";

interface SkillData {
  rank: number;
  /** The one it is usually rolled with. */
  characteristic: Characteristic;
  /** Whether it is put forward when its owner is attacked. */
  defends: boolean;
}

const schema = (): Schema<SkillData> => ({
  rank: count(0, TOP_RANK),
  characteristic: choice(CHARACTERISTICS, characteristicKey),
  defends: flag(),
});

export class Skill extends withFields(ItemModel, schema) {
  /** How other items name it. */
  get ref(): string {
    return this.slug || this.id;
  }

  override get isRollable(): boolean {
    return true;
  }

  override facts(): string[] {
    return [t(characteristicKey(this.characteristic)), t(rankKey(this.rank))];
  }

  override inputs(): Record<string, Option[]> {
    return { rank: optionsOf([...RANKS.keys()], rankKey) };
  }
}

/** A weapon, Arcane, Mystère or power. Off an actor, its `skill` may be a name that the GM typed. */
type Tied = ItemModel & { skill: string };

function skillsBeside({ parent }: Tied): Skill[] {
  return parent.actor?.items.map(itemModelOf).filter((model) => model instanceof Skill) ?? [];
}

export function skillOf(item: Tied): Skill | undefined {
  if (!item.skill) return undefined;
  const skills = skillsBeside(item);
  return skills.find(({ ref }) => ref === item.skill) ?? skills.find(({ name }) => folded(name) === folded(item.skill));
}

function packedName({ skill }: Tied): string {
  return `CHIAROSCURO.pack.${skill}.name`;
}

export function skillName(item: Tied): string {
  const packed = packedName(item);
  return skillOf(item)?.name ?? label(game.i18n.has(packed) ? packed : item.skill || "CHIAROSCURO.noSkill");
}

/** On an actor, the `skill` field is a menu of its skills. Off one, it is typed, once a compendium's skill is cleared. */
export function skillMenu(item: Tied): Record<string, Option[]> {
  if (!item.parent.actor) {
    const options = [
      { value: item.skill, label: skillName(item) },
      { value: "", label: "CHIAROSCURO.noSkill" },
    ];
    return game.i18n.has(packedName(item)) ? { skill: options } : {};
  }
  const chosen = skillOf(item);
  const others = skillsBeside(item).filter((skill) => skill !== chosen);
  const options = [
    { value: item.skill, label: skillName(item) },
    ...others.map(({ ref, name }) => ({ value: ref, label: name })),
  ];
  return { skill: options.sort((a, b) => a.label.localeCompare(b.label)) };
}
