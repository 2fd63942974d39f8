import { cardKind, displayText, t } from "../../../core/engine/index.ts";
import { POOLS } from "../rules/scores.ts";
import { change } from "./actor.ts";
import { NIGHT } from "./types.ts";

/** Refills both pools of each of its targets. */
export const nightCard = cardKind(NIGHT, {
  view: ({ targets }) => ({
    title: t("PROPHECY.night.title"),
    declared: targets.map(({ name }) => displayText(name)),
    outcome: [t("PROPHECY.night.hint")],
  }),
  effects: ({ targets }) =>
    targets.map(({ uuid }) => ({
      key: uuid,
      actor: uuid,
      label: "PROPHECY.night.title",
      changes: POOLS.map((pool) => change.refill(`${pool}.value`)),
    })),
});
