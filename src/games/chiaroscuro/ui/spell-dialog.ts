import { publicName } from "../../../core/cards/parties.ts";
import type { Draft } from "../../../core/cards/types.ts";
import { type Option, pipsInput, selectInput } from "../../../core/forms/controls.ts";
import { ask } from "../../../core/forms/dialog.ts";
import { label, percent, t } from "../../../core/foundry/i18n.ts";
import type { RollOptions } from "../../../core/game.ts";
import { spellCard, type SpellData } from "../cards/spell.ts";
import { testOf } from "../cards/test.ts";
import { type Being, seraphinsOf } from "../data/actor.ts";
import { Possession } from "../data/gear.ts";
import type { Power } from "../data/lore.ts";
import { skillOf } from "../data/skill.ts";
import { house } from "../house.ts";
import { castingDifficulty, type Degree, DEGREES } from "../rules/magic.ts";
import { odds } from "../rules/test.ts";
import { degreeKey } from "../words.ts";
import { TestForm, type TestValues } from "./test-dialog.ts";

interface SpellValues extends TestValues {
  degree: Degree;
  subject: string;
}

/** The items that a Glyphe can go on, or the Séraphins that can be called. */
function subjectsOf(being: Being, { form }: Power): Option[] {
  if (form === "glyphe") return being.itemsOf(Possession).map(({ id, name }) => ({ value: id, label: name }));
  return form === "invocation"
    ? seraphinsOf(being).map((actor) => ({ value: actor.uuid, label: publicName(actor) }))
    : [];
}

export async function askSpell(being: Being, power: Power, options: RollOptions): Promise<Draft | null> {
  const test = new TestForm(
    being,
    { title: power.name, skill: skillOf(power), fallback: "volonte", difficulty: null },
    options,
  );
  const isGlyph = power.form === "glyphe";
  const subjects = subjectsOf(being, power);
  const dataOf = (values: SpellValues, degree = values.degree): SpellData => {
    const difficulty =
      options.difficulty ?? castingDifficulty(degree, power.degrees[degree].difficulty, house.current());
    const effect = power.effectAt(degree);
    const item = isGlyph ? values.subject : "";
    const glyph = item && t("CHIAROSCURO.spell.glyph", { name: power.name, degree: degreeKey(degree), effect }).trim();
    const subject = subjects.find(({ value }) => value === values.subject)?.label ?? "";
    return { ...test.data({ ...values, difficulty }), degree, effect, subject, item, glyph };
  };
  const degreesOf = (values: SpellValues): Option[] =>
    DEGREES.map((degree) => {
      const data = dataOf(values, degree);
      const note = options.hidden ? undefined : `${String(data.difficulty)} · ${percent(odds(testOf(data)))}`;
      return { value: degree, label: degreeKey(degree), note };
    });
  const answer = await ask<SpellValues>(
    {
      title: power.name,
      text: power.form === "invocation" && subjects.length === 0 ? "CHIAROSCURO.seraphin.none" : "",
      initial: { ...test.initial, degree: "simple", subject: String(subjects[0]?.value ?? "") },
      controls: (values) => [
        pipsInput("degree", "CHIAROSCURO.spell.degree", degreesOf(values)),
        subjects.length > 0 &&
          selectInput("subject", isGlyph ? "CHIAROSCURO.spell.on" : "TYPES.Actor.chiaroscuroSeraphin", subjects),
        ...test.controls(values),
      ],
      preview(values) {
        const data = dataOf(values);
        const preview = test.preview(data);
        return { ...preview, notes: [label(data.effect), ...(preview.notes ?? [])].filter(Boolean) };
      },
      asksMode: true,
    },
    options,
  );
  return answer && { kind: spellCard, data: dataOf(answer.values), mode: answer.mode };
}
