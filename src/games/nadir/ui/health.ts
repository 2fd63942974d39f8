import { t } from "../../../core/engine/index.ts";
import type { SheetButton, SheetTools } from "../../../core/ui/index.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { HOUSE } from "../rules/house.ts";
import { canReopen, levelsTaken, whyNoCompensation, WOUND_STATES } from "../rules/wounds.ts";

const ICONS = { open: "fa-droplet", tested: "fa-xmark", compensated: "fa-bandage" };
const MOST_BOXES = 24;

/** One box for each level that the character can take, and for each taken past that. */
export function woundBoxes({ wounds, health }: NadirActorModel): object[] {
  const taken = WOUND_STATES.flatMap((state) =>
    Array.from({ length: Math.min(wounds[state], MOST_BOXES) }, () => state),
  );
  const boxCount = Math.min(Math.max(health.max, taken.length), MOST_BOXES);
  return Array.from({ length: boxCount }, (_, index) => {
    const state = taken[index];
    return {
      state,
      icon: state && ICONS[state],
      fatal: index >= health.max,
      label: t(`NADIR.level.${state ?? "sound"}`),
    };
  });
}

function woundButtons(actor: NadirActorModel, tools: SheetTools): SheetButton[] {
  const { wounds } = actor;
  const blocked = actor.incapacity() ?? whyNoCompensation(wounds, actor.house(HOUSE))?.key;
  const mayReopen = tools.client.user.isGM && canReopen(wounds);
  return [
    { do: "compensate", label: "NADIR.wounds.compensate", icon: ICONS.compensated, blocked },
    { do: "healLevel", label: "NADIR.wounds.heal", icon: "fa-leaf" },
    ...(mayReopen ? [{ do: "reopen", label: "NADIR.wounds.reopen", icon: "fa-hourglass-end" }] : []),
  ];
}

export function healthView(actor: NadirActorModel, tools: SheetTools): object {
  return {
    pools: WOUND_STATES.map((state) => tools.pool(`wounds.${state}`)),
    scores: [
      tools.derived(actor.capacity, "NADIR.wounds.capacity"),
      tools.derived(actor.penalty, "NADIR.wounds.penalty"),
    ],
    buttons: tools.editable && levelsTaken(actor.wounds) > 0 ? woundButtons(actor, tools) : [],
  };
}

export function destinyView(actor: NadirActorModel, tools: SheetTools): object | undefined {
  if (!costsDestiny(actor.house(HOUSE).destiny)) return undefined;
  const granted = tools.pool("destiny.granted");
  return {
    pools: [tools.pool("destiny.spent"), { ...granted, editable: tools.editable && tools.client.user.isGM }],
    scores: [tools.derived(actor.lifetimeDestiny, "NADIR.destiny.lifetime")],
  };
}
