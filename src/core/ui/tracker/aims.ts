import { storedCard } from "../../data/card-model.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { Aims } from "../../engine/turns/aims.ts";
import type { Fight, FighterWithActor } from "../../engine/turns/fight.ts";
import { companionsAgainst, nextInGroup } from "../../engine/turns/groups.ts";
import { turnRevision } from "../../engine/turns/turn-command.ts";
import { client } from "../client.ts";

/** How far back the chat is read for each fighter's last targets, after a reload. */
const MESSAGES_RECALLED = 300;

export const aims = new Aims();
/** The members of a group that the user has ticked, for one turn. */
let ticked = { turn: "", ids: new Set<string>() };

export function targetsOf(fight: Fight, { actor }: FighterWithActor): ActorState[] {
  return aims.targetsOf(client.world, client.user, fight, actor);
}

function turnOf(fight: Fight, current: FighterWithActor): string {
  return `${current.id}/${turnRevision(current, fight)}`;
}

/** The others of the current fighter's group who could attack along with it. */
export function companionsOf(fight: Fight, current: FighterWithActor): FighterWithActor[] {
  return companionsAgainst(fight, current, targetsOf(fight, current));
}

/** Those of them who are ticked: at first, those whose turns come next. */
export function tickedCompanions(fight: Fight, current: FighterWithActor): FighterWithActor[] {
  const ids = ticked.turn === turnOf(fight, current) ? ticked.ids : new Set(nextInGroup(fight).map(({ id }) => id));
  return companionsOf(fight, current).filter(({ id }) => ids.has(id));
}

export function tickCompanions(fight: Fight, current: FighterWithActor, ids: Iterable<string>): void {
  ticked = { turn: turnOf(fight, current), ids: new Set(ids) };
}

function noteAttack(message: ChatMessage): void {
  const { world, user } = client;
  const card = storedCard(message);
  if (!card || card.answers || card.targets.length === 0 || !world.kindOf(message.type)?.opensExchange) return;
  const attacker = world.actor(card.actor);
  const targets = card.targets.map(({ uuid }) => uuid);
  if (attacker && world.owns(user, card.actor)) aims.attacked(attacker, targets, card.user === user.id);
}

function noteMapTargets(): void {
  const targets = client.targetedActors().map(({ uuid }) => uuid);
  aims.targetedOnMap(client.world, targets);
}

/** Keeps the aims in step with the chat's attacks and with this user's targets on the map. */
export function followAims(redraw: () => void): void {
  game.messages.contents.slice(-MESSAGES_RECALLED).forEach(noteAttack);
  noteMapTargets();
  Hooks.on("createChatMessage", noteAttack);
  Hooks.on("targetToken", (user) => {
    if (user.id !== game.user.id) return;
    noteMapTargets();
    redraw();
  });
}
