import { type Change, changesTo, t } from "../../../core/engine/index.ts";
import { type Characteristic, CHARACTERISTICS, type Side, SIDES } from "../rules/characteristics.ts";
import type { Axis } from "../rules/experience.ts";
import { change, type ChiaroscuroActor } from "./actor.ts";
import { itemsOf, LORE, type Lore, type LoreData, SKILL, type Skill, type SkillData } from "./items.ts";
import { aspectLabel, characteristicLabel, rankLabel } from "./labels.ts";

/** Something that experience can buy now. */
export interface Upgrade {
  /** A path of the actor, or an item's id. */
  id: string;
  axis: Axis;
  label: string;
  /** The score, pool or rank before the purchase. */
  current: number;
  changes: Change[];
  refund: Change[];
}

/** The price can still be refunded once the skill or lore has left the sheet. */
function ifItemRemains(itemChange: Change): Change {
  return !("path" in itemChange) || itemChange.op === "rely" ? itemChange : { ...itemChange, loose: true };
}

function onePointMore(
  axis: Axis,
  name: string,
  current: number,
  path: `characteristics.${Characteristic}` | `aspect.${Side}`,
): Upgrade {
  return {
    id: path,
    axis,
    label: t("CHIAROSCURO.buy.step", { name, next: current + 1 }),
    current,
    changes: [change.raise(path, 1)],
    refund: [change.spend(path, 1)],
  };
}

/** The top score applies to the stored one, whatever an effect adds. */
function characteristicUpgrade(actor: ChiaroscuroActor, id: Characteristic): Upgrade {
  const path = `characteristics.${id}` as const;
  return onePointMore("characteristic", characteristicLabel(id), Number(actor.storedAt(path)), path);
}

function skillUpgrade({ id, name, rank }: Skill): Upgrade {
  const skillChange = changesTo<SkillData>(id);
  return {
    id,
    axis: "skill",
    label: t("CHIAROSCURO.buy.step", { name, next: rankLabel(rank + 1) }),
    current: rank,
    changes: [skillChange.raise("rank", 1)],
    refund: [ifItemRemains(skillChange.spend("rank", 1))],
  };
}

function loreUpgrade({ id, name }: Lore): Upgrade {
  const loreChange = changesTo<LoreData>(id);
  return {
    id,
    axis: "lore",
    label: name,
    current: 0,
    changes: [loreChange.set("bought", true)],
    refund: [loreChange.set("bought", false), loreChange.set("learnt", false)].map(ifItemRemains),
  };
}

export function upgradesOf(actor: ChiaroscuroActor): Upgrade[] {
  const unstudied = itemsOf(actor, LORE).filter(({ bought, learnt }) => !bought && !learnt);
  return [
    ...CHARACTERISTICS.map((id) => characteristicUpgrade(actor, id)),
    ...SIDES.map((side) => onePointMore("aspect", aspectLabel(side), actor.aspect[side], `aspect.${side}`)),
    ...itemsOf(actor, SKILL).map(skillUpgrade),
    ...unstudied.map(loreUpgrade),
  ];
}
