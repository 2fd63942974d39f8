import { type Card, cardKind, type CardRow, displayText, plainDice, signed, t } from "../../../core/engine/index.ts";
import { DEFAULT_HOUSE } from "../rules/house.ts";
import { horoscope } from "../rules/stars.ts";
import { change } from "./actor.ts";
import { characteristicLabel } from "./labels.ts";
import { HOROSCOPE, type HoroscopeData } from "./types.ts";

/** Each target has the die at its own index. */
function influenceOf({ faces, data }: Card<HoroscopeData>, index: number): number {
  return horoscope(faces[index] ?? 0, { ...DEFAULT_HOUSE, horoscope: data.table });
}

function rowOf(card: Card<HoroscopeData>, name: string, index: number): CardRow {
  const influence = influenceOf(card, index);
  if (influence === 0) return { name, text: t("CHIAROSCURO.stars.indifferent") };
  const sign = card.data.signs[index];
  // With no sign, the stars touch only Chance rolls.
  const words = { value: signed(influence), name: sign ? characteristicLabel(sign) : "CHIAROSCURO.chance.title" };
  if (influence > 0) return { name, text: t("CHIAROSCURO.stars.kind", words), tone: "success" };
  return { name, text: t("CHIAROSCURO.stars.unkind", words), tone: "failure" };
}

export const horoscopeCard = cardKind(HOROSCOPE, {
  dice: ({ signs }) => (signs.length > 0 ? { count: signs.length, sides: 6 } : undefined),
  view(card) {
    if (!card.data.opens) return { title: t("CHIAROSCURO.stars.close"), outcome: [t("CHIAROSCURO.stars.closeHint")] };
    return {
      title: t("CHIAROSCURO.field.horoscope"),
      dice: plainDice(card.faces, 6),
      rows: card.targets.map(({ name }, index) => rowOf(card, displayText(name), index)),
    };
  },
  effects(card) {
    const drawn = card.targets.map(({ uuid }, index) => ({ actor: uuid, influence: influenceOf(card, index) }));
    const lapsed = card.data.lapsed.map((uuid) => ({ actor: uuid, influence: 0 }));
    return [...drawn, ...lapsed].map(({ actor, influence }, index) => ({
      actor,
      key: `stars${index}`,
      label: "CHIAROSCURO.field.horoscope",
      changes: [change.set("horoscope", influence)],
    }));
  },
});
