import { cardKind, displayText, t } from "../../../core/engine/index.ts";
import { reopen } from "../rules/wounds.ts";
import { type NadirActor, woundChanges } from "./actor.ts";
import { REOPEN, type ReopenData } from "./types.ts";

export function assembleReopen(party: readonly NadirActor[]): ReopenData {
  return { party: party.map(({ uuid, wounds }) => ({ uuid, wounds: { ...wounds } })) };
}

/** The Argyle ends the party's compensations. */
export const reopenCard = cardKind(REOPEN, {
  view: ({ data, targets }) => ({
    title: t("NADIR.wounds.reopen"),
    rows: targets.map(({ uuid, name }) => {
      const levels = data.party.find((member) => member.uuid === uuid)?.wounds.compensated ?? 0;
      return { name: displayText(name), text: t("NADIR.card.reopened", { count: levels }) };
    }),
  }),
  effects: ({ data }) =>
    data.party.map(({ uuid, wounds }, index) => ({
      key: `reopen${index}`,
      actor: uuid,
      label: "NADIR.wounds.reopen",
      changes: woundChanges(wounds, reopen(wounds)),
    })),
});
