import { signed, t } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";

/** Lower is better in this game, so each modifier says which way it pulls. */
export function modifierTexts(modifiers: readonly Part[]): string[] {
  return modifiers
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) =>
      t(value < 0 ? "NADIR.modifier.helps" : "NADIR.modifier.hurts", { name: label, value: signed(value) }),
    );
}
