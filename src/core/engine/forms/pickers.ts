import type { ActorState } from "../actors/actor.ts";
import { publicName } from "../actors/names.ts";
import { t } from "../text.ts";
import type { World } from "../world.ts";
import type { Option } from "./controls.ts";

/** Actors as the choices of a menu. Those who are out of action say so. */
export function actorOptions(world: World, actors: readonly ActorState[]): Option[] {
  // Tokens come numbered. Namesakes that share no scene are numbered here, among all who are known.
  const everyone = new Map([...world.knownActors(), ...actors].map((actor) => [actor.uuid, publicName(world, actor)]));
  return actors.map((actor) => {
    const name = publicName(world, actor);
    const namesakes = [...everyone.keys()].filter((uuid) => everyone.get(uuid) === name);
    const isFallen = actor.incapacity() !== undefined || world.isDefeated(actor.uuid);
    return {
      value: actor.uuid,
      label: namesakes.length > 1 ? `${name} (${namesakes.indexOf(actor.uuid) + 1})` : name,
      note: isFallen ? t("QUATUOR.status.fallen") : undefined,
    };
  });
}
