import { childIn } from "../../../core/cards/queries.ts";
import type { CardKind } from "../../../core/cards/types.ts";
import { choice, list, text } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { type Change, pullAll, refill, setStatus } from "../../../core/rules/changes.ts";
import { lapsesAt } from "../rules/bank.ts";
import { VIRTUES } from "../rules/scores.ts";
import { endsWith, type Period, PERIODS } from "../rules/time.ts";
import { outcomeOf } from "./declaration.ts";
import { testCard } from "./test.ts";
import { consciousOffers } from "./wounds.ts";

interface TimeData {
  period: Period;
  /** The targets that were at Fatal and awake. */
  dying: string[];
}

/** Status effects that never outlast the Scène. */
export const PASSING = ["stunned", "surprised", "grabbed"];

function changesAt(ended: Period): Change[] {
  return [
    ...PERIODS.filter((lapses) => lapsesAt(lapses, ended)).map((lapses) => pullAll("bank", { lapses })),
    ...(endsWith("scene", ended) ? PASSING.map((status) => setStatus(status, false)) : []),
    ...(endsWith("episode", ended) ? VIRTUES.map((virtue) => refill(`inspirations.${virtue}`)) : []),
  ];
}

/** L29. The end of an Instant, a Scène, an Épisode or an Aventure. */
export const timeCard: CardKind<TimeData> = {
  type: "lossTime",
  schema: () => ({ period: choice(PERIODS), dying: list(text()) }),
  view: (card) => ({
    title: t(`LOSS.time.${card.data.period}.name`),
    outcome: [t(`LOSS.time.${card.data.period}.hint`)],
    rows: card.targets
      .filter(({ uuid }) => card.data.dying.includes(uuid))
      .map(({ uuid, name }) => {
        const test = childIn(card, `conscious:${uuid}`, testCard);
        const state = !test?.readable ? "fatal" : outcomeOf(test).success ? "awake" : "faints";
        return { name: label(name), text: t(`LOSS.wound.${state}`) };
      }),
  }),
  offers: (card) => card.data.dying.flatMap((uuid) => consciousOffers(card, uuid)),
  effects: ({ data, targets }) =>
    targets.map(({ uuid }) => ({
      key: uuid,
      actor: uuid,
      label: `LOSS.time.${data.period}.name`,
      changes: changesAt(data.period),
    })),
};
