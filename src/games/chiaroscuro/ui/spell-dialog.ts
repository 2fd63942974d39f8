import {
  aimOf,
  checkPower,
  type Client,
  type Control,
  displayText,
  type Draft,
  draftOf,
  type Form,
  percent,
  pipsInput,
  powerFacts,
  type RollOptions,
  selectInput,
  showForm,
} from "../../../core/engine/index.ts";
import type { ChiaroscuroActor } from "../cards/actor.ts";
import { assembleSpell, spellDefaults, spellSubjects, type SpellValues } from "../cards/assemble/spell.ts";
import { initialValues } from "../cards/assemble/test.ts";
import { powers } from "../cards/effects.ts";
import { invocationNotices } from "../cards/invocation.ts";
import type { Power } from "../cards/items.ts";
import { degreeLabel } from "../cards/labels.ts";
import { requireNoHealing, subjectFacts } from "../cards/spell.ts";
import { testOf } from "../cards/test.ts";
import { SPELL, type SpellData } from "../cards/types.ts";
import { DEGREES, reachesTargets } from "../rules/magic.ts";
import { odds } from "../rules/test.ts";
import { linkedSkill } from "./linked-skill.ts";
import { skillNotices, testInputs, testPreview, withRareCharacteristic } from "./test-form.ts";

/** Shows the difficulty and the odds of the spell at each degree. */
function degreeInput(spells: SpellData[], { hidden }: RollOptions): Control {
  const options = spells.map((spell) => ({
    value: spell.degree,
    label: degreeLabel(spell.degree),
    note: hidden ? undefined : `${String(spell.difficulty)} · ${percent(odds(testOf(spell)))}`,
  }));
  return pipsInput("degree", "CHIAROSCURO.spell.degree", options);
}

export async function declareSpell(
  client: Client,
  actor: ChiaroscuroActor,
  power: Power,
  options: RollOptions,
): Promise<Draft | null> {
  const { world } = client;
  const defaults = spellDefaults(power, await linkedSkill(client, actor, power));
  const subjects = spellSubjects(world, actor, power);
  const subjectLabel = power.form === "glyphe" ? "CHIAROSCURO.spell.on" : "TYPES.Actor.chiaroscuroSeraphin";
  const form: Form<SpellValues> = {
    title: power.name,
    text: power.form === "invocation" && subjects.length === 0 ? "CHIAROSCURO.seraphin.none" : "",
    initial: { ...initialValues(defaults, options), degree: "simple", subject: String(subjects[0]?.value ?? "") },
    controls(values) {
      const atEachDegree = DEGREES.map((degree) => assembleSpell(world, actor, power, { ...values, degree }, defaults));
      return [
        degreeInput(atEachDegree, options),
        subjects.length > 0 && selectInput("subject", subjectLabel, subjects),
        ...withRareCharacteristic(testInputs(actor, defaults, values)),
      ];
    },
    preview(values, targets) {
      const spell = assembleSpell(world, actor, power, values, defaults);
      requireNoHealing(spell);
      for (const cast of spell.power) checkPower(actor, cast, targets);
      const facts = [...spell.power.flatMap((cast) => powerFacts(powers, cast)), ...subjectFacts(spell)];
      const preview = testPreview(actor, spell, options);
      return { ...preview, notes: [displayText(spell.effect), ...facts, ...(preview.notes ?? [])].filter(Boolean) };
    },
    notices: (values) => [
      ...skillNotices(defaults, values),
      ...(power.form === "invocation" && values.subject ? invocationNotices(world, actor.uuid) : []),
    ],
    aimedBy: reachesTargets(power.form) ? aimOf(power) : undefined,
    asksMode: true,
  };
  const result = await showForm(client, form, options);
  if (!result) return null;
  const { values, targets, mode, notices } = result;
  return draftOf(SPELL, assembleSpell(world, actor, power, values, defaults), { targets, mode, notices });
}
