import { plainDice, moveNamed } from "../../core/cards/queries.ts";
import type { CardKind } from "../../core/cards/types.ts";
import { mark } from "../../core/combat/fight.ts";
import { ActorModel, type Pool, type Rollable } from "../../core/data/actor-model.ts";
import { withFields } from "../../core/data/model.ts";
import { numberInput } from "../../core/forms/controls.ts";
import { ask } from "../../core/forms/dialog.ts";
import { count, group } from "../../core/foundry/fields.ts";
import { t } from "../../core/foundry/i18n.ts";
import { actorType, type Game } from "../../core/game.ts";
import { spend } from "../../core/rules/changes.ts";
import { phrase } from "../../core/rules/refusal.ts";
import { houseRules } from "../../core/settings/house.ts";

const odds = (needed: number): number => Math.min(Math.max((7 - needed) / 6, 0), 1);

class Hero extends withFields<ActorModel, { grit: number; health: { value: number; max: number } }>(ActorModel, () => ({
  grit: count(2),
  health: group({ value: count(5), max: count(5) }),
})) {
  override pools(): Pool[] {
    return [{ path: "health.value", label: "TINY.health", ...this.health }];
  }

  override rollables(): Rollable[] {
    return [{ ref: "grit", label: "TINY.grit" }];
  }
}

/** A d6 plus Grit against a difficulty; one Health buys +2 after the roll. */
const testCard: CardKind<{ grit: number; difficulty: number }> = {
  type: "tinyTest",
  schema: () => ({ grit: count(), difficulty: count() }),
  roll: ({ grit }) => new Roll(`1d6 + ${grit}`),
  view(card) {
    const total = (card.faces[0] ?? 0) + card.data.grit + (moveNamed(card, "push") ? 2 : 0);
    const tone = total >= card.data.difficulty ? "success" : "failure";
    return { title: t("TINY.grit"), dice: plainDice(card.faces, 6), total, verdict: { tone, text: t(`TINY.${tone}`) } };
  },
  offers: (card) => (moveNamed(card, "push") ? [] : [{ id: "push", label: phrase("TINY.push"), veiled: "spend" }]),
  effects: (card) =>
    moveNamed(card, "push")
      ? [{ key: "push", label: "TINY.push", changes: [spend("health.value", 1)], paid: true }]
      : [],
};

export const tiny: Game = {
  id: "tiny",
  rules: { odds },
  house: houseRules("tiny", { defaults: {}, schema: () => ({}), optional: [], check: () => true }),
  actors: {
    tinyCharacter: actorType(
      Hero,
      {
        header: {
          template: "tiny/header",
          context: (_hero, tools) => ({
            grit: tools.score("grit", "TINY.grit", { ref: "grit" }),
            health: tools.pool("health.value"),
          }),
        },
        tabs: [],
      },
      "icon:aura",
    ),
  },
  items: {},
  cards: [testCard],
  rolls: [],
  statuses: [],
  clock: [],
  turns: {
    schedule: (fighters, round) =>
      fighters.map(({ id, marks }, index) => ({
        fighter: id,
        rank: index + 1,
        done: marks.some((made) => made.round === round),
      })),
    needsInitiative: () => false,
    initiative: () => null,
    actions: ({ id }, fight) =>
      fight.current?.fighter === id
        ? [{ id: "end", label: phrase("TINY.end"), primary: true, changes: () => mark(fight, "acted") }]
        : [],
  },
  test: { kind: testCard, difficulty: 6, difficultyLabel: "TINY.difficulty" },
  isStarter: () => false,
  async declare(actor, _what, options) {
    const system: unknown = actor.system;
    const grit = system instanceof Hero ? system.grit : 0;
    const answer = await ask(
      {
        title: "TINY.grit",
        initial: { difficulty: options.difficulty ?? 6 },
        controls: () => [!options.hidden && numberInput("difficulty", "TINY.difficulty", { min: 1 })],
        preview: ({ difficulty }) => ({ dice: "1d6", odds: options.hidden ? undefined : odds(difficulty - grit) }),
      },
      options,
    );
    return answer && { kind: testCard, data: { grit, ...answer.values } };
  },
};
