import type { ActorRef, ActorState } from "../actors/actor.ts";
import { isHidden } from "../actors/names.ts";
import type { UserRef, World } from "../world.ts";
import { type Control, type Option, ticksInput } from "./controls.ts";
import type { Acting } from "./parties.ts";
import { actorOptions } from "./pickers.ts";
import type { MessageMode } from "./roll-options.ts";

/** What one user has before their eyes, which a form starts from. */
export interface UserScreen {
  readonly world: World;
  readonly user: UserRef;
  /** For whom the user is declaring, when it is for one actor. */
  readonly acting?: Acting;
  /** The actors of the tokens that the user has targeted. */
  targetedActors(): ActorState[];
  /** The played game's actors: targeted, in the fight or on the map, then the directory's that have no token. */
  nearbyActors(): ActorState[];
  /** The mode picked under the chat log. */
  chosenMode(): MessageMode;
}

/** The actors that this user can name, each once. */
export function knownActors(screen: Pick<UserScreen, "world" | "user" | "nearbyActors">): ActorState[] {
  const visible = screen.nearbyActors().filter((actor) => screen.user.isGM || !isHidden(screen.world, actor));
  return [...new Map(visible.map((actor) => [actor.uuid, actor])).values()];
}

/** Whom an actor can aim at: everyone that the user knows of, but itself. */
export function targetOptions(screen: UserScreen, aimingUuid: string): Option[] {
  const others = knownActors(screen).filter(({ uuid }) => uuid !== aimingUuid);
  return actorOptions(screen.world, others);
}

/** Those already `chosen` stay on the list, even when they are gone. */
export function targetsInput(screen: UserScreen, aimingUuid: string, chosen: readonly ActorRef[] = []): Control {
  const options = targetOptions(screen, aimingUuid);
  for (const { uuid, name } of chosen) {
    if (!options.some(({ value }) => value === uuid)) options.push({ value: uuid, label: name });
  }
  const hint = options.length === 0 ? "QUATUOR.dialog.noTargets" : undefined;
  return ticksInput("targets", "QUATUOR.field.targets", options, { hint });
}
