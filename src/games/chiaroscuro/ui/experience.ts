import type { Draft } from "../../../core/cards/types.ts";
import { numberInput, pipsInput, optionsOf, selectInput, textInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { perform } from "../../../core/play.ts";
import type { Bag } from "../../../core/rules/changes.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { learningCard, type LearningData } from "../cards/learning.ts";
import type { Being } from "../data/actor.ts";
import type { Lore } from "../data/lore.ts";
import { skillOf } from "../data/skill.ts";
import { buy, waresOf } from "../deeds.ts";
import { AXES, type Axis } from "../rules/experience.ts";
import { DIFFICULTIES } from "../rules/test.ts";
import { difficultyInput, TestForm } from "./test-dialog.ts";

interface PurchaseValues {
  axis: Axis;
  /** The ware picked on each axis. */
  picks: Record<string, string>;
  price: number;
  teacher: string;
}

export async function askPurchase(being: Being, lore?: Lore): Promise<void> {
  const wares = waresOf(being);
  const first = (axis: Axis): string => wares.find((ware) => ware.axis === axis)?.id ?? "";
  const picks = { ...Object.fromEntries(AXES.map((axis) => [axis, first(axis)])), ...(lore && { lore: lore.id }) };
  const inputOf = (values: PurchaseValues): Bag => ({
    ware: values.picks[values.axis] ?? "",
    price: values.price,
    teacher: values.teacher,
  });
  const answer = await ask<PurchaseValues>({
    title: "CHIAROSCURO.buy.title",
    text: t("CHIAROSCURO.buy.text", { left: being.experienceLeft }),
    submit: "CHIAROSCURO.buy.submit",
    initial: { axis: lore ? "lore" : "characteristic", picks, price: 0, teacher: lore?.teacher ?? "" },
    controls({ axis }) {
      const options = wares.filter((ware) => ware.axis === axis).map(({ id, label }) => ({ value: id, label }));
      return [
        pipsInput(
          "axis",
          "CHIAROSCURO.buy.axis",
          optionsOf(AXES, (id) => `CHIAROSCURO.axis.${id}`),
        ),
        options.length > 0 && selectInput(`picks.${axis}`, "CHIAROSCURO.buy.ware", options),
        numberInput("price", "CHIAROSCURO.buy.price", { min: 0, max: LIMITS.experience }),
        axis === "lore" && textInput("teacher", "CHIAROSCURO.field.teacher", { hint: "CHIAROSCURO.buy.loreHint" }),
      ];
    },
    check: (values) => buy(being.parent, inputOf(values)),
  });
  if (answer) await perform(being.parent, "buy", inputOf(answer.values));
}

export async function askLearning(being: Being, lore: Lore, skipDialog: boolean): Promise<Draft | null> {
  const setup = { title: lore.name, skill: skillOf(lore), picksSkill: true, difficulty: DIFFICULTIES.moyenne };
  const test = new TestForm(being, { ...setup, fallback: "intellect" }, {});
  const answer = await ask(test.form(difficultyInput({ nullable: false, min: 1 })), { skipDialog });
  if (!answer) return null;
  const data: LearningData = { ...test.data(answer.values), item: lore.id, teacher: lore.teacher };
  return { kind: learningCard, data, mode: answer.mode };
}
