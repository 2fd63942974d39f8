import { type DerivedValue, numeral, t } from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import type { SheetButton, SheetTools } from "../../../core/ui/index.ts";
import { testedStrains } from "../cards/actor.ts";
import { strainPenalties } from "../cards/assemble/test.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { HOUSE } from "../rules/house.ts";
import { hinders, strainLabel } from "../rules/strain.ts";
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

/** For the header: each strain, and what it does to rolls. */
export function strainFacts(actor: NadirActorModel): object[] {
  const penalty = `${numeral(-actor.house(HOUSE).strainPenalty)} ${t("NADIR.wounds.onRolls")}`;
  return actor.strains.map((held) => ({
    label: t(strainLabel(held.strain)),
    text: hinders(held) ? penalty : t("NADIR.strain.compensated"),
  }));
}

function woundButtons(actor: NadirActorModel): SheetButton[] {
  const { wounds } = actor;
  if (levelsTaken(wounds) === 0) return [];
  const blocked = actor.incapacity() ?? whyNoCompensation(wounds, actor.house(HOUSE))?.key;
  return [
    { do: "compensate", label: "NADIR.wounds.compensate", icon: ICONS.compensated, blocked },
    { do: "healLevel", label: "NADIR.wounds.heal", icon: "fa-leaf" },
  ];
}

function strainButtons(actor: NadirActorModel): SheetButton[] {
  const { enduranceRetries } = actor.house(HOUSE);
  return actor.strains.filter(hinders).map(({ strain, state }) => {
    const words = { name: strainLabel(strain) };
    const isSpent = state === "tested" && !enduranceRetries;
    const blocked = actor.incapacity() ?? (isSpent ? t("NADIR.refuse.strainTested", words) : undefined);
    return { do: `compensate-${strain}`, label: t("NADIR.strain.compensate", words), icon: "fa-heart-pulse", blocked };
  });
}

function healthButtons(actor: NadirActorModel, { client }: SheetTools): SheetButton[] {
  const mayReopen = client.user.isGM && (canReopen(actor.wounds) || testedStrains(actor).length > 0);
  const reopen = mayReopen ? [{ do: "reopen", label: "NADIR.wounds.reopen", icon: "fa-hourglass-end" }] : [];
  return [...woundButtons(actor), ...strainButtons(actor), ...reopen];
}

function wholePenalty(actor: NadirActorModel): DerivedValue {
  const { id, value, parts } = actor.penalty;
  const strains = strainPenalties(actor, actor.house(HOUSE));
  return { id, value: value + sumOf(strains), parts: [...parts, ...strains] };
}

export function healthView(actor: NadirActorModel, tools: SheetTools): object {
  return {
    pools: WOUND_STATES.map((state) => tools.pool(`wounds.${state}`)),
    scores: [
      tools.derived(actor.capacity, "NADIR.wounds.capacity"),
      tools.derived(wholePenalty(actor), "NADIR.wounds.penalty"),
    ],
    buttons: tools.editable ? healthButtons(actor, tools) : [],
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
