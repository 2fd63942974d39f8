import { isHidden, knownActors, partyOf } from "../../core/cards/parties.ts";
import type { Draft } from "../../core/cards/types.ts";
import { modelAt } from "../../core/data/actor-model.ts";
import type { ClockButton } from "../../core/game.ts";
import { type Complication, complicationsCard } from "./cards/complications.ts";
import { PASSING, timeCard } from "./cards/time.ts";
import { Being } from "./data/actor.ts";
import { Hero } from "./data/hero.ts";
import type { Period } from "./rules/time.ts";

/** Whether time changes anything for this NPC. */
function isConcerned({ uuid, statuses }: Actor): boolean {
  const [being, hero] = [modelAt(uuid, Being), modelAt(uuid, Hero)];
  if (!being || being.isCharacter) return false;
  const isSpent = hero?.reserves().some(({ value, max }) => value < max);
  return being.bank.length > 0 || hero?.isDying === true || isSpent === true || PASSING.some((id) => statuses.has(id));
}

function ending(period: Period, party: Actor[]): Draft {
  const actors = [...party, ...knownActors().filter(isConcerned)];
  const dying = actors
    .filter((actor) => !isHidden(actor) && modelAt(actor.uuid, Hero)?.isDying)
    .map(({ uuid }) => uuid);
  return { kind: timeCard, data: { period, dying }, targets: actors.map(partyOf), mode: "public" };
}

function complicationsOf(actor: Actor): Complication[] {
  const due = modelAt(actor.uuid, Being)?.bank.filter(({ use }) => use === "complication") ?? [];
  return due.map(({ id, source, count }) => ({ id, actor: actor.uuid, name: actor.name, source, count }));
}

const ICONS = {
  instant: "fa-stopwatch",
  scene: "fa-masks-theater",
  episode: "fa-moon",
  adventure: "fa-flag-checkered",
};

export const clock: ClockButton[] = [
  ...Object.entries(ICONS).map(([id, icon]) => ({
    id,
    icon,
    label: `LOSS.time.${id}.name`,
    hint: `LOSS.time.${id}.hint`,
    draft: (party: Actor[]) => ending(id as Period, party),
  })),
  {
    id: "complications",
    icon: "fa-bolt",
    label: "LOSS.complications.name",
    hint: "LOSS.complications.hint",
    draft: (party) => ({ kind: complicationsCard, data: { entries: party.flatMap(complicationsOf) }, mode: "unseen" }),
  },
];
