import { childIn, plainDice } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Row } from "../../../core/cards/types.ts";
import { choice, flag, integer, list, text } from "../../../core/foundry/fields.ts";
import { label, signed, t } from "../../../core/foundry/i18n.ts";
import { setTo } from "../../../core/rules/changes.ts";
import { phrase, Refusal } from "../../../core/rules/refusal.ts";
import { requireBeing } from "../data/actor.ts";
import { type Characteristic, CHARACTERISTICS } from "../rules/characteristics.ts";
import { DEFAULT_HOUSE } from "../rules/house.ts";
import { horoscope, signOf } from "../rules/stars.ts";
import { chanceData } from "../ui/chance-dialog.ts";
import { characteristicKey } from "../words.ts";
import { outcomeOf, testCard } from "./test.ts";

const drawnSign = (card: Card): Characteristic => signOf(card.faces[0] ?? 0);

export const signCard: CardKind<object> = {
  type: "chiaroscuroSign",
  schema: () => ({}),
  roll: () => new Roll(`1d${CHARACTERISTICS.length}`),
  check(card) {
    if (requireBeing(card.actor).sign.characteristic) throw new Refusal("CHIAROSCURO.refuse.hasSign");
  },
  view: (card) => ({
    title: t("CHIAROSCURO.sign.title"),
    dice: plainDice(card.faces, CHARACTERISTICS.length),
    outcome: [t("CHIAROSCURO.sign.tied", { name: characteristicKey(drawnSign(card)) })],
  }),
  effects: (card) => [
    { key: "sign", label: "CHIAROSCURO.sign.title", changes: [setTo("sign.characteristic", drawnSign(card))] },
  ],
};

export interface HoroscopeData {
  /** False on the card that ends the séance. */
  opens: boolean;
  /** One for each target. */
  signs: (Characteristic | "")[];
  table: number[];
  /** The other characters, whose last horoscope lapses. */
  lapsed: string[];
}

function influenceOf({ faces, data }: Card<HoroscopeData>, index: number): number {
  return horoscope(faces[index] ?? 0, { ...DEFAULT_HOUSE, horoscope: data.table });
}

function horoscopeRow(card: Card<HoroscopeData>, name: string, index: number): Row {
  const value = influenceOf(card, index);
  const sign = card.data.signs[index];
  const words = { value: signed(value), name: sign ? characteristicKey(sign) : "CHIAROSCURO.chance.title" };
  if (value === 0) return { name, text: t("CHIAROSCURO.stars.indifferent") };
  const key = value > 0 ? "CHIAROSCURO.stars.kind" : "CHIAROSCURO.stars.unkind";
  return { name, text: t(key, words), tone: value > 0 ? "success" : "failure" };
}

export const horoscopeCard: CardKind<HoroscopeData> = {
  type: "chiaroscuroHoroscope",
  schema: () => ({
    opens: flag(),
    signs: list(choice(["", ...CHARACTERISTICS])),
    table: list(integer()),
    lapsed: list(text()),
  }),
  roll: ({ signs }) => (signs.length > 0 ? new Roll(`${signs.length}d6`) : undefined),
  view: (card) =>
    card.data.opens
      ? {
          title: t("CHIAROSCURO.field.horoscope"),
          dice: plainDice(card.faces, 6),
          rows: card.targets.map(({ name }, index) => horoscopeRow(card, label(name), index)),
        }
      : { title: t("CHIAROSCURO.stars.close"), outcome: [t("CHIAROSCURO.stars.closeHint")] },
  effects: (card) =>
    [...card.targets.map(({ uuid }) => uuid), ...card.data.lapsed].map((actor, index) => ({
      actor,
      key: `stars${index}`,
      label: "CHIAROSCURO.field.horoscope",
      changes: [setTo("horoscope", index < card.targets.length ? influenceOf(card, index) : 0)],
    })),
};

/** The GM's call for a Chance roll. */
export const chanceCard: CardKind<{ event: string; difficulty: number }> = {
  type: "chiaroscuroChance",
  schema: () => ({ event: text(), difficulty: integer() }),
  view: (card) => ({
    title: t("CHIAROSCURO.chance.title"),
    subtitle: card.data.event,
    target: { label: t("CHIAROSCURO.difficulty.title"), value: card.data.difficulty },
    rows: card.targets.map(({ uuid, name }): Row => {
      const answer = childIn(card, `chance:${uuid}`, testCard);
      if (!answer?.readable)
        return { name: label(name), text: t(answer ? "QUATUOR.contest.secret" : "QUATUOR.contest.waiting") };
      const { success } = outcomeOf(answer);
      const text = t(success ? "CHIAROSCURO.success" : "CHIAROSCURO.failure");
      return { name: label(name), text, tone: success ? "success" : "failure" };
    }),
  }),
  offers: (card) =>
    card.targets
      .filter(({ uuid }) => !childIn(card, `chance:${uuid}`, testCard))
      .map(({ uuid }) => ({
        id: `chance:${uuid}`,
        by: uuid,
        icon: "fa-clover",
        label: phrase("CHIAROSCURO.chance.roll"),
        answer: testCard,
        draft: () => ({ kind: testCard, data: chanceData(requireBeing(uuid), card.data.difficulty) }),
      })),
};
