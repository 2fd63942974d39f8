/** Makes a game's test the casting of a power: its cost, its targets' resistance, and what it does to them. */
import { Refusal } from "../../rules/refusal.ts";
import { givenSource } from "../active-effects/source.ts";
import type { EffectSpec } from "../active-effects/spec.ts";
import type { ActorRef, ActorState } from "../actors/actor.ts";
import { type Change, createEffect, deleteEffect } from "../actors/changes.ts";
import type { Card, Move } from "../cards/card.ts";
import type { CardEffect, CardRules } from "../cards/kind.ts";
import { movesOf } from "../cards/queries.ts";
import type { CardRow } from "../cards/view.ts";
import type { Viewer } from "../cards/viewer.ts";
import { displayText, t } from "../text.ts";
import { requireActor } from "../world.ts";
import {
  type Casting,
  castingOf,
  givenId,
  impactSlot,
  isHelpful,
  RECEIVE,
  type Recipient,
  recipientsOf,
  resistanceId,
  struckBy,
} from "./casting.ts";
import { powerFacts } from "./describe.ts";
import { castingOffers, resistanceOffers } from "./offers.ts";
import type { PowerRules } from "./rules.ts";
import { type CastPower, grown, reachesAnyone } from "./working.ts";

/** What the core must know of a game's card to play the power that it casts. */
export interface CastRules<Data extends object> {
  rulesOf(data: Data): PowerRules;
  /** Undefined when it has failed, or while its roller has a choice to make. */
  levelOf(card: Card<Data>): number | undefined;
  /** What it is resisted against when the power does not say, if not the game's usual difficulty. */
  difficultyOf?(card: Card<Data>): number;
}

function costOf({ working, level }: CastPower): number {
  return working.pool ? grown(working.cost, level ?? 0) : 0;
}

/** Refuses a power that its user cannot pay for, or that has too many targets. A dialog calls it too. */
export function checkPower(actor: ActorState, power: CastPower, targets: readonly ActorRef[]): void {
  const { working, level } = power;
  const pool = actor.pools().find(({ path }) => path === working.pool);
  if (costOf(power) > 0 && !pool) throw new Refusal("QUATUOR.power.noPool", { name: actor.name });
  if (pool && costOf(power) > 0 && pool.value - costOf(power) < (pool.min ?? 0)) {
    throw new Refusal("QUATUOR.refuse.short", { name: pool.label, left: pool.value });
  }
  if (!reachesAnyone(power) || (level === null && working.targets.more > 0)) return;
  const count = grown(working.targets, level ?? 0);
  if (count === 0 && targets.some(({ uuid }) => uuid !== actor.uuid)) throw new Refusal("QUATUOR.power.onlySelf");
  if (count > 0 && targets.length > count) throw new Refusal("QUATUOR.power.tooMany", { count });
}

/** Gives an actor these effects. `causeId` is the id of the card or the move that gives them. */
export function giveEffects(effects: readonly EffectSpec[], level: number, causeId: string): Change[] {
  return effects.map((effect, index) => createEffect(givenSource(givenId(causeId, index), effect, level)));
}

function powerEffects(card: Card, power: CastPower): CardEffect[] {
  const { name: label, working, effects } = power;
  const payment: Change[] = costOf(power) > 0 ? [{ op: "add", path: working.pool, by: -costOf(power) }] : [];
  const received = movesOf(card, RECEIVE).map(({ id, by, data }) => ({
    key: id,
    actor: by,
    label,
    // On a card that was closed unseen, the GM may still have it take effect.
    paid: true,
    changes: [...data.replaces.map(deleteEffect), ...giveEffects(effects, data.level, id)],
  }));
  return [{ key: "powerCost", label, paid: true, changes: payment }, ...received];
}

function resultFor({ rules, power }: Casting, { stage, answer }: Recipient, viewer: Viewer): Omit<CardRow, "name"> {
  if (stage === "mayResist") return { text: t("QUATUOR.contest.waiting") };
  if (stage === "undecided" || (answer && !viewer.knowsOutcome(answer))) return { text: t("QUATUOR.contest.secret") };
  if (stage === "resisted") return { text: t("QUATUOR.power.resists"), landed: false };
  if (stage === "exposed") return { text: t(answer ? "QUATUOR.power.failsToResist" : "QUATUOR.power.reached") };
  const names = power.effects.map(({ name }) => displayText(name)).join(", ");
  const text = names ? t("QUATUOR.power.under", { names }) : t("QUATUOR.power.reached");
  return isHelpful(rules, power) ? { text } : { text, landed: true };
}

function castingRows(casting: Casting, viewer: Viewer): CardRow[] {
  const recipients = recipientsOf(casting);
  const beyond = casting.card.targets.filter(({ uuid }) => !recipients.some((reached) => reached.uuid === uuid));
  return [
    ...recipients.map((each) => ({
      uuid: each.uuid,
      name: displayText(each.name),
      ...resultFor(casting, each, viewer),
    })),
    ...beyond.map(({ uuid, name }) => ({ uuid, name: displayText(name), text: t("QUATUOR.power.beyond") })),
  ];
}

function staleReceptions(card: Card, casting: Casting | undefined): Move<object>[] {
  const received = casting ? recipientsOf(casting).filter(({ stage }) => stage === "received") : [];
  return movesOf(card, RECEIVE).filter(({ by }) => !received.some(({ uuid }) => uuid === by));
}

/** Whether each resistance, and the damage or healing, was rolled on what the casting still is. */
function answersStand(card: Card, casting: Casting | undefined): boolean {
  return card.children.every(({ slot, actor }) => {
    if (slot.startsWith("impact"))
      return casting !== undefined && slot === impactSlot(casting) && struckBy(casting).length > 0;
    if (!slot.startsWith("answer:resist")) return true;
    return casting !== undefined && slot === `answer:${resistanceId(casting)}:${actor}`;
  });
}

/** The card's own rules, with those of its `power`. On a card with none, they are left as they are. */
export function withPower<Data extends { power: CastPower[] }>(
  own: CardRules<Data>,
  cast: CastRules<Data>,
): CardRules<Data> {
  function castingOn(card: Card<Data>): Casting | undefined {
    const [power] = card.data.power;
    const level = power && reachesAnyone(power) ? cast.levelOf(card) : undefined;
    if (!power || level === undefined) return undefined;
    return castingOf(card, cast.rulesOf(card.data), power, level, cast.difficultyOf?.(card));
  }

  return {
    ...own,
    castsPower: (card) => card.data.power.some(reachesAnyone),
    check(card, world) {
      own.check?.(card, world);
      for (const power of card.data.power) checkPower(requireActor(world, card.actor), power, card.targets);
    },
    view(card, world, viewer) {
      const view = own.view(card, world, viewer);
      const [power] = card.data.power;
      if (!power) return view;
      const casting = castingOn(card);
      const facts = powerFacts(cast.rulesOf(card.data), power, casting?.level ?? power.level);
      if (casting && recipientsOf(casting).length === 0) facts.push(t("QUATUOR.power.nobody"));
      return {
        ...view,
        outcome: [...(view.outcome ?? []), ...(viewer.seesScores(card.actor) || casting ? facts : [])],
        rows: [...(view.rows ?? []), ...(casting ? castingRows(casting, viewer) : [])],
        description: power.description,
      };
    },
    offers(card, world) {
      const casting = castingOn(card);
      return [...(own.offers?.(card, world) ?? []), ...(casting ? castingOffers(casting, world) : [])];
    },
    answerOffers(card, answer, offers) {
      const casting = castingOn(card);
      return casting ? resistanceOffers(casting, answer, offers) : offers;
    },
    effects: (card) => [...(own.effects?.(card) ?? []), ...card.data.power.flatMap((each) => powerEffects(card, each))],
    staleMoves: (card) => [...(own.staleMoves?.(card) ?? []), ...staleReceptions(card, castingOn(card))],
    stillStands(card) {
      const casting = castingOn(card);
      return (
        (own.stillStands?.(card) ?? true) && staleReceptions(card, casting).length === 0 && answersStand(card, casting)
      );
    },
  };
}
