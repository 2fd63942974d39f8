import { t } from "../../../core/foundry/i18n.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { SheetButton } from "../../../core/sheets/types.ts";
import type { Person } from "../data/actor.ts";
import { house } from "../house.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { levelsTaken, whyNoCompensation, WOUND_STATES } from "../rules/wounds.ts";

const ICONS = { open: "fa-droplet", tested: "fa-xmark", compensated: "fa-bandage" };
const MOST_BOXES = 24;

/** One box for each level that the character can take, and for each taken past that. */
export function woundBoxes({ wounds, health }: Person): object[] {
  const taken = WOUND_STATES.flatMap((state) => Array<typeof state>(Math.min(wounds[state], MOST_BOXES)).fill(state));
  return Array.from({ length: Math.min(Math.max(health.max, taken.length), MOST_BOXES) }, (_, index) => {
    const state = taken[index];
    return {
      state,
      icon: state && ICONS[state],
      fatal: index >= health.max,
      label: t(`NADIR.level.${state ?? "sound"}`),
    };
  });
}

function woundButtons({ wounds }: Person): SheetButton[] {
  const blocked = whyNoCompensation(wounds, house.current())?.key;
  const mayReopen = game.user.isGM && wounds.compensated + wounds.tested > 0;
  return [
    { do: "compensate", label: "NADIR.wounds.compensate", icon: ICONS.compensated, blocked },
    { do: "healLevel", label: "NADIR.wounds.heal", icon: "fa-leaf" },
    ...(mayReopen ? [{ do: "reopen", label: "NADIR.wounds.reopen", icon: "fa-hourglass-end" }] : []),
  ];
}

export function healthView(person: Person, tools: SheetTools): object {
  return {
    pools: WOUND_STATES.map((state) => tools.pool(`wounds.${state}`)),
    scores: [
      tools.derived(person.capacity, "NADIR.wounds.capacity"),
      tools.derived(person.penalty, "NADIR.wounds.penalty"),
    ],
    buttons: tools.editable && levelsTaken(person.wounds) > 0 ? woundButtons(person) : [],
  };
}

export function destinyView(person: Person, tools: SheetTools): object | undefined {
  if (!costsDestiny(house.current().destiny)) return undefined;
  const granted = tools.pool("destiny.granted");
  return {
    pools: [tools.pool("destiny.spent"), { ...granted, editable: tools.editable && game.user.isGM }],
    scores: [tools.derived(person.lifetimeDestiny, "NADIR.destiny.lifetime")],
  };
}
