import { signed, t } from "../../core/foundry/i18n.ts";
import type { Part } from "../../core/rules/sum.ts";

/** Lower is better in this game, so each modifier says which way it pulls. */
export function modifierTexts(modifiers: readonly Part[]): string[] {
  return modifiers
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) =>
      t(value < 0 ? "NADIR.modifier.helps" : "NADIR.modifier.hurts", { name: label, value: signed(value) }),
    );
}

export function actionLabel(action: string): string {
  return action ? `NADIR.action.${action}` : "NADIR.none";
}
