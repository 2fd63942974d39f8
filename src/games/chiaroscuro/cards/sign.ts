import { type Card, cardKind, plainDice, t } from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { type Characteristic, CHARACTERISTICS } from "../rules/characteristics.ts";
import { signOf } from "../rules/stars.ts";
import { ACTOR, change } from "./actor.ts";
import { characteristicLabel } from "./labels.ts";
import { SIGN } from "./types.ts";

function drawnSign(card: Card): Characteristic {
  return signOf(card.faces[0] ?? 0);
}

export const signCard = cardKind(SIGN, {
  dice: () => ({ count: 1, sides: CHARACTERISTICS.length }),
  allowsHelpless: () => true,
  check(card, world) {
    if (ACTOR.require(world, card.actor).sign.characteristic) throw new Refusal("CHIAROSCURO.refuse.hasSign");
  },
  view: (card) => ({
    title: t("CHIAROSCURO.sign.title"),
    dice: plainDice(card.faces, CHARACTERISTICS.length),
    outcome: [t("CHIAROSCURO.sign.tied", { name: characteristicLabel(drawnSign(card)) })],
  }),
  effects: (card) => [
    { key: "sign", label: "CHIAROSCURO.sign.title", changes: [change.set("sign.characteristic", drawnSign(card))] },
  ],
});
