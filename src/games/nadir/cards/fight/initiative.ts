import { initiativeKind, t, usedUp } from "../../../../core/engine/index.ts";
import { sum, sumOf } from "../../../../core/rules/index.ts";
import { INITIATIVE } from "../types.ts";

/** The optional d10. Only the die is kept, since the rest of the rank changes with the weapon in hand. */
export const initiativeCard = initiativeKind(INITIATIVE, {
  dice: ({ rank }) => ({ count: 1, sides: 10, bonus: sumOf(rank) }),
  ranks: ({ data, faces }) => [sum(faces) + data.kept],
  effects: ({ data }) => [usedUp(data.bonuses)],
  lasts: "combat",
  markEffect: { key: "die", label: "NADIR.sheet.rank" },
  view: ({ data, faces }) => ({
    title: t("TYPES.ChatMessage.nadirInitiative"),
    subtitle: t("NADIR.card.lowestFirst"),
    parts: data.rank,
    total: sum(faces) + sumOf(data.rank),
  }),
});
