/** The dice of an effort: one d10 or three Tendances, then the second die of a critical. */
import {
  type Card,
  type Dice,
  type DieView,
  hasMove,
  lastMove,
  type MoveOffer,
  moveOffer,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { diceCount, needsAnotherDie, needsConfirmation, SIDES } from "../rules/dice.ts";
import type { Side } from "../rules/opposition.ts";
import { TENDENCIES } from "../rules/scores.ts";
import type { RolledTest, Test } from "../rules/test.ts";
import { ACTOR } from "./actor.ts";
import { effortOf } from "./effort.ts";
import { tendencyLabel } from "./labels.ts";
import { KEEP } from "./moves.ts";
import type { EffortData } from "./types.ts";

const TENDENCY_ICONS = { dragon: "fa-dragon", human: "fa-person", fatality: "fa-skull" };

export function testDice(test: Test, { fumbleFails }: Pick<EffortData, "fumbleFails">): Dice {
  const rolled: RolledTest = { ...test, fumbleFails };
  return {
    count: diceCount(test.tendencies),
    sides: SIDES,
    test: rolled,
    needsAnother: (faces) => needsAnotherDie(faces, test.criticals),
  };
}

/** An opposition has no ND, but its Roll needs one. */
export function opposedDice(data: EffortData): Dice {
  return testDice({ ...effortOf(data), difficulty: 0 }, data);
}

/** The effort with its dice; undefined when there are none, or while a Tendance has yet to be kept. */
export function rolledEffort(card: Card<EffortData>): Side | undefined {
  const keep = lastMove(card, KEEP);
  if (card.faces.length === 0 || (card.data.tendencies && !keep)) return undefined;
  return { ...effortOf(card.data), kept: keep?.data.tendency, faces: [...card.faces, ...(keep?.faces ?? [])] };
}

export function diceViews(card: Card<EffortData>): DieView[] {
  const { tendencies } = card.data;
  const effort = rolledEffort(card);
  return (effort?.faces ?? card.faces).map((face, index) => {
    const die = { face, sides: SIDES };
    if (index >= diceCount(tendencies)) return { ...die, label: t("PROPHECY.roll.confirmation"), look: "special" };
    const tendency = tendencies ? TENDENCIES[index] : undefined;
    if (!tendency) return die;
    const isDropped = effort !== undefined && effort.kept !== tendency;
    return { ...die, label: t(tendencyLabel(tendency)), look: isDropped ? "dropped" : tendency };
  });
}

export function keepOffers(card: Card<EffortData>, world: World): MoveOffer[] {
  if (!card.data.tendencies || hasMove(card, KEEP)) return [];
  const leanings = card.data.announced ? ACTOR.find(world, card.actor)?.tendencies : undefined;
  return TENDENCIES.map((tendency, index) => {
    const face = card.faces[index] ?? 0;
    return moveOffer(KEEP, {
      variant: tendency,
      label: phrase("PROPHECY.roll.keep", { tendency: tendencyLabel(tendency), face }),
      icon: TENDENCY_ICONS[tendency],
      data: leanings ? { tendency, leanings: structuredClone(leanings) } : { tendency },
      veiled: "always",
      awaited: "choice",
      byHand: face < Math.max(...card.faces),
      dice: needsConfirmation(face, card.data.criticals) ? { count: 1, sides: SIDES } : undefined,
    });
  });
}
