import { type Card, type CardEffect, cardKind, displayText, t } from "../../../core/engine/index.ts";
import { reopen } from "../rules/wounds.ts";
import { change, type NadirActor, woundChanges } from "./actor.ts";
import { REOPEN, type ReopenData } from "./types.ts";

export function assembleReopen(party: readonly NadirActor[]): ReopenData {
  return { party: party.map(({ uuid, wounds }) => ({ uuid, wounds: { ...wounds } })) };
}

function reopenEffects({ data }: Card<ReopenData>): CardEffect[] {
  return data.party.flatMap(({ uuid, wounds }, index) => {
    const changes = woundChanges(wounds, reopen(wounds));
    if (changes.length === 0) return [];
    const effect = { actor: uuid, label: "NADIR.wounds.reopen" };
    return [
      { ...effect, key: `wounds${index}`, changes: [change.relyOn("wounds")] },
      { ...effect, key: `reopen${index}`, changes },
    ];
  });
}

/** The Argyle ends every compensation. The targets are the characters: NPCs are only counted, and for the Argyle. */
export const reopenCard = cardKind(REOPEN, {
  view({ data, targets }, _world, viewer) {
    const npcCount = data.party.length - targets.length;
    return {
      title: t("NADIR.wounds.reopen"),
      outcome: viewer.user.isGM && npcCount > 0 ? [t("NADIR.card.reopenedNpcs", { count: npcCount })] : [],
      rows: targets.map(({ uuid, name }) => {
        const levels = data.party.find((member) => member.uuid === uuid)?.wounds.compensated ?? 0;
        return { name: displayText(name), text: t("NADIR.card.reopened", { count: levels }) };
      }),
    };
  },
  effects: reopenEffects,
});
