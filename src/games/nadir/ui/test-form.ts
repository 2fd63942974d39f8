/** What the dialogs of a test and of an attack have in common. */
import {
  checkInput,
  type Client,
  type Control,
  type DraftOptions,
  effectTicks,
  type FormResult,
  type Preview,
  type RollOptions,
  type RollSubject,
  t,
} from "../../../core/engine/index.ts";
import type { NadirActor } from "../cards/actor.ts";
import { NOTHING_DECLARED, type RollValues } from "../cards/assemble/test.ts";
import { capInput, difficultyInput, modifierInput } from "../cards/inputs.ts";
import { modifierTexts } from "../cards/modifiers.ts";
import { oddsOf, validateRoll } from "../cards/roll-data.ts";
import { circumstanceParts, penaltyParts, thresholdView } from "../cards/roll-view.ts";
import type { RollData } from "../cards/types.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { HOUSE } from "../rules/house.ts";
import { USUAL_DIFFICULTY } from "../rules/test.ts";
import type { DiceName } from "../rules/traits.ts";

/** Who rolls which dice, and what was settled before the dialog opened. */
export interface RollContext {
  client: Client;
  actor: NadirActor;
  dice: DiceName;
  options: RollOptions;
  /** The chance that the dialog shows, when it is not simply that of success. */
  oddsOf?: ((data: RollData) => number) | undefined;
  notes?: string[] | undefined;
}

export interface RollFormValues extends RollValues {
  /** The Argyle keeps the circumstance from the players. */
  secret: boolean;
}

const DIFFICULTY_PRESETS = [
  { value: -4, label: "NADIR.dialog.helps" },
  { value: -2, label: "NADIR.dialog.helps" },
  { value: 0, label: "NADIR.dialog.plain" },
  { value: 2, label: "NADIR.dialog.hurts" },
  { value: 4, label: "NADIR.dialog.hurts" },
];

export function initialValues({ difficulty = USUAL_DIFFICULTY, modifier = 0 }: RollOptions): RollFormValues {
  return { ...NOTHING_DECLARED, difficulty, modifier, secret: false };
}

function offersDestiny({ client, dice }: RollContext): boolean {
  return dice === "3d12" && costsDestiny(client.world.house(HOUSE).destiny);
}

/** One list of boxes for a roll and, on an attack, for the levels that it deals. */
export function ticksFor(actor: NadirActor, test: RollSubject, damage?: RollSubject): Control | undefined {
  const [onTest, onDamage] = [test, damage].map((subject) => subject && effectTicks(actor, subject));
  if (!onDamage) return onTest;
  const options = new Map(onTest?.options?.map((option) => [option.value, option]));
  for (const option of onDamage.options ?? []) {
    const onLevels = t("NADIR.dialog.onLevels", { effect: option.label });
    const alsoOnTest = options.get(option.value);
    options.set(option.value, alsoOnTest ? { ...alsoOnTest, note: onLevels } : { ...option, label: onLevels });
  }
  return { ...onDamage, options: [...options.values()] };
}

interface ControlChoices {
  mayCap: boolean;
  ticks: Control | undefined;
}

export function rollControls(context: RollContext, { mayCap, ticks }: ControlChoices): (Control | false)[] {
  const { client, actor, options } = context;
  const isOpen = !options.hidden;
  // One number is enough, unless the Argyle has set theirs or a macro brings a second.
  const isSetByArgyle = !isOpen || options.fixesDifficulty === true;
  const hasOwnModifier = isSetByArgyle || options.modifier !== undefined || "modifier" in (options.declare ?? {});
  const isArgyle = client.user.isGM && isOpen;
  const hint = t("NADIR.destiny.left", { count: actor.destinyLeft });
  return [
    isOpen && difficultyInput(isSetByArgyle ? {} : { options: DIFFICULTY_PRESETS }),
    hasOwnModifier && modifierInput,
    ticks ?? false,
    offersDestiny(context) && checkInput("destiny", "NADIR.field.destiny", { hint }),
    isArgyle && mayCap && { ...capInput, rare: true },
    isArgyle && checkInput("secret", "NADIR.field.secret", { rare: true }),
  ];
}

function destinyNotes({ destiny, manifestation }: RollData): string[] {
  if (destiny === "off") return [];
  return [t(destiny === "mild" ? "NADIR.destiny.mild" : "NADIR.destiny.rule", { manifestation })];
}

/** A preview that gives away neither the threshold nor any chance. Throws for a roll that is forbidden. */
export function previewWithoutOdds({ client, actor, options }: RollContext, data: RollData): Preview {
  validateRoll(client.world, actor.uuid, data);
  const notes = destinyNotes(data);
  if (options.hidden) notes.push(t("NADIR.dialog.secret"));
  return { dice: data.dice, parts: penaltyParts(data), notes };
}

/** `assemble` is also asked for the same roll with and without the Dé du Destin, to compare their odds. */
export function rollPreview<Values extends RollValues>(
  context: RollContext,
  values: Values,
  assemble: (values: Values) => RollData,
): Preview {
  const data = assemble(values);
  const preview = previewWithoutOdds(context, data);
  if (context.options.hidden) return preview;
  const choices = offersDestiny(context) ? [false, true] : [];
  const { oddsOf: shownOdds = oddsOf, notes = [] } = context;
  return {
    ...preview,
    target: thresholdView(data),
    odds: shownOdds(data),
    ladder: choices.map((destiny) => ({
      label: t(destiny ? "NADIR.destiny.with" : "NADIR.destiny.without"),
      odds: shownOdds(assemble({ ...values, destiny })),
    })),
    notes: [
      ...notes,
      ...modifierTexts([...data.training, ...data.bonuses.parts, ...circumstanceParts(data)]),
      ...destinyNotes(data),
    ],
  };
}

export function draftOptionsOf({ values, targets, mode, notices }: FormResult<RollFormValues>): DraftOptions {
  return { targets, mode, notices, veil: values.secret ? "difficulty" : "" };
}
