import { actorOptions, type Option, t, type World } from "../../../core/engine/index.ts";
import { HOUSE } from "../rules/house.ts";
import { castingDifficulty, type Degree } from "../rules/magic.ts";
import { type ChiaroscuroActor, seraphinsOf } from "./actor.ts";
import { assembleTest, type LinkedSkill, type TestDefaults, type TestValues } from "./assemble-test.ts";
import { EQUIPMENT, itemsOf, type Power } from "./items.ts";
import { degreeLabel } from "./labels.ts";
import { turnUse } from "./turns.ts";
import type { SpellData } from "./types.ts";

/** The degree sets the difficulty, unless a macro or the GM's request has given one. */
export interface SpellValues extends TestValues {
  degree: Degree;
  /** The value of one of `spellSubjects`, or blank. */
  subject: string;
}

export function spellDefaults(power: Power, linked: LinkedSkill): TestDefaults {
  return { title: power.name, characteristic: "volonte", difficulty: null, ...linked };
}

/** The items that a Glyphe can go on, or the Séraphins that can be called. */
export function spellSubjects(world: World, actor: ChiaroscuroActor, { form }: Power): Option[] {
  if (form === "glyphe") return itemsOf(actor, EQUIPMENT).map(({ id, name }) => ({ value: id, label: name }));
  if (form !== "invocation") return [];
  return actorOptions(world, seraphinsOf(world, actor));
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
  const subject = spellSubjects(world, actor, power).find(({ value }) => value === values.subject);
  const item = power.form === "glyphe" ? values.subject : "";
  return {
    ...assembleTest(world, actor, defaults, { ...values, difficulty }),
    degree,
    effect: power.effectAt(degree),
    subject: subject?.label ?? "",
    item,
    glyph: item ? glyphText(power, degree) : "",
    ...turnUse(world, actor.uuid),
  };
}
