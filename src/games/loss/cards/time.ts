import {
  type Card,
  cardKind,
  type Change,
  childIn,
  displayText,
  setStatus,
  t,
  type Viewer,
} from "../../../core/engine/index.ts";
import { lapsesAt } from "../rules/bank.ts";
import { VIRTUES } from "../rules/scores.ts";
import { PASSING_STATUSES } from "../rules/statuses.ts";
import { endsWith, type Period, PERIODS } from "../rules/time.ts";
import { change } from "./actor.ts";
import { outcomeOf } from "./declaration.ts";
import { periodHintLabel, periodLabel, woundLabel } from "./labels.ts";
import { TEST, TIME } from "./types.ts";
import { consciousOffers, consciousSlot } from "./wounds.ts";

function changesAt(ended: Period): Change[] {
  const lapsed = PERIODS.filter((lapses) => lapsesAt(lapses, ended));
  const changes = lapsed.map((lapses) => change.pullAll("bank", { lapses }));
  if (endsWith("scene", ended)) changes.push(...PASSING_STATUSES.map((status) => setStatus(status, false)));
  if (endsWith("episode", ended)) changes.push(...VIRTUES.map((virtue) => change.refill(`inspirations.${virtue}`)));
  return changes;
}

function dyingText(card: Card, viewer: Viewer, uuid: string): string {
  const test = childIn(card, consciousSlot(uuid), TEST);
  if (!test || !viewer.knowsOutcome(test)) return t(woundLabel("fatal"));
  return t(woundLabel(outcomeOf(test).success ? "awake" : "faints"));
}

/** The end of an Instant, a Scène, an Épisode or an Aventure. */
export const timeCard = cardKind(TIME, {
  view(card, _world, viewer) {
    const { period, dying } = card.data;
    const rows = card.targets
      .filter(({ uuid }) => dying.includes(uuid))
      .map(({ uuid, name }) => ({ name: displayText(name), text: dyingText(card, viewer, uuid) }));
    return { title: t(periodLabel(period)), outcome: [t(periodHintLabel(period))], rows };
  },

  offers: (card, world) => card.data.dying.flatMap((uuid) => consciousOffers(card, world, uuid)),

  effects: ({ data: { period }, targets }) =>
    targets.map(({ uuid }) => ({ key: uuid, actor: uuid, label: periodLabel(period), changes: changesAt(period) })),
});
