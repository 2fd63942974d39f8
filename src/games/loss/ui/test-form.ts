import {
  checkInput,
  type Control,
  displayText,
  effectTicks,
  numberInput,
  type Option,
  optionsOf,
  percent,
  pipsInput,
  selectInput,
  signed,
  t,
  ticksInput,
} from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import { type LossActor, MAJOR_ACTOR, type MajorActor } from "../cards/actor.ts";
import type { AssembledDeclaration } from "../cards/assemble/declaration.ts";
import { difficultyInput, modifierInput, testOf } from "../cards/declaration.ts";
import { circumstanceLabel, scaleLabel, traitLabel, virtueLabel } from "../cards/labels.ts";
import { damageSubject } from "../cards/subjects.ts";
import { isCombat, isOpposed, isReaction, type TestContext, type TestValues } from "../cards/test-context.ts";
import { type Circumstance, CIRCUMSTANCE_IDS, CIRCUMSTANCES, DEFENCE_CIRCUMSTANCES } from "../rules/circumstances.ts";
import { MAX_INSPIRATIONS } from "../rules/inspiration.ts";
import { SCALES } from "../rules/scale.ts";
import { TRAITS, type Virtue, VIRTUES } from "../rules/scores.ts";
import { DIFFICULTIES, MAX_RAISES, odds } from "../rules/test.ts";

/** The test dialog at one keystroke. */
export interface DialogState extends AssembledDeclaration {
  actor: LossActor;
  context: TestContext;
  values: TestValues;
  /** The GM keeps the difficulty to themselves. */
  isHidden: boolean;
  /** No odds may show: the difficulty is hidden, or drawn from scores that this user may not see. */
  isSecret: boolean;
  /** The GM asked for this difficulty, which no passive resistance may replace. */
  isFixed: boolean;
}

const TYPED_RAISES = { min: 0, max: 20 };

function numberOptions(max: number): { value: number; label: string }[] {
  return Array.from({ length: max + 1 }, (_, value) => ({ value, label: String(value) }));
}

/** Every Vertu and Talent that can be added to a Trait, the Talents that the actor knows first. */
function scoreInput({ actor, context }: DialogState): Control {
  const known = actor.skills.filter(({ score }) => score > 0);
  const unknown = actor.skills.filter(({ score }) => score <= 0);
  const options: Option[] = [
    ...optionsOf(VIRTUES, (id) => `${t(virtueLabel(id))} ${actor.virtues[id]}`),
    ...[...known, ...unknown].map(({ id, name, score }) => ({ value: id, label: `${name} ${score}` })),
  ];
  const start = context.start.score;
  if (!options.some(({ value }) => value === start)) options.unshift({ value: start, label: "LOSS.dialog.untrained" });
  return selectInput("score", "LOSS.dialog.score", options);
}

function traitInput({ actor, scores, values }: DialogState): Control {
  const options = TRAITS.map((id) => ({
    // Until a Trait is picked the value is blank, so that it follows the Talent or Vertu.
    value: id === scores.traitId ? values.trait : id,
    label: `${t(traitLabel(id))} ${actor.traits[id]}`,
  }));
  return selectInput("trait", "LOSS.dialog.trait", options);
}

function resistanceInput(): Control {
  const virtues = optionsOf(VIRTUES, (id) => `${t(virtueLabel(id))} × 3`);
  return selectInput("resists", "LOSS.dialog.resists", [{ value: "", label: "LOSS.dialog.noResistance" }, ...virtues]);
}

function scaleInput({ scales }: DialogState): Control {
  const usual = { value: "", label: t("LOSS.dialog.usualScale", { name: scaleLabel(scales.usual) }) };
  return selectInput("scale", "LOSS.dialog.scale", [usual, ...optionsOf(SCALES, scaleLabel)]);
}

function metresInput({ situation }: DialogState): Control {
  const placeholder = String(situation.measured ?? "");
  return numberInput("metres", "LOSS.dialog.metres", { min: 0, nullable: true, placeholder });
}

function difficultyPresets(): Option[] {
  return Object.entries(DIFFICULTIES).map(([id, value]) => ({ value, label: `LOSS.difficulty.${id}` }));
}

function raisesInput({ data, isSecret }: DialogState): Control {
  const options = numberOptions(MAX_RAISES).map((option) => ({
    ...option,
    note: isSecret ? undefined : percent(odds({ ...testOf(data), raises: option.value })),
  }));
  return pipsInput("raises", "LOSS.dialog.raises", options);
}

function inspirationsInput(actor: MajorActor, virtue: Virtue): Control {
  const pool = actor.inspirations[virtue];
  const options = numberOptions(MAX_INSPIRATIONS).map((option) => ({ ...option, disabled: option.value > pool }));
  return pipsInput("inspirations", t("LOSS.dialog.inspirations", { name: virtueLabel(virtue), pool }), options);
}

function asEffectInput({ data, values }: DialogState): Control {
  // Free raises may have been unticked since the choice was made: the last entry then stands for it.
  const options = numberOptions(Math.min(sumOf(data.free), TYPED_RAISES.max)).map((option) =>
    option.value === data.asEffect ? { ...option, value: values.asEffect } : option,
  );
  return selectInput("asEffect", "LOSS.dialog.asEffect", options);
}

function sourcesInput({ sources }: DialogState): Control {
  const options = sources.map(({ id, label, value }) => ({
    value: id,
    label: `${displayText(label)} ${signed(value)}`,
  }));
  return ticksInput("sources", "LOSS.raises.asBonus", options);
}

function circumstanceText(id: Circumstance): string {
  const raises = CIRCUMSTANCES[id];
  return `${t(circumstanceLabel(id))} ${raises === 0 ? "" : signed(raises)}`;
}

function circumstancesInput({ context, situation }: DialogState): Control {
  const ids = context.role === "defence" ? DEFENCE_CIRCUMSTANCES : CIRCUMSTANCE_IDS;
  const open = ids.filter((id) => !situation.given.includes(id));
  const ticks = ticksInput("circumstances", "LOSS.dialog.circumstances", optionsOf(open, circumstanceText));
  return { ...ticks, hint: "LOSS.dialog.circumstancesHint" };
}

function damageTicks({ actor, context }: DialogState): Control | undefined {
  const ticks = effectTicks(actor, damageSubject(context));
  return ticks && { ...ticks, name: "damageEffects", label: "LOSS.dialog.damageEffects" };
}

function rare(control: Control, isRare = true): Control {
  return { ...control, rare: isRare };
}

/** The inputs that bear on this test and no others. */
export function testInputs(state: DialogState): (Control | false | undefined)[] {
  const { actor, context, values, data, scores, foes, isHidden } = state;
  const { role } = context;
  const isAction = role === "test" || role === "attack" || role === "casting";
  const asksDifficulty = isAction && !isHidden && !state.isPassive;
  const earnsEffects = !isReaction(role) && !values.bidding;
  const mayBeHindered = role !== "conscious" && actor.woundState.penalty < 0;
  const canLift = MAJOR_ACTOR.is(actor) && state.scales.canLift;
  return [
    context.canChooseScore === true && scoreInput(state),
    scores.traitId !== null && role !== "conscious" && role !== "resistance" && rare(traitInput(state), isCombat(role)),
    role === "test" && !isHidden && !state.isFixed && foes.length > 0 && resistanceInput(),
    state.scales.canPick && rare(scaleInput(state)),
    context.ranged === true && rare(metresInput(state), state.situation.measured !== undefined),
    asksDifficulty &&
      (role === "test"
        ? difficultyInput({ options: difficultyPresets() })
        : rare(difficultyInput(), role === "attack")),
    isAction && raisesInput(state),
    role === "opposition" && !context.stake && checkInput("bidding", "LOSS.dialog.bidding"),
    MAJOR_ACTOR.is(actor) && inspirationsInput(actor, data.virtue),
    earnsEffects && data.free.length > 0 && asEffectInput(state),
    state.sources.length > 0 && sourcesInput(state),
    effectTicks(actor, state.subject),
    role === "attack" && damageTicks(state),
    isCombat(role) && rare(circumstancesInput(state)),
    rare(modifierInput()),
    rare(numberInput("free", "LOSS.dialog.free", TYPED_RAISES)),
    !isOpposed(role) && rare(numberInput("imposed", "LOSS.dialog.imposed", TYPED_RAISES)),
    mayBeHindered &&
      rare(checkInput("otherwise", scores.isPhysical ? "LOSS.dialog.notPhysical" : "LOSS.dialog.physical")),
    canLift && checkInput("lifted", "LOSS.dialog.lifted"),
  ];
}
