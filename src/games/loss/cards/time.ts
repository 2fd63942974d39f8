import {
  type Card,
  cardKind,
  type Change,
  childIn,
  displayText,
  isHidden,
  type Offer,
  setStatus,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { lapsesAt } from "../rules/bank.ts";
import { VIRTUES } from "../rules/scores.ts";
import { statusesEndingWith } from "../rules/statuses.ts";
import { endsWith, PERIODS } from "../rules/time.ts";
import { change, MAJOR_ACTOR } from "./actor.ts";
import { consciousOffers, consciousSlot, testsFromSheet } from "./fight/consciousness.ts";
import { outcomeOf } from "./declaration.ts";
import { periodLabel, woundLabel } from "./labels.ts";
import { awardEffects, awardNotes, awardOffers } from "./time-award.ts";
import { TEST, TIME, type TimeData } from "./types.ts";

export function changesAt({ period: ended, endsStun }: Pick<TimeData, "period" | "endsStun">): Change[] {
  const lapsed = PERIODS.filter((lapses) => lapsesAt(lapses, ended));
  const changes = lapsed.map((lapses) => change.pullAll("bank", { lapses }));
  const statuses = endsStun || endsWith("scene", ended) ? statusesEndingWith(ended) : [];
  changes.push(...statuses.map((status) => setStatus(status, false)));
  if (endsWith("episode", ended)) changes.push(...VIRTUES.map((virtue) => change.refill(`inspirations.${virtue}`)));
  return changes;
}

function mayKnowOfWounds(world: World, viewer: Viewer, uuid: string): boolean {
  const actor = world.actor(uuid);
  const isConcealed = actor !== undefined && isHidden(world, actor) && !viewer.user.isGM;
  return viewer.seesScores(uuid) && !isConcealed;
}

function dyingOffers(card: Card<TimeData>, world: World, uuid: string): Offer[] {
  const actor = MAJOR_ACTOR.find(world, uuid);
  if (!actor) return [];
  const hasTestedSince = testsFromSheet(actor).some((key) => !card.data.earlierTests.includes(key));
  return hasTestedSince ? [] : consciousOffers(card, actor);
}

function dyingText(card: Card, viewer: Viewer, uuid: string): string {
  const test = childIn(card, consciousSlot(uuid), TEST);
  if (!test || !viewer.knowsOutcome(test)) return t(woundLabel("fatal"));
  return t(woundLabel(outcomeOf(test).success ? "awake" : "faints"));
}

/** The end of an Instant, a Scène, an Épisode or an Aventure. */
export const timeCard = cardKind(TIME, {
  view(card, world, viewer) {
    const { period, dying, endsStun } = card.data;
    const rows = card.targets
      .filter(({ uuid }) => dying.includes(uuid) && mayKnowOfWounds(world, viewer, uuid))
      .map(({ uuid, name }) => ({ name: displayText(name), text: dyingText(card, viewer, uuid) }));
    const hasEndedNothing = period === "instant" && !endsStun;
    const ended = hasEndedNothing ? [] : [t(`LOSS.time.${period}.done`)];
    return { title: t(periodLabel(period)), outcome: [...ended, ...awardNotes(card)], rows };
  },

  offers: (card, world) => [
    ...card.data.dying.flatMap((uuid) => dyingOffers(card, world, uuid)),
    ...awardOffers(card, world),
  ],

  effects(card) {
    const { data, targets } = card;
    const label = periodLabel(data.period);
    const endings = targets.map(({ uuid }) => ({ key: uuid, actor: uuid, label, changes: changesAt(data) }));
    return [...endings, ...awardEffects(card)];
  },
});
