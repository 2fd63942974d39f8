import {
  actorOptions,
  castPower,
  type Option,
  publicName,
  summonsOf,
  t,
  type World,
} from "../../../../core/engine/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { castingDifficulty, type Degree, degreeNumber, reachesTargets } from "../../rules/magic.ts";
import { type ChiaroscuroActor, SERAPHIN, seraphinsOf } from "../actor.ts";
import { assembleTest, type LinkedSkill, type TestDefaults, type TestValues } from "./test.ts";
import { bestowedBy } from "../effects.ts";
import { archetypeName } from "../invocation.ts";
import { EQUIPMENT, findItem, itemsOf, type Power } from "../items.ts";
import { degreeLabel } from "../labels.ts";
import { turnUse } from "../fight/turns.ts";
import type { SpellData } from "../types.ts";

/** The degree sets the difficulty, unless a macro or the GM's request has given one. */
export interface SpellValues extends TestValues {
  degree: Degree;
  /** The value of one of `spellSubjects`, or blank. */
  subject: string;
}

export function spellDefaults(power: Power, linked: LinkedSkill): TestDefaults {
  return { title: power.name, family: "magic", item: power.id, characteristic: "volonte", difficulty: null, ...linked };
}

/** The items that a Glyphe can go on, or the Séraphins that can be called. */
export function spellSubjects(world: World, actor: ChiaroscuroActor, { form }: Power): Option[] {
  if (form === "glyphe") return itemsOf(actor, EQUIPMENT).map(({ id, name }) => ({ value: id, label: name }));
  if (form !== "invocation") return [];
  const seraphins = seraphinsOf(world, actor);
  return actorOptions(world, seraphins).map((option, index) => {
    const archetype = archetypeName(world, seraphins[index]?.archetype ?? 0);
    return { ...option, note: [archetype, option.note].filter(Boolean).join(" · ") || undefined };
  });
}

function glyphText(power: Power, degree: Degree): string {
  const words = { name: power.name, degree: degreeLabel(degree), effect: power.effectAt(degree) };
  return t("CHIAROSCURO.spell.glyph", words).trim();
}

export function assembleSpell(
  world: World,
  actor: ChiaroscuroActor,
  power: Power,
  values: SpellValues,
  defaults: TestDefaults,
): SpellData {
  const { degree } = values;
  const difficulty =
    values.difficulty ?? castingDifficulty(degree, power.degrees[degree].difficulty, world.house(HOUSE));
  const item = power.form === "glyphe" ? findItem(actor, EQUIPMENT, values.subject) : undefined;
  const seraphin = power.form === "invocation" ? SERAPHIN.find(world, values.subject) : undefined;
  const isAimed = reachesTargets(power.form);
  return {
    ...assembleTest(world, actor, defaults, { ...values, difficulty }),
    degree,
    effect: power.effectAt(degree),
    subject: seraphin ? publicName(world, seraphin) : (item?.name ?? ""),
    item: item?.id ?? "",
    power: isAimed ? castPower(power, 0, degreeNumber(degree)) : [],
    bestowed: isAimed ? [] : bestowedBy(power, degreeNumber(degree)),
    seraphin: seraphin?.uuid ?? "",
    archetype: archetypeName(world, seraphin?.archetype ?? 0),
    replaces: seraphin ? summonsOf(actor, seraphin.uuid).map(({ id }) => id) : [],
    glyph: item ? glyphText(power, degree) : "",
    ...turnUse(world, actor.uuid),
  };
}
