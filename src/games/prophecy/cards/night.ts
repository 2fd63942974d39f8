import type { CardKind } from "../../../core/cards/types.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { refill } from "../../../core/rules/changes.ts";
import { POOLS } from "../rules/scores.ts";

/** P7: refills both pools of each of its targets. */
export const nightCard: CardKind<object> = {
  type: "prophecyNight",
  schema: () => ({}),
  view: ({ targets }) => ({
    title: t("PROPHECY.night.title"),
    declared: targets.map(({ name }) => label(name)),
    outcome: [t("PROPHECY.night.hint")],
  }),
  effects: ({ targets }) =>
    targets.map(({ uuid }) => ({
      key: uuid,
      actor: uuid,
      label: "PROPHECY.night.title",
      changes: POOLS.map((pool) => refill(`${pool}.value`)),
    })),
};
