import type { ActorModel } from "../../data/actor-model.ts";
import { t } from "../../engine/text.ts";

/** For the `q/core/star` partial. */
export interface StarView {
  key: string;
  name: string;
  isOn: boolean;
  label: string;
}

/** `key` is an item's id, or the name of a roll. */
export function isFavourite({ favourites }: ActorModel, key: string): boolean {
  return favourites[key] === true;
}

export function starView(actor: ActorModel, key: string, name: string): StarView {
  const isOn = isFavourite(actor, key);
  return { key, name, isOn, label: t(isOn ? "QUATUOR.favourites.remove" : "QUATUOR.favourites.add") };
}

/** Writes that key alone, so that two stars clicked at once both hold. */
export function toggleStar(actor: ActorModel, key: string): Promise<unknown> {
  const changes: object = { system: { favourites: { [key]: !isFavourite(actor, key) } } };
  return actor.parent.update(changes);
}
