import type { Draft, Party } from "../../../core/cards/types.ts";
import { checkInput } from "../../../core/forms/controls.ts";
import { ask, confirm } from "../../../core/forms/dialog.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { checkPotion, potionCard, type PotionData } from "../cards/potion.ts";
import { type Being, requireBeing } from "../data/actor.ts";
import { Potion } from "../data/gear.ts";
import { house } from "../house.ts";
import { brewCost, condition } from "../rules/vitality.ts";

function dataOf({ id, name, value }: Potion, use: PotionData["use"]): PotionData {
  return { use, item: id, name, value, cost: use === "brew" ? brewCost(value, house.current()) : 0, into: "" };
}

export function drink(_being: Being, potion: Potion): Draft {
  return { kind: potionCard, data: dataOf(potion, "drink") };
}

export async function brew(being: Being, potion: Potion): Promise<Draft | null> {
  const data = dataOf(potion, "brew");
  checkPotion(being.uuid, being.uuid, data);
  const left = being.health.value - data.cost;
  const warning = condition(left) === "coma" ? "CHIAROSCURO.potion.comaWarning" : "";
  const isAgreed = await confirm(potion.name, t("CHIAROSCURO.potion.brewText", { cost: data.cost, left, warning }));
  return isAgreed ? { kind: potionCard, data } : null;
}

export async function give(being: Being, potion: Potion): Promise<Draft | null> {
  const declared = (administer: boolean, [target, another]: Party[]): PotionData => {
    if (!target || another) throw new Refusal("CHIAROSCURO.refuse.oneReceiver");
    const stock = requireBeing(target.uuid).itemsOf(Potion);
    const into = stock.find(({ name, value }) => name === potion.name && value === potion.value)?.id;
    const data = { ...dataOf(potion, administer ? "administer" : "give"), into: into ?? foundry.utils.randomID() };
    checkPotion(being.uuid, target.uuid, data);
    return data;
  };
  const answer = await ask({
    title: potion.name,
    submit: "CHIAROSCURO.potion.give",
    initial: { administer: false },
    controls: () => [checkInput("administer", "CHIAROSCURO.potion.administer")],
    preview({ administer }, targets) {
      declared(administer, targets);
      return {};
    },
    aimedBy: being.parent,
  });
  return (
    answer && { kind: potionCard, data: declared(answer.values.administer, answer.targets), targets: answer.targets }
  );
}
