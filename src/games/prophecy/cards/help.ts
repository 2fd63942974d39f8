import {
  actorOptions,
  actorRef,
  type ActorState,
  type Card,
  type CardEffect,
  isHidden,
  type MoveOffer,
  moveOffer,
  movesOf,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { helpBonus } from "../rules/pools.ts";
import { ACTOR, change } from "./actor.ts";
import { HELP } from "./moves.ts";

/** Each click gives one NR away. */
const BONUS = helpBonus(1);

function tokensOrSelf(world: World, actor: ActorState): ActorState[] {
  const tokens = world.tokensOf(actor.uuid);
  return tokens.length > 0 ? tokens : [actor];
}

/** The players' actors and whoever fights in plain sight; for the GM's own actors, every character too. */
function alliesOf(world: World, uuid: string): ActorState[] {
  const belongsToGm = world.actor(uuid)?.hasPlayerOwner === false;
  const party = world
    .actors()
    .filter((actor) => ACTOR.is(actor) && (actor.hasPlayerOwner || (belongsToGm && actor.isCharacter)))
    .flatMap((actor) => tokensOrSelf(world, actor));
  const fighters = world.fightOf(uuid)?.fight.fighters.map(({ actor }) => actor) ?? [];
  const byUuid = new Map([...party, ...fighters].map((actor) => [actor.uuid, actor]));
  return [...byUuid.values()].filter((actor) => actor.uuid !== uuid && !isHidden(world, actor) && !actor.incapacity());
}

export function helpOffers(world: World, card: Card, levels: number): MoveOffer[] {
  if (movesOf(card, HELP).length >= levels) return [];
  // Help would tell the victim of a passive opposition that something was rolled.
  const allies = alliesOf(world, card.actor).filter((ally) => !card.targets.some(({ uuid }) => uuid === ally.uuid));
  const options = actorOptions(world, allies);
  return allies.map((actor, index) => {
    const ally = actorRef(world, actor);
    return moveOffer(HELP, {
      variant: ally.uuid,
      icon: "fa-handshake-angle",
      label: phrase("PROPHECY.help.give", { name: options[index]?.label ?? ally.name, bonus: BONUS }),
      menu: t("PROPHECY.help.menu"),
      data: ally,
      needsToAct: true,
    });
  });
}

export function helpEffects(card: Card): CardEffect[] {
  return movesOf(card, HELP).map((move) => ({
    key: move.id,
    actor: move.data.uuid,
    label: "PROPHECY.field.help",
    changes: [change.raise("help", BONUS)],
    gift: true,
  }));
}

export function helpNotes(card: Card): string[] {
  return movesOf(card, HELP).map((move) => t("PROPHECY.help.given", { name: move.data.name, bonus: BONUS }));
}
