import type { Draft } from "../../engine/cards/draft.ts";
import type { HazardRules } from "../../engine/common-cards/hazard.ts";
import { checkInput, numberInput, textInput } from "../../engine/forms/controls.ts";
import type { Client } from "../../engine/play/client.ts";
import { showForm } from "../../engine/play/prompts.ts";
import { t } from "../../engine/text.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";

/** The GM deals damage with no attack. Each target's owners apply it from the card, as after any blow. */
export async function declareHazard(client: Client, rules: HazardRules): Promise<Draft | null> {
  const { sides, amountLabel } = rules;
  const result = await showForm(client, {
    title: "QUATUOR.hazard.title",
    text: "QUATUOR.hazard.hint",
    submit: "QUATUOR.hazard.deal",
    initial: { name: "", dice: sides ? 1 : 0, amount: sides ? 0 : 1, ignoresArmour: false },
    aimedBy: { uuid: "" },
    controls: () => [
      textInput("name", "QUATUOR.hazard.name"),
      sides !== undefined &&
        numberInput("dice", t("QUATUOR.hazard.dice", { sides }), { min: 0, max: LIMITS.dice, sides }),
      numberInput("amount", amountLabel, { min: 0 }),
      checkInput("ignoresArmour", "QUATUOR.hazard.ignoresArmour"),
    ],
    check({ dice, amount }, targets) {
      if (dice + amount === 0) throw new Refusal("QUATUOR.hazard.nothing");
      if (targets.length === 0) throw new Refusal("QUATUOR.hazard.nobody");
    },
  });
  if (!result) return null;
  const { values, targets } = result;
  const draft = rules.draft(client.world, { ...values, name: values.name || "QUATUOR.hazard.unnamed", targets });
  return { ...draft, targets, mode: "public" };
}
