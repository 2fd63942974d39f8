import { cardKind, type Change, displayText, t } from "../../../core/engine/index.ts";
import { RESERVES } from "../rules/magic.ts";
import { POOLS } from "../rules/scores.ts";
import { change } from "./actor.ts";
import { NIGHT } from "./types.ts";

export function nightRefills(): Change[] {
  return [
    ...POOLS.map((pool) => change.refill(`${pool}.value`)),
    ...RESERVES.map((id) => change.refill(`reserves.${id}`)),
  ];
}

/** Refills the pools and the reserves of each of its targets. */
export const nightCard = cardKind(NIGHT, {
  view({ targets, data }, _world, viewer) {
    const named = targets.filter(({ uuid }) => viewer.user.isGM || !data.npcs.includes(uuid));
    return {
      title: t("PROPHECY.night.title"),
      declared: named.map(({ name }) => displayText(name)),
      outcome: [t("PROPHECY.night.done")],
    };
  },
  effects: ({ targets }) =>
    targets.map(({ uuid }) => ({
      key: uuid,
      actor: uuid,
      label: "PROPHECY.night.title",
      changes: nightRefills(),
    })),
});
