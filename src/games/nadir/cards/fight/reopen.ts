import { type Card, type CardEffect, cardKind, displayText, t } from "../../../../core/engine/index.ts";
import { strainLabel } from "../../rules/strain.ts";
import { reopen } from "../../rules/wounds.ts";
import { change, type NadirActor, relyingOnStrains, reopenStrains, testedStrains, woundChanges } from "../actor.ts";
import { REOPEN, type ReopenData } from "../types.ts";

export function assembleReopen(party: readonly NadirActor[]): ReopenData {
  return {
    party: party.map((actor) => ({ uuid: actor.uuid, wounds: { ...actor.wounds }, strains: testedStrains(actor) })),
  };
}

function reopenEffects({ data }: Card<ReopenData>): CardEffect[] {
  return data.party.flatMap(({ uuid, wounds, strains }, index) => {
    const changes = woundChanges(wounds, reopen(wounds));
    const effect = { actor: uuid, label: "NADIR.wounds.reopen" };
    return [
      { ...effect, key: `wounds${index}`, changes: changes.length > 0 ? [change.relyOn("wounds")] : [] },
      { ...effect, key: `reopen${index}`, changes },
      { ...effect, key: `strains${index}`, changes: [...relyingOnStrains(strains), ...reopenStrains(strains)] },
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
        const { wounds, strains = [] } = data.party.find((member) => member.uuid === uuid) ?? {};
        const count = wounds?.compensated ?? 0;
        const levels = t(count > 0 ? "NADIR.card.reopened" : "NADIR.card.noneReopened", { count });
        const states = strains.map((strain) => t("NADIR.strain.reopened", { name: strainLabel(strain) }));
        return { name: displayText(name), text: [levels, ...states].join(" · ") };
      }),
    };
  },
  effects: reopenEffects,
});
