import { t } from "../../core/foundry/i18n.ts";
import type { Deed } from "../../core/game.ts";
import { ledgerEntry, requireExperience, textInput } from "../../core/ledger/deeds.ts";
import { type Change, raise, setTo, spend } from "../../core/rules/changes.ts";
import { requireInteger } from "../../core/rules/checks.ts";
import { LIMITS } from "../../core/rules/limits.ts";
import { Refusal } from "../../core/rules/refusal.ts";
import { type Being, requireBeing } from "./data/actor.ts";
import { Lore } from "./data/lore.ts";
import { Skill } from "./data/skill.ts";
import { CHARACTERISTICS, SIDES } from "./rules/characteristics.ts";
import { type Axis, checkPurchase } from "./rules/experience.ts";
import { aspectKey, characteristicKey, rankKey } from "./words.ts";

/** Something that experience can buy now. */
export interface Ware {
  id: string;
  axis: Axis;
  label: string;
  current: number;
  changes: Change[];
  refund: Change[];
}

function step(axis: Axis, name: string, current: number, path: string, item?: string): Ware {
  const next = axis === "skill" ? rankKey(current + 1) : current + 1;
  const label = t("CHIAROSCURO.buy.step", { name, next });
  return { id: item ?? path, axis, label, current, changes: [raise(path, 1, item)], refund: [spend(path, 1, item)] };
}

export function waresOf(being: Being): Ware[] {
  const stored = (path: string): number => Number(foundry.utils.getProperty(being._source, path));
  const unlearnt = being.itemsOf(Lore).filter(({ bought, learnt }) => !bought && !learnt);
  return [
    ...CHARACTERISTICS.map((id) =>
      step("characteristic", characteristicKey(id), stored(`characteristics.${id}`), `characteristics.${id}`),
    ),
    ...SIDES.map((side) => step("aspect", aspectKey(side), being.aspect[side], `aspect.${side}`)),
    ...being.itemsOf(Skill).map(({ id, name, rank }) => step("skill", name, rank, "rank", id)),
    ...unlearnt.map(({ id, name }): Ware => ({
      id,
      axis: "lore",
      label: name,
      current: 0,
      changes: [setTo("bought", true, id)],
      refund: [setTo("bought", false, id), setTo("learnt", false, id)],
    })),
  ];
}

/** Spends experience on `input.ware`, at the price typed. */
export const buy: Deed = (actor, input) => {
  const ware = waresOf(requireBeing(actor.uuid)).find(({ id }) => id === input.ware);
  if (!ware) throw new Refusal("CHIAROSCURO.refuse.noWare");
  const teacher = textInput(input, "teacher");
  const price = requireInteger("CHIAROSCURO.buy.price", input.price, 0, LIMITS.experience);
  checkPurchase({ ...ware, teacher });
  requireExperience(actor, price);
  const taught = ware.axis === "lore" ? [setTo("teacher", teacher, ware.id)] : [];
  // The price can still be refunded once the skill or lore has left the sheet.
  const refund = ware.refund.map((change) => ("item" in change ? { ...change, loose: true } : change));
  const changes = [...ware.changes, ...taught, ledgerEntry(ware.label, 0 - price, refund)];
  return { label: "QUATUOR.experience.title", note: ware.label, changes };
};

export const deeds: Record<string, Deed> = { buy };
