import { type Card, type Change, deleteEffect, EFFECT, summon, t, type World } from "../../../core/engine/index.ts";
import { initialValue, type Phrase, phrase } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { ARCHETYPES } from "../rules/magic.ts";
import type { SpellData } from "./types.ts";

/** Blank for a Séraphin that has none. */
export function archetypeName(world: World, archetype: number): string {
  const number = ARCHETYPES.find((each) => each === archetype);
  if (!number) return "";
  return world.house(HOUSE)[`archetype${number}`] || t("CHIAROSCURO.seraphin.archetype", { number });
}

/** The caster gets one effect, named after the Séraphin, which stays for as long as the degree's first effect lasts. */
export function callSeraphin({ id, data }: Card<SpellData>): Change[] {
  const given = data.bestowed.flatMap(({ effects }) => effects);
  const [first = initialValue(EFFECT)] = given;
  const spec = { ...first, name: data.subject, modifiers: given.flatMap(({ modifiers }) => modifiers) };
  return [...data.replaces.map(deleteEffect), summon(id, spec, data.seraphin)];
}

/** Why the Séraphin would not appear at once. */
export function invocationNotices(world: World, caster: string): Phrase[] {
  const isOnMap = world.distance(caster, caster) !== undefined;
  return [
    ...(world.activeGm() ? [] : [phrase("CHIAROSCURO.seraphin.noGm")]),
    ...(isOnMap ? [] : [phrase("CHIAROSCURO.seraphin.noToken")]),
  ];
}
