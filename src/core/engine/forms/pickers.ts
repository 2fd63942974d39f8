import type { ActorState } from "../actors/actor.ts";
import { publicName } from "../actors/names.ts";
import { t } from "../text.ts";
import type { World } from "../world.ts";
import type { Option } from "./controls.ts";

/** Actors as the choices of a menu. Namesakes are numbered, and those who are out of action say so. */
export function actorOptions(world: World, actors: readonly ActorState[]): Option[] {
  const names = actors.map((actor) => publicName(world, actor));
  return actors.map((actor, index) => {
    const name = publicName(world, actor);
    const hasNamesake = names.indexOf(name) !== names.lastIndexOf(name);
    const number = names.slice(0, index + 1).filter((other) => other === name).length;
    const isFallen = actor.incapacity() !== undefined || world.isDefeated(actor.uuid);
    return {
      value: actor.uuid,
      label: hasNamesake ? `${name} (${number})` : name,
      note: isFallen ? t("QUATUOR.status.fallen") : undefined,
    };
  });
}
