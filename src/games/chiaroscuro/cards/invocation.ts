import {
  type Card,
  type Change,
  deleteEffect,
  EFFECT,
  type EffectSpec,
  summon,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { initialValue, type Phrase, phrase } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { ARCHETYPES } from "../rules/magic.ts";
import { bestowedFacts } from "./effects.ts";
import type { SpellData } from "./types.ts";

/** Blank for a Séraphin that has none. */
export function archetypeName(world: World, archetype: number): string {
  const number = ARCHETYPES.find((each) => each === archetype);
  if (!number) return "";
  return world.house(HOUSE)[`archetype${number}`] || t("CHIAROSCURO.seraphin.archetype", { number });
}

/** The caster gets one effect, and the Séraphin stays for as long as the degree's first effect lasts. */
function presenceOf({ bestowed }: SpellData, name: string): EffectSpec {
  const given = bestowed.flatMap(({ effects }) => effects);
  const [first = initialValue(EFFECT)] = given;
  return { ...first, name, modifiers: given.flatMap(({ modifiers }) => modifiers) };
}

export function callSeraphin({ id, data }: Card<SpellData>): Change[] {
  return [...data.replaces.map(deleteEffect), summon(id, presenceOf(data, data.subject), data.seraphin)];
}

export function presenceFacts(data: SpellData): string[] {
  const [text] = bestowedFacts(data.bestowed.map((call) => ({ ...call, effects: [presenceOf(data, call.name)] })));
  return [text ? t("CHIAROSCURO.seraphin.presence", { text }) : t("CHIAROSCURO.seraphin.untilDismissed")];
}

/** Why the Séraphin would not appear at once. */
export function invocationNotices(world: World, caster: string): Phrase[] {
  const isOnMap = world.distance(caster, caster) !== undefined;
  return [
    ...(world.activeGm() ? [] : [phrase("CHIAROSCURO.seraphin.noGm")]),
    ...(isOnMap ? [] : [phrase("CHIAROSCURO.seraphin.noToken")]),
  ];
}
