import type { FullWorld } from "../game.ts";
import type { UserRef, World } from "../world.ts";

/** Who asks for a write, who makes it, and when. */
export interface WriteContext {
  world: FullWorld;
  /** The user that the server names as the request's sender. Their rights are the ones checked. */
  sender: UserRef;
  /** The user whose client writes. */
  writer: UserRef;
  time: number;
}

/** The one user who writes for an actor: the active GM, else the first of its connected owners. */
export function writerFor(world: World, actor: string): UserRef | undefined {
  const gm = world.activeGm();
  if (gm) return gm;
  const owners = world.users().filter((user) => user.active && world.owns(user, actor));
  return owners.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
}
