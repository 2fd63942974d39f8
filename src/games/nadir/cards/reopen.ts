import type { CardKind } from "../../../core/cards/types.ts";
import { count, group, groupOf, list, text } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { woundChanges } from "../data/actor.ts";
import { reopen, WOUND_STATES, type Wounds } from "../rules/wounds.ts";

/** The Argyle ends the party's compensations. */
export const reopenCard: CardKind<{ party: { uuid: string; wounds: Wounds }[] }> = {
  type: "nadirReopen",
  schema: () => ({ party: list(group({ uuid: text(), wounds: groupOf(WOUND_STATES, () => count()) })) }),
  view: ({ data, targets }) => ({
    title: t("NADIR.wounds.reopen"),
    rows: targets.map(({ uuid, name }) => {
      const levels = data.party.find((member) => member.uuid === uuid)?.wounds.compensated ?? 0;
      return { name: label(name), text: t("NADIR.card.reopened", { count: levels }) };
    }),
  }),
  effects: ({ data }) =>
    data.party.map(({ uuid, wounds }, index) => ({
      key: `reopen${index}`,
      actor: uuid,
      label: "NADIR.wounds.reopen",
      changes: woundChanges(wounds, reopen(wounds)),
    })),
};
